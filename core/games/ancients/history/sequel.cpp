// The next battle, for the stands that are left.

#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {

Setting Ancients::sequel(const Setting& setting, const State& /*state*/, const std::vector<int>& strengths) {
  const auto fits = [](int strength, const Member& member) { return strength >= 0 && strength <= member.strength; };
  require(std::ranges::equal(strengths, setting.roster, fits), "Give each stand a strength of 0 or 1.");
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
    require(side.stands.size() != 1, "The {} have no stand left to fight with.", side.name);
  }
  next.scenario.briefing =
      "The survivors meet again on the same field. Each side dices for its target, which names only such stands as "
      "both armies still have.";
  resolve(next);
  return next;
}

}  // namespace adjutant::ancients
