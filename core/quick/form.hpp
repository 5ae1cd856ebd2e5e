#pragma once

// Each game asks for what it needs, in order, and the asking makes the rows: so the form holds only what can matter.

#include "core/engine/chance.hpp"
#include "core/engine/options.hpp"
#include "core/quick/quick_combat.hpp"

namespace adjutant::quick {

using Values = std::vector<SwitchInfo::Value>;

std::string key_of(Part part, const std::string& name);

// Said of the fight, but each party has its own for when it attacks.
inline constexpr const char* kRange = "range";
inline constexpr const char* kMoved = "moved";

class Form {
 public:
  Form(const Answers& answers, std::span<const HouseRules> sets, Fight& fight)
      : answers_(answers), sets_(sets), fight_(fight) {}

  /// Asks which set is in force, if the players have any.
  Options house_rules();

  /// The place of the value in force. A row with one value is not shown.
  int pick(Part part, const std::string& name, std::string label, Values values, int usual = 0);
  int number(Part part, const std::string& name, std::string label, int low, int high, int usual);
  bool flag(Part part, const std::string& name, std::string label, bool usual = false);

  template <class Item>
  int pick_from(Part part, const std::string& name, std::string label, const std::vector<Item>& items, int usual = 0) {
    Values values;
    for (const Item& item : items) values.push_back({item.id, item.name});
    return pick(part, name, std::move(label), std::move(values), usual);
  }

 private:
  const Answers& answers_;
  std::span<const HouseRules> sets_;
  Fight& fight_;
};

/// From the chance of each count. The unlikely ones at either end share a bar.
Chart count_chart(std::string title, const std::vector<double>& chances);

}  // namespace adjutant::quick

// One for each game. `dice` is null for the odds alone.
namespace adjutant::napoleonic {
void napoleonic_fight(quick::Form& form, Generator* dice, quick::Fight& fight);
void civil_war_fight(quick::Form& form, Generator* dice, quick::Fight& fight);
}  // namespace adjutant::napoleonic
namespace adjutant::skirmish {
void skirmish_fight(quick::Form& form, Generator* dice, quick::Fight& fight);
}
namespace adjutant::ancients {
void ancients_fight(quick::Form& form, Generator* dice, quick::Fight& fight);
}
