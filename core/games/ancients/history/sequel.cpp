// The next battle, for the stands that are left.

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/games/ancients/data/setting.hpp"
#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {
namespace {

int count_of(const Scenario::Side& side, const std::string& type) {
  return static_cast<int>(std::ranges::count(side.stands, type, &Scenario::Stand::type));
}

/// Both sides roll on one list of targets, so each may name only what both armies have. It keeps its size if it can.
void fit_target(const Rules& rules, const Scenario& scenario, Target& target) {
  const int size = target.size();
  for (Target::Named& named : target.named) {
    for (const Scenario::Side& side : scenario.sides) named.count = std::min(named.count, count_of(side, named.id));
  }
  target.others += size - target.size();
  for (const Scenario::Side& side : scenario.sides) {
    int spare = 0;
    for (const UnitType& type : rules.units)
      spare += rules.counts_as_other(type) ? count_of(side, type.id) - target.count_of(type) : 0;
    target.others = std::min(target.others, spare);
  }
}

}  // namespace

Setting Ancients::sequel(const Setting& setting, const State& /*state*/, const std::vector<int>& strengths) {
  if (strengths.size() != setting.roster.size() ||
      std::ranges::any_of(strengths, [](int strength) { return strength != 0 && strength != 1; }))
    throw InputError("Give each stand a strength of 0 or 1.");
  Setting next = as_written(setting);
  for (int id = 0; Scenario::Side& side : next.scenario.sides) {
    for (Scenario::Stand& stand : std::exchange(side.stands, {})) {
      const bool survives = strengths[id] == 1;
      // An army must have a general, so a nameless one takes the place of one who is lost.
      if (!survives) stand.name.clear();
      if (survives || setting.type(id).general) {
        side.stands.push_back(std::move(stand));
        next.survivors.units.push_back({setting.roster[id].number});
      }
      ++id;
    }
    if (side.stands.size() == 1) throw InputError(fmt::format("The {} have no stand left to fight with.", side.name));
  }
  for (Target& target : next.rules.targets) {
    fit_target(next.rules, next.scenario, target);
    if (target.size() > 0) continue;
    // An army has only heavy stands left, and they must count.
    next.rules.switches.no_further_heavies = false;
    target.others = 1;
  }
  next.scenario.briefing =
      "The survivors meet again on the same field. Each side dices for its target, which names only such stands as "
      "both armies still have.";
  resolve(next);
  return next;
}

}  // namespace adjutant::ancients
