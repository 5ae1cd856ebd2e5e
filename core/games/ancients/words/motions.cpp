// What the page animates, and where its news starts afresh.

#include "core/games/ancients/words/phrases.hpp"

namespace adjutant::ancients {

std::vector<Motion> motions_in(std::span<const Event> events) {
  std::vector<Motion> motions;
  for (const Event& event : events) {
    if (event.from == kNone) continue;
    if (event.kind == Happening::Destroyed) {
      motions.push_back({Motion::Kind::Loss, event.stand, event.from, event.from, 1});
    } else if (event.to == kNone || event.to == event.from) {
      continue;
    } else if (event.kind == Happening::Fought) {
      const auto& [attacker, defender] = event.combat.parties;
      motions.push_back({Motion::Kind::Melee, attacker.stand, event.from, event.to});
      if (attacker.inflicted > 0)
        motions.push_back({Motion::Kind::Loss, defender.stand, event.to, event.to, attacker.inflicted});
      if (defender.inflicted > 0)
        motions.push_back({Motion::Kind::Loss, attacker.stand, event.from, event.from, defender.inflicted});
    } else {
      motions.push_back({Motion::Kind::Move, event.stand, event.from, event.to});
    }
  }
  return motions;
}

bool opens_news(const Event& event) {
  constexpr std::array kOpeners{Happening::StepEnded, Happening::LineAdvanced, Happening::Moved,     Happening::Reacted,
                                Happening::Turned,    Happening::Attacked,     Happening::Challenged};
  return std::ranges::contains(kOpeners, event.kind);
}

}  // namespace adjutant::ancients
