// What to animate.

#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

std::vector<Motion> motions_in(std::span<const Event> events) {
  using Kind = Motion::Kind;
  std::vector<Motion> motions;
  for (const Event& event : events) {
    const auto add = [&](Kind kind, int id, Cell to, int amount = 0) {
      if (id != kNone) motions.push_back({kind, id, event.from, to, amount});
    };
    if (event.kind == Happening::Moved) add(Kind::Move, event.who.group, event.to);
    if (event.kind == Happening::Carried) add(Kind::Move, event.total, event.to);
    if (event.kind == Happening::Joined) add(Kind::Move, event.other.group, event.to);
    if (event.kind == Happening::FellBack || event.kind == Happening::Ran)
      add(Kind::Retreat, event.who.group, event.to);
    if (event.kind == Happening::Fired) add(Kind::Fire, event.who.group, event.to);
    if (event.kind == Happening::Fought) add(Kind::Melee, event.who.group, event.to);
    if ((event.kind == Happening::Lost || event.kind == Happening::Fled || event.fact == Fact::Loss) && event.men > 0)
      add(Kind::Loss, event.who.group, event.from, event.men);
  }
  return motions;
}

}  // namespace adjutant::skirmish
