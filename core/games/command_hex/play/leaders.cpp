// A leader's dangers: the check when his unit loses blocks, and his flight once he is alone.

#include "core/games/command_hex/field/dice_count.hpp"
#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

using End = FlightFrame::End;

void finish_check(const Step& step, const LeaderCheckFrame& frame, PieceId survivor) {
  if (survivor == kNone || step.piece(frame.unit).in_play()) return step.pop();
  step.replace(FlightFrame{.leader = survivor});
}

void kill(const Step& step, PieceId leader) {
  step.pop();
  lose_blocks(step, leader, 1);
}

DiceCount escape_dice(const Step& step, const FlightFrame& frame) {
  return count_dice(step.now(), {frame.gauntlet[frame.passed], frame.leader, Purpose::Escape});
}

void run_gauntlet(const Step& step, FlightFrame& frame) {
  const DiceCount count = escape_dice(step, frame);
  if (count.dice() == 0) {
    ++frame.passed;
    return;
  }
  step.ask_dice(Topic::EscapeDice, step.setting.seat(count.unit), {count.dice(), {only(Symbol::Sabres)}},
                step.combat_key(Purpose::Escape, frame.leader * kMaxPieces + count.unit), count.unit, frame.leader);
}

void take_escape_roll(const Step& step, FlightFrame& frame, const Answer& answer) {
  const DiceCount count = escape_dice(step, frame);
  record_working(step, count);
  if (step.question.added != 0)
    step.emit({.kind = Happening::DiceForCorrection, .piece = count.unit, .amount = step.question.added});
  step.emit_roll(answer, Purpose::Escape, count.unit);
  if (answer.tally[0] > 0) return kill(step, frame.leader);
  step.emit({.kind = Happening::LeaderSurvived, .piece = frame.leader, .other = count.unit});
  ++frame.passed;
}

void offer_map_routes(const Step& step, PieceId leader) {
  for (const FlightRoute& route : flight_routes(step.now(), leader)) {
    step.offer({.verb = route.to == kNone ? Verb::LeaveField : Verb::Move, .piece = leader, .hex = route.to});
  }
  if (step.question.options.empty()) step.offer({.verb = Verb::Trapped, .piece = leader});
}

void offer_table_routes(const Step& step, const FlightFrame& frame) {
  for (const Verb verb : {Verb::Move, Verb::LeaveField, Verb::Trapped})
    step.offer({.verb = verb, .piece = frame.leader});
  // His last hex cannot hold an enemy.
  if (frame.gauntlet.size() + 1 >= step.setting.rules.switches.leader_retreat) return;
  const int side = step.setting.side(frame.leader);
  step.offer_pieces(Verb::PassThrough, [&](PieceId unit) {
    return step.now().is_foe(unit, side) && step.now().is_unit(unit) && !frame.gauntlet.contains(unit);
  });
}

void arrive(const Step& step, FlightFrame frame) {
  step.pop();
  if (frame.end == End::Halts) return travel(step, Happening::LeaderFled, frame.leader, frame.to, false);
  step.emit({.kind = Happening::LeaderLeftField, .piece = frame.leader, .from = step.piece(frame.leader).hex});
  take_off(step, frame.leader, Status::LeftField);
}

}  // namespace

void run(const Step& step, LeaderCheckFrame& frame) {
  const bool wiped_out = !step.piece(frame.unit).in_play();
  if (frame.already_checked && !wiped_out) return step.pop();
  Battlefield field(step.now());
  const PieceId leader = field.leader_with(frame.unit);
  if (step.asks_about(field)) return;
  if (leader == kNone || frame.already_checked) return finish_check(step, frame, leader);
  const Switches& switches = step.setting.rules.switches;
  const Throw dice{wiped_out ? switches.leader_check_dice_wiped_out : switches.leader_check_dice,
                   {only(Symbol::Sabres)}};
  step.ask_dice(Topic::LeaderDice, opponent_of(step, leader), dice, step.combat_key(Purpose::LeaderCheck, frame.unit),
                kNone, leader);
}

void take(const Step& step, LeaderCheckFrame& frame, const Answer& answer) {
  const PieceId leader = step.question.object;
  step.emit_roll(answer, Purpose::LeaderCheck);
  if (answer.tally[0] == step.question.dice.dice) return kill(step, leader);
  step.emit({.kind = Happening::LeaderSurvived, .piece = leader});
  finish_check(step, frame, leader);
}

void run(const Step& step, FlightFrame& frame) {
  if (frame.passed < frame.gauntlet.size()) return run_gauntlet(step, frame);
  if (frame.end != End::Undecided) return arrive(step, frame);
  step.ask(Topic::Flight, step.setting.seat(frame.leader), frame.leader);
  if (step.state.on_map) return offer_map_routes(step, frame.leader);
  offer_table_routes(step, frame);
}

void take(const Step& step, FlightFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Roll) return take_escape_roll(step, frame, answer);
  if (answer.verb == Verb::Trapped) return kill(step, frame.leader);
  if (answer.verb == Verb::PassThrough) return frame.gauntlet.push_back(answer.piece);
  frame.end = answer.verb == Verb::LeaveField ? End::LeavesField : End::Halts;
  frame.to = answer.hex;
  if (step.state.on_map) frame.gauntlet = flight_to(step.now(), frame.leader, answer.hex).gauntlet;
}

}  // namespace adjutant::command_hex
