// The one form for a fight with no set-up. A game asks for what it needs, in order, and the asking makes the rows: so
// the form holds only what can matter. The page fills it by taps, and the terminal from key=value.
#pragma once

#include <set>

#include "core/base/chance.hpp"
#include "core/engine/module.hpp"
#include "core/engine/setting.hpp"

namespace adjutant {

using Part = Fight::Part;
using Values = std::vector<SwitchInfo::Value>;

struct FormItem {
  Part part = Part::Both;
  std::string name;  ///< On the page. Empty for what only the terminal is asked.
  std::string label;
  std::string key;  ///< On the terminal. Empty for what only the page is asked.
};

/// A Fight::Row's.
std::string row_key(Part part, const std::string& name);

class FightForm {
 public:
  static constexpr int kRequired =
      -1;  ///< In place of a usual value: the terminal must be told; the page has the first.
  // Said of the fight, but each party has its own for when it attacks.
  static constexpr const char* kRange = "range";
  static constexpr const char* kMoved = "moved";

  /// Throws InputError for a key that the game does not have.
  FightForm(const Manifest& manifest, const FightRequest& request, Fight& fight);

  const Manifest& game;
  std::optional<Generator> dice;  ///< Empty for the odds alone.

  [[nodiscard]] bool typed() const { return request_.typed.has_value(); }
  [[nodiscard]] bool has(const std::string& key) const { return typed() && request_.answers.contains(key); }

  /// Asks which house rules are in force, if the players have any, and otherwise which of these presets.
  RuleChoices rule_choices(const std::vector<PresetInfo>& presets = {});
  /// The place of the value in force. A row with one value is not shown.
  int pick(const FormItem& item, Values values, int usual = 0);
  /// The terminal may go up to `most_typed`, so that the rules can say why not.
  int number(const FormItem& item, int low, int high, int usual, int most_typed = 0);
  bool flag(const FormItem& item, bool usual = false);

  template <class Item>
  int pick_from(const FormItem& item, const std::vector<Item>& items, int usual = 0) {
    return pick(item, collected(items, [](const Item& each) { return SwitchInfo::Value{each.id, each.name}; }), usual);
  }

  /// For a game that asks the terminal for every key that it has. Throws InputError.
  void refuse_unasked_keys() const;
  /// Says in the working which keys were given that nothing asked for.
  void note_idle_keys() const;

 private:
  /// Null if it was not given.
  const std::string* typed_value(const std::string& key);

  const FightRequest& request_;
  Fight& fight_;
  std::set<std::string> asked_;
};

/// From the chance of each count. The unlikely ones at either end share a bar.
Fight::Chart count_chart(std::string title, const std::vector<double>& chances);

/// With the attacker as the target, and the target attacking.
Fight::Answers swapped(const Fight::Answers& answers);

}  // namespace adjutant
