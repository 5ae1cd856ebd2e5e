#pragma once

// Armies as players write them down: in shorthand, or in a spreadsheet. docs/army-lists.md has the forms.

#include "core/base/error.hpp"
#include "core/features/workshop/draft.hpp"
#include "core/features/workshop/form.hpp"
#include "core/files/archive.hpp"
#include "core/wargame/roster.hpp"

namespace adjutant::workshop {

/// When and where a unit comes on.
struct Due {
  int turn = 0;  ///< 0 for one that is there from the start.
  int roll = 1;
  std::vector<std::string> edges;
  bool secret = false;

  bool operator==(const Due&) const = default;
};

struct Recruit {
  static constexpr int kMostMen = 100'000;
  static constexpr int kUsualMen = 600;

  std::string name;
  std::string type;  ///< Its id: "french/line", or "leader".
  int strength = 0;  ///< 0 where units have none.
  std::string command;
  bool leader = false;
  // By a rulebook's own columns.
  std::vector<std::pair<std::string, int>> ratings;
  std::vector<std::string> tags;
  std::string contingent;  ///< Its nation, if its type does not tell it.
  std::string cell;
  Due due;
  // Each is 0 if it is not given.
  int number = 0;
  int establishment = 0;  ///< Only My armies and campaigns use it.

  /// "french", or nothing in a game with no nations.
  [[nodiscard]] std::string nation() const { return type.contains('/') ? type.substr(0, type.find('/')) : ""; }
  /// "line"
  [[nodiscard]] std::string kind() const { return type.substr(type.find('/') + 1); }
  bool operator==(const Recruit&) const = default;
};

/// A rulebook's own figure for a unit, as a regiment keeps it.
struct Rating {
  std::string id;
  int value = 0;

  bool operator==(const Rating&) const = default;
};

/// A rulebook that counts men calls them this.
inline constexpr const char* kMenRating = "men";

/// Whether the game counts the men of this type. One that counts some may count none for a vehicle.
bool counts_men(const Draft& draft, const std::string& type);
/// Its establishment: as it is given, or as its game counts men, or else the usual. A vehicle has the fewest that any
/// type has.
int men_of(const Recruit& recruit, const Draft& draft);
/// All but its men.
std::vector<Rating> lasting_ratings(const Recruit& recruit);
void ratings_field(Archive& archive, std::vector<Rating>& ratings);

struct ArmyList {
  std::vector<Recruit> recruits;
  std::vector<std::string> unread_columns;  ///< Their headings.
  std::vector<std::string> passed_over;     ///< Titles, headings and totals, which add no unit.
};

/// What the player has said that a list's words mean, by their key_for.
struct Meanings {
  std::map<std::string, std::string> types;    ///< A type's id.
  std::map<std::string, std::string> columns;  ///< A heading that is known.
};

/// A refusal that one of its options would settle.
class UnknownWord : public InputError {
 public:
  struct Query {
    bool column = false;  ///< Otherwise a type.
    std::string word;
    std::vector<Option> options;
  };
  UnknownWord(const InputError& fault, Query asked)
      : InputError(fault), query(std::make_shared<Query>(std::move(asked))) {}
  std::shared_ptr<const Query> query;
};

std::vector<std::string> nations_in(const Draft& draft);
/// Under the draft's rules. `nation` is for units that name none; if it is empty, the first. Throws InputError.
ArmyList read_army_list(std::string_view written, const Draft& draft, const std::string& nation,
                        const Meanings& meanings = {});

/// "Light cavalry". A type that the players have added goes by the name that they gave it.
std::string kind_name(const Draft& draft, const std::string& type);
/// Of the shorthand: "5LN", or "5 infantry".
std::string shorthand_example(const Draft& draft);

/// Adds the units to an army, or replaces its own with them.
void enlist(Draft& draft, const std::string& army, const ArmyList& list, bool replace);
std::string army_csv(const Draft& draft, const std::string& army);

}  // namespace adjutant::workshop
