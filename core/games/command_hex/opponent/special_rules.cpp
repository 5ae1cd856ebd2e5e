// How the computer answers the questions of the special rules, on a map or at a table.
#include "core/games/command_hex/play/special_rules.hpp"

#include "core/games/command_hex/opponent/staff.hpp"

namespace adjutant::command_hex {

double special_worth(const Situation& now, const Answer& answer) {
  constexpr int kOrdersWorthACounter = 3;
  const auto forwardness = [&](Hex hex) {
    return hex == kNone
               ? 0
               : 0.001 * std::abs(now.setting.board.row(hex) - now.setting.baseline(now.setting.side(answer.piece)));
  };
  switch (answer.verb) {
    case Verb::Strengthen:
      return 0.3 + forwardness(now.hex(answer.piece));
    case Verb::Raise:
      return 0.2 - forwardness(answer.hex);
    case Verb::Dig:
      return 0.1 + forwardness(now.hex(answer.piece));
    case Verb::TakeBanner:
      return 1;
    case Verb::TakeCounter:
      return 0.5;
    case Verb::SendGuerrillas:
      return orders_on(now.setting.card(now.state.plays[0].played), now.state.plays[0].command) >= kOrdersWorthACounter
                 ? 1
                 : -1;
    default:
      return 0;
  }
}

}  // namespace adjutant::command_hex
