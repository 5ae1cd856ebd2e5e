// One roll and what follows from it: hits, the leader check, then flags.

#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

/// Records its working, and uses up any correction to its dice.
void use_volley(const Step& step, const StrikeFrame& frame, const Volley& volley) {
  step.state.adjusted.roll_dice = 0;
  if (frame.striker == step.combat().attacker) step.state.adjusted.attack_dice = 0;
  for (const DiceCount& part : volley.parts) record_working(step, part);
}

/// In a clash, each strike waits for the other after its roll and after its hits.
void wait_for_other(const Step& step, const StrikeFrame& frame) {
  auto& clash = step.combat().clash;
  if (clash.empty()) return;
  clash[frame.purpose == Purpose::Attack ? 0 : 1] = frame;
  step.pop();
}

void ask_roll(const Step& step, const StrikeFrame& frame, Topic topic, Purpose purpose, int dice) {
  const ChanceKey key = step.combat_key(purpose, purpose == Purpose::Lances ? int{frame.striker} : 0);
  step.ask_dice(topic, step.setting.seat(frame.striker), throw_for(step.now(), step.combat(), frame, dice), key,
                frame.striker, frame.target);
}

void roll(const Step& step, StrikeFrame& frame) {
  Battlefield field(step.now());
  const Volley volley = count_strike(field, step.combat(), frame);
  if (step.asks_about(field)) return;
  if (volley.dice() > 0) {
    step.question.added = volley.added;
    return ask_roll(step, frame, Topic::CombatDice, frame.purpose, volley.dice());
  }
  use_volley(step, frame, volley);
  step.emit({.kind = Happening::NoDice, .piece = frame.striker, .other = frame.target, .purpose = frame.purpose});
  frame.stage = StrikeFrame::Stage::Flags;
  wait_for_other(step, frame);
}

void take_roll(const Step& step, StrikeFrame& frame, const Answer& answer) {
  const bool first_throw = frame.stage == StrikeFrame::Stage::Roll;
  frame.hits = static_cast<std::int8_t>(frame.hits + answer.tally[0]);
  frame.flags = static_cast<std::int8_t>(frame.flags + answer.tally[1]);
  frame.stage = StrikeFrame::Stage::Hits;
  if (is_rocket_fire(step.now(), step.combat())) step.combat().backfired = answer.tally[2] >= 2;
  if (first_throw) {
    Battlefield field(step.now());
    const Volley volley = count_strike(field, step.combat(), frame);
    use_volley(step, frame, volley);
    if (frame.hits < step.piece(frame.target).blocks && throws_flags_again(step.now(), step.combat(), frame)) {
      // The flags of any guns that joined in are thrown again too.
      frame.thrown_again = frame.flags;
      if (frame.thrown_again > 0) frame.stage = StrikeFrame::Stage::Lances;
    }
  }
  step.emit_roll(answer, first_throw ? frame.purpose : Purpose::Lances, frame.striker);
  if (frame.purpose == Purpose::Caracole && frame.hits + frame.flags > 0) {
    step.combat().caracole = CombatFrame::Caracole::Told;
    step.combat().waiting_flags = frame.flags;
  }
  if (frame.stage != StrikeFrame::Stage::Hits || step.combat().clash.empty()) return;
  step.emit({.kind = Happening::Clashed, .piece = frame.striker, .amount = frame.hits, .total = frame.flags});
  wait_for_other(step, frame);
}

void strike_leader(const Step& step, const StrikeFrame& frame) {
  const PieceId leader = frame.target;
  if (frame.hits < hits_needed(step.now(), step.combat(), frame)) {
    step.emit({.kind = Happening::LeaderSurvived, .piece = leader});
    return step.replace(FlightFrame{.leader = leader});
  }
  step.pop();
  lose_blocks(step, leader, 1);
}

void apply_hits(const Step& step, StrikeFrame& frame) {
  const Setting& setting = step.setting;
  if (setting.is_leader(frame.target)) return strike_leader(step, frame);
  const int telling = hits_that_tell(step.now(), step.combat(), frame, frame.hits);
  const bool turned = telling < frame.hits && !is_rocket_fire(step.now(), step.combat());
  const Piece& target = step.piece(frame.target);
  frame.hits = static_cast<std::int8_t>(std::min<int>(telling, target.blocks));
  frame.stage = StrikeFrame::Stage::Flags;
  if (turned) step.emit({.kind = Happening::HitTurned, .piece = frame.target});
  step.emit({.kind = Happening::Struck,
             .piece = frame.target,
             .other = frame.striker,
             .from = target.hex,
             .purpose = frame.purpose,
             .amount = frame.hits,
             .total = frame.flags});
  const StrikeFrame struck = frame;
  wait_for_other(step, struck);
  if (struck.hits == 0) return;
  lose_blocks(step, struck.target, struck.hits);
  step.push(LeaderCheckFrame{.unit = struck.target});
}

}  // namespace

void record_working(const Step& step, const DiceCount& count) {
  for (const Term& term : count.terms) {
    // The log works that row out. Released saves lack it, and undo needs their events to come again.
    if (term.kind != Happening::DiceRaisedToNone) step.emit(term.event(count.unit));
  }
}

void run(const Step& step, StrikeFrame& frame) {
  switch (frame.stage) {
    case StrikeFrame::Stage::Roll:
      return roll(step, frame);
    case StrikeFrame::Stage::Lances:
      return ask_roll(step, frame, Topic::LancesDice, Purpose::Lances, frame.thrown_again);
    case StrikeFrame::Stage::Hits:
      return apply_hits(step, frame);
    case StrikeFrame::Stage::Flags:
      return face_flags(step, frame);
  }
}

void take(const Step& step, StrikeFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Roll) return take_roll(step, frame, answer);
  if (answer.verb == Verb::IronWill) {
    Battlefield field(step.now());
    const int spent = answer.value - steadiness(field, frame).total();
    std::int8_t& counters = step.state.counters[step.setting.seat(frame.target)].iron_will;
    counters = static_cast<std::int8_t>(counters - spent);
    step.emit({.kind = Happening::IronWillSpent, .piece = frame.target, .amount = spent});
  }
  heed_flags(step, frame, answer.verb == Verb::Tactic ? frame.flags : answer.value);
}

}  // namespace adjutant::command_hex
