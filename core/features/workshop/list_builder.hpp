#pragma once

// Turns the words of an army list into units. The two forms of list, shorthand and a table, both use it.

#include <map>
#include <optional>

#include "core/base/text.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/files/csv.hpp"

namespace adjutant::workshop {

/// What a list says of some like units, as it was written. Any part but the type may be empty.
struct ListEntry {
  std::string name;
  std::string type;
  std::string strength;
  std::string command;
  std::string nation;
  std::string quantity;
  std::string cell;
  std::string arrives;
  std::string number;
  std::string establishment;
  std::vector<std::pair<std::string, std::string>> own;  ///< Cells of a rulebook's own columns, by their headings.
};

/// In quotation marks, and cut to the length of a name.
std::string quoted(std::string_view text);
/// The words of a text, as key_for gives them.
std::vector<std::string> key_words(std::string_view text);
/// "Total", "Totals" or "Subtotal" is among its words.
bool speaks_of_total(std::string_view text);
/// "Light Division" is a heading, though "light" is a type.
bool names_formation(std::string_view text);

class ListBuilder {
 public:
  ListBuilder(const Draft& draft, const std::string& nation, const Meanings& meanings);

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] ArmyList& list() { return list_; }
  void start_line(int line) { line_ = line; }

  template <class... Values>
  [[noreturn]] void refuse(fmt::format_string<const Values&...> sentence, const Values&... values) const {
    throw fault_at(line_, fmt::format(sentence, values...));
  }
  [[noreturn]] void ask(UnknownWord::Query query, const std::string& cause) const {
    throw UnknownWord(fault_at(line_, cause), std::move(query));
  }
  [[nodiscard]] bool is_settled(const std::string& heading) const {
    return meanings_.columns.contains(key_for(heading));
  }
  /// As the player has said that it is to be read, or as it is.
  [[nodiscard]] std::string heading_meant(const std::string& heading) const;

  /// The stat, track or tag of a rulebook that a heading names, or "tags". Empty for any other.
  [[nodiscard]] std::string own_column(const std::string& heading) const;
  /// The tag that a word names, or nothing.
  [[nodiscard]] std::string tag_called(std::string_view written) const;
  /// By its adjective or its country. Empty if it is none.
  [[nodiscard]] std::string nation_called(std::string_view written) const;
  /// Of any nation.
  [[nodiscard]] bool is_type(std::string_view written) const;
  /// Its id. `own_nation` may be empty.
  [[nodiscard]] std::string type_named(const std::string& written, const std::string& own_nation) const;
  void add(const ListEntry& entry);

  /// A heading such as "British" or "British army" gives the nation of what follows. False for any other.
  bool take_nation(std::string_view heading);
  /// Words that add no unit. They are kept to be shown.
  void pass_over(std::string_view text);

 private:
  struct Naming {
    std::string type;
    bool in_full = false;  ///< It says which nation's type is meant.
  };

  /// It offers those `types` and all of the nation's.
  [[noreturn]] void ask_type(const std::string& written, const std::string& nation,
                             const std::vector<std::string>& types, const std::string& cause) const;
  void index(const std::string& key, const Naming& naming);
  [[nodiscard]] const std::vector<Naming>* namings_of(std::string_view written) const;
  [[nodiscard]] std::string known_nation(const std::string& written) const;
  /// The one that a list gives for a unit, in any of its ways.
  [[nodiscard]] std::string nation_of(const ListEntry& entry) const;
  void read_own(Recruit& recruit, const std::string& heading, const std::string& cell) const;
  [[nodiscard]] std::vector<Recruit> recruits_of(const ListEntry& entry) const;
  [[nodiscard]] int strength_of(const Recruit& recruit, const std::string& written) const;

  const Draft& draft_;
  const Meanings& meanings_;
  const Schema& schema_;
  const Node& types_;
  std::vector<std::string> nations_;
  std::vector<Option> ratings_;
  std::vector<std::string> tags_;
  std::map<std::string, std::vector<Naming>> by_key_;
  std::map<std::string, std::vector<Naming>> by_singular_;
  std::string nation_;
  int line_ = 0;
  ArmyList list_;
};

// list_places.cpp
/// From "5", "turn 5, left edge" or "5 on 4+ right secret".
Due due_in(const ListBuilder& builder, const std::string& written);
/// As due_in reads it.
std::string due_words(const Due& due);
/// One for each of so many units, or none.
std::vector<std::string> cells_in(const ListBuilder& builder, const std::string& written, std::size_t units);

// army_shorthand.cpp
void read_shorthand(ListBuilder& builder, std::string_view text);
/// Lines above a table's header. They may name its nation, but not units.
void read_titles(ListBuilder& builder, std::string_view text);
// army_table.cpp
/// False, with nothing read, if no line is a table's header.
bool read_table(ListBuilder& builder, std::string_view text);

}  // namespace adjutant::workshop
