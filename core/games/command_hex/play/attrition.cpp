// Hands that shrink or grow, cards that are taken by chance, and troops who desert.
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

void give_up(const Step& step, RandomCardFrame frame, CardId card) {
  step.pop();
  if (frame.square != kNone) return begin_square(step, frame.square, card);
  take_from_hand(step, frame.seat, Deck::Command, card);
  discard(step, card);
  --step.state.counters[frame.seat].hand_change;
  step.emit({.kind = Happening::CardForfeited, .seat = frame.seat, .card = card});
}

}  // namespace

bool shrinks_hand(const Step& step) {
  const SeatId seat = step.state.seat;
  const Scenario::Seat& army = step.setting.scenario.seats[seat];
  if (army.shrinks_to == 0) return false;
  const int enemy = enemy_of(step.now().active_side());
  const int award = step.setting.shrinks_by[seat];
  const int due = std::min(award == kNone ? step.now().score(enemy) : step.state.awards[award].count[enemy],
                           army.hand - army.shrinks_to);
  // A player must keep a card to play.
  if (-step.state.counters[seat].hand_change >= due || step.state.command.hands[seat].size() < 2) return false;
  step.push(RandomCardFrame{.seat = seat});
  return true;
}

void grow_hand(const Step& step) {
  const SeatId seat = step.state.seat;
  const Scenario::Seat& army = step.setting.scenario.seats[seat];
  std::int8_t& change = step.state.counters[seat].hand_change;
  if (army.hand + change + std::max<int>(step.state.adjusted.hands[seat], 0) >= army.grows_to ||
      command_cards_of(step.now(), seat) >= kMaxHand)
    return;
  ++change;
  ++step.state.command.owed[seat];
}

bool deserters_leave(const Step& step) {
  const Situation now = step.now();
  bool any = false;
  for (const PieceId unit : step.state.piece_ids()) {
    if (!step.setting.roster[unit].deserts || !now.piece(unit).in_play()) continue;
    const int lost = now.count_pieces([&](PieceId other) {
      return step.setting.roster[other].deserts && step.setting.seat(other) == step.setting.seat(unit) &&
             now.piece(other).status == Status::Lost;
    });
    if (lost < now.army_of(unit).desert_after) continue;
    step.emit({.kind = Happening::Deserted, .piece = unit});
    take_off(step, unit, Status::LeftField);
    any = true;
  }
  if (any) check_victory(step);
  return any;
}

void run(const Step& step, RandomCardFrame& frame) {
  if (step.setting.options.counts_cards()) return give_up(step, frame, kUnknownCard);
  const Pile& hand = step.state.command.hands[frame.seat];
  step.ask_draw(Topic::RandomCard, frame.seat, hand, step.key(Purpose::RandomCard, frame.seat, hand.size()));
}

void take(const Step& step, RandomCardFrame& frame, const Answer& answer) { give_up(step, frame, answer.card); }

}  // namespace adjutant::command_hex
