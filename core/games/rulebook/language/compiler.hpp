#pragma once

#include <string>
#include <vector>
#include "core/games/rulebook/data/rules.hpp"
#include "core/games/rulebook/language/syntax.hpp"

namespace adjutant::rulebook {

/// What a formula may name, from where it stands.
struct Context {
  bool unit = false;
  bool target = false;
  std::optional<Sort> each;
  bool command = false;
  bool army = false;
  bool facts = false;
  bool given = false;
  bool face = false;
  bool map = false;
  const Fact* answered = nullptr;  ///< Its choices are words here.
  const Procedure* procedure = nullptr;
  std::uint64_t steps = 0;  ///< Those whose values are known by then.
  const Die* die = nullptr;
};

/// A name that a formula could have there.
struct KnownName {
  std::string text;
  int term = kNone;
};

/// Turns formulas into the terms of a rulebook's program. Everything here throws InputError.
class Compiler {
 public:
  explicit Compiler(Rules& rules) : rules_(rules) {}

  /// A number, a truth or a word.
  int value(const std::string& written, const Context& context);
  /// A unit, a command or an army.
  int holder(const std::string& written, const Context& context);
  /// Either.
  int anything(const std::string& written, const Context& context) { return compile(parse_formula(written), context); }
  void sentence(Sentence& written, const Context& context);
  int add_word(const std::string& id, const std::string& shown);

  /// To one dot, or to two through a unit's command, army or officer.
  std::vector<KnownName> known_names(const Context& context);
  /// The words that a term can be; empty if there is no telling.
  [[nodiscard]] std::vector<int> words_of(int term, const Context& context) const;

 private:
  // compiler.cpp
  int compile(const Syntax& syntax, const Context& context);
  int number(const Syntax& syntax, const Context& context);
  int operation(const Syntax& syntax, const Context& context);
  int call(const Syntax& syntax, const Context& context);
  int total(const Syntax& syntax, const Context& context);
  int look_up(int table, const Syntax& syntax, const Context& context);
  int add(Term term, std::string name = {});
  /// For words that are listed and searched, so that no file takes long to read.
  void charge(std::size_t words) const;
  [[nodiscard]] Sort sort(int term) const { return rules_.term(term).sort; }

  // names.cpp
  int path(const std::string& text, const Context& context);
  /// These two give kNone for a name that is not known.
  int first_name(const std::string& name, const Context& context);
  int further_name(int owner, const std::string& name, const Context& context);
  int part_of_holder(int owner, const std::string& name);
  int relation_of_holder(int owner, const std::string& name);
  int is_word(int term, const std::string& word, const Context& context);
  int worked_out(const Formula& formula, const std::string& name) const;
  [[nodiscard]] std::vector<std::string> first_names(const Context& context) const;
  [[nodiscard]] std::vector<std::string> further_names(int owner, const Context& context) const;
  [[noreturn]] static void unknown(const std::string& name, const std::string& after,
                                   const std::vector<std::string>& known);

  // map_names.cpp. Each gives kNone for a name that is not the map's.
  int first_name_on_map(const std::string& name, const Context& context);
  int part_on_map(int unit, const std::string& name);
  int call_on_map(const Syntax& syntax, const Context& context);
  int between(Op op, int one, int other);

  Rules& rules_;
  mutable std::size_t words_listed_ = 0;
};

/// What a map knows of a unit and its target, and then of one unit.
inline constexpr std::string_view kPairNames = "distance sight obscured contact ahead arc";
inline constexpr std::string_view kPlaceNames = "in height moved engaged room near-friends near-enemies";

/// In any letter case. `name` is in lower case.
bool is_named(const std::string& id, const std::string& name);

/// The place of the item that has this id in any letter case, or kNone. `name` is in lower case.
int place_named(const auto& items, const std::string& name) {
  return index_where(items, [&](const auto& item) {
    if constexpr (requires { item.id; }) {
      return is_named(item.id, name);
    } else {
      return is_named(item, name);
    }
  });
}

/// "`fier` is not one of the actions. Did you mean `fire`?"
InputError not_among(const std::string& name, std::string_view what, const std::vector<std::string>& known);

/// Throws InputError.
int required_place(const auto& items, const std::string& name, std::string_view what) {
  const int place = place_named(items, lower_case(name));
  if (place == kNone) throw not_among(name, what, collected(items, [](const auto& item) { return item.id; }));
  return place;
}

}  // namespace adjutant::rulebook
