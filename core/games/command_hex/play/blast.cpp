// The Devil's Match: an enemy battery explodes.

#include "core/games/command_hex/play/turn.hpp"

#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

void ask_roll(const Step& step, Topic topic, PieceId at, const Throw& dice, const ChanceKey& key) {
  step.ask_dice(topic, step.state.seat, dice, key, kNone, at);
}

void explode(const Step& step, BlastFrame& frame, PieceId battery) {
  frame.battery = battery;
  frame.stage = BlastFrame::Stage::Blast;
  step.emit({.kind = Happening::Exploded, .piece = battery});
}

void ask_spark(const Step& step, BlastFrame& frame) {
  const Pieces batteries = batteries_at_risk(step.now());
  if (batteries.empty()) return step.pop();
  if (batteries.size() == 1) return explode(step, frame, batteries[0]);
  const PieceId battery = batteries[frame.sparks % batteries.size()];
  ask_roll(step, Topic::SparkDice, battery, {1, {only(step.now().type(battery).arm)}},
           step.key(Purpose::Spark, step.state.seat, frame.sparks));
}

void take_spark(const Step& step, BlastFrame& frame, const Answer& answer) {
  step.emit_roll(answer, Purpose::Spark);
  if (answer.tally[0] > 0) return explode(step, frame, step.question.object);
  step.emit({.kind = Happening::SparkPassed, .piece = step.question.object});
  ++frame.sparks;
}

void harm(const Step& step, Purpose purpose, const Answer& answer, int hits) {
  const PieceId unit = step.question.object;
  const int lost = std::min<int>(hits, step.piece(unit).blocks);
  step.emit_roll(answer, purpose);
  step.emit({.kind = Happening::Blasted,
             .piece = unit,
             .from = step.piece(unit).hex,
             .purpose = purpose,
             .amount = lost,
             .total = answer.tally[1]});
  if (lost > 0) lose_blocks(step, unit, lost);
  // A blast is no combat, so a leader is checked only if it leaves him alone.
  if (!step.piece(unit).in_play()) step.push(LeaderCheckFrame{.unit = unit});
}

/// At a table, naming a unit vouches for its place and its ground.
bool may_be_caught(const Situation& now, const BlastFrame& frame, PieceId unit) {
  if (unit == frame.battery || !now.is_unit(unit)) return false;
  if (frame.caught.full() || frame.caught.contains(unit)) return false;
  return !now.state.on_map ||
         (now.distance(unit, frame.battery) == 1 && !now.on_border(unit) && !now.setting.ground(now.hex(unit)).cover);
}

void begin_splinters(BlastFrame& frame) {
  std::ranges::sort(frame.caught, std::greater{});
  frame.stage = BlastFrame::Stage::Splinters;
}

void find_neighbours(const Step& step, BlastFrame& frame) {
  const auto in_reach = [&](PieceId unit) { return may_be_caught(step.now(), frame, unit); };
  if (step.state.on_map) {
    std::ranges::copy_if(step.state.piece_ids(), std::back_inserter(frame.caught), in_reach);
    return begin_splinters(frame);
  }
  step.ask(Topic::Caught, step.state.seat, kNone, frame.battery);
  step.question.source = Source::Fact;
  step.offer({.verb = Verb::Done});
  step.offer_pieces(Verb::Caught, in_reach);
}

void ask_splinters(const Step& step, BlastFrame& frame) {
  if (frame.caught.empty()) {
    step.state.facts.clear();
    return step.pop();
  }
  const PieceId unit = frame.caught.back();
  if (!step.piece(unit).in_play()) return frame.caught.pop_back();
  const SymbolSet symbol = only(step.now().type(unit).arm);
  ask_roll(step, Topic::SplinterDice, unit, {1, {symbol, only(Symbol::Flag)}}, step.key(Purpose::Splinters, unit));
}

void strike_leader(const Step& step, BlastFrame& frame) {
  Battlefield field(step.now());
  const PieceId leader = field.leader_with(frame.caught.back());
  if (step.asks_about(field)) return;
  frame.caught.pop_back();
  frame.stage = BlastFrame::Stage::Splinters;
  if (leader != kNone) lose_blocks(step, leader, 1);
}

void take_roll(const Step& step, BlastFrame& frame, const Answer& answer) {
  // A leader who has fled from the last roll may now stand with another unit.
  step.state.facts.clear();
  if (frame.stage == BlastFrame::Stage::Spark) return take_spark(step, frame, answer);
  if (frame.stage == BlastFrame::Stage::Blast) {
    frame.stage = answer.tally[1] > 0 ? BlastFrame::Stage::Neighbours : BlastFrame::Stage::Splinters;
    return harm(step, Purpose::Blast, answer, answer.tally[0] + answer.tally[1]);
  }
  if (answer.tally[1] > 0) {
    frame.stage = BlastFrame::Stage::Leader;
  } else {
    frame.caught.pop_back();
  }
  harm(step, Purpose::Splinters, answer, answer.tally[0]);
}

}  // namespace

Pieces batteries_at_risk(const Situation& now) {
  return now.pieces_where([&](PieceId id) {
    return now.is_unit(id) && now.is_foe(id, now.active_side()) && now.is(id, Trait::Guns) && !now.on_border(id);
  });
}

void run(const Step& step, BlastFrame& frame) {
  switch (frame.stage) {
    case BlastFrame::Stage::Spark:
      return ask_spark(step, frame);
    case BlastFrame::Stage::Blast:
      if (!step.piece(frame.battery).in_play()) return step.pop();
      return ask_roll(step, Topic::BlastDice, frame.battery,
                      {frame.dice, {only(step.now().type(frame.battery).arm), only(Symbol::Sabres)}},
                      step.key(Purpose::Blast, step.state.seat));
    case BlastFrame::Stage::Neighbours:
      return find_neighbours(step, frame);
    case BlastFrame::Stage::Splinters:
      return ask_splinters(step, frame);
    case BlastFrame::Stage::Leader:
      return strike_leader(step, frame);
  }
}

void take(const Step& step, BlastFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Roll) return take_roll(step, frame, answer);
  if (answer.verb == Verb::Caught) return frame.caught.push_back(answer.piece);
  begin_splinters(frame);
}

}  // namespace adjutant::command_hex
