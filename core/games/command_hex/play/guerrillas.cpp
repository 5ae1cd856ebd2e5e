// What a Scout card may bring in place of its choice of cards, and how a guerrilla counter is spent.
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {

SeatId guerrilla_seat(const Situation& now) {
  for (const SeatId seat : now.setting.seat_ids()) {
    if (now.setting.seat_sides[seat] != now.active_side() && now.state.counters[seat].guerrillas > 0) return seat;
  }
  return kNone;
}

void ask_scout(const Step& step, const DrawFrame& frame) {
  const Scenario::Seat& army = step.setting.scenario.seats[frame.seat];
  const Counters& counters = step.state.counters[frame.seat];
  const int side = step.setting.seat_sides[frame.seat];
  step.ask(Topic::Scout, frame.seat);
  step.offer({.verb = Verb::Done});
  if (army.guerrillas != kNone && counters.guerrillas < kMaxCounters) step.offer({.verb = Verb::TakeCounter});
  // It is never the winning banner.
  if (army.time_pressure && counters.banners < kMaxCounters &&
      step.now().score(side) + 1 < step.setting.scenario.sides[side].banners)
    step.offer({.verb = Verb::TakeBanner});
}

void take_scout(const Step& step, DrawFrame& frame, const Answer& answer) {
  frame.may_trade = false;
  if (answer.verb == Verb::Done) return;
  Counters& counters = step.state.counters[frame.seat];
  ++(answer.verb == Verb::TakeCounter ? counters.guerrillas : counters.banners);
  step.emit({.kind = answer.verb == Verb::TakeCounter ? Happening::CounterTaken : Happening::BannerTaken,
             .seat = frame.seat});
  frame.count = 1;
}

void run(const Step& step, GuerrillaFrame& frame) {
  if (frame.sent)
    return step.ask_dice(Topic::GuerrillaDice, step.state.seat, {1, {only(Symbol::Sabres)}},
                         step.key(Purpose::Guerrillas, step.state.seat));
  step.ask(Topic::Guerrillas, frame.seat);
  if (step.state.counters[frame.seat].guerrillas > 0) step.offer({.verb = Verb::SendGuerrillas});
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, GuerrillaFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::SendGuerrillas) {
    --step.state.counters[frame.seat].guerrillas;
    frame.sent = true;
    return step.emit({.kind = Happening::GuerrillasSent, .seat = frame.seat});
  }
  step.pop();
  if (answer.verb == Verb::Done) return;
  Play& play = step.state.plays[0];
  const bool saved = answer.tally[0] > 0;
  step.emit_roll(answer, Purpose::Guerrillas);
  step.emit(
      {.kind = saved ? Happening::CardSaved : Happening::CardCancelled, .seat = step.state.seat, .card = play.played});
  // A Counter-Attack that never named its card has none to leave for the next.
  if (!saved && step.now().has_effect(play, Effect::Copy)) play.card = kNone;
  play.cancelled = !saved;
}

}  // namespace adjutant::command_hex
