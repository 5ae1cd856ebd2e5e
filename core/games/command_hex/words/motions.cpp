#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/sentences.hpp"

namespace adjutant::command_hex {

std::vector<Motion> motions_in(std::span<const Event> events) {
  using Kind = Motion::Kind;
  std::vector<Motion> motions;
  for (const Event& event : events) {
    const auto travel = [&](Kind kind) {
      if (event.from != kNone && event.to != kNone) motions.push_back({kind, event.piece, event.from, event.to});
    };
    switch (event.kind) {
      case Happening::Moved:
      case Happening::Placed:
      case Happening::Relocated:
      case Happening::Advanced:
        travel(Kind::Move);
        break;
      case Happening::FellBack:
      case Happening::LeaderFled:
        travel(Kind::Retreat);
        break;
      case Happening::Declared:
      case Happening::GunsJoined:
        travel(event.amount == 1 ? Kind::Melee : Kind::Fire);
        break;
      case Happening::Struck:
      case Happening::Blasted:
      case Happening::Blocked:
      case Happening::SquareHeld:
        if (event.amount > 0) motions.push_back({Kind::Loss, event.piece, event.from, event.from, event.amount});
        break;
      default:
        break;
    }
  }
  return motions;
}

}  // namespace adjutant::command_hex
