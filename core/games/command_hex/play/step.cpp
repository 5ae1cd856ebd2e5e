#include "core/games/command_hex/play/step.hpp"

#include "core/base/error.hpp"
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {

void give(const Step& step, Answer answer) {
  if (answer.verb == Verb::Tell) {
    step.state.facts.set(answer.fact, answer.value);
  } else {
    if (answer.verb == Verb::Tactic || answer.verb == Verb::ShiftLeader) spend(step, answer);
    std::visit([&](auto& frame) { take(step, frame, answer); }, step.state.frames.back());
  }
  if (answer.verb == Verb::Roll) step.state.adjusted.roll_dice = 0;
  if (step.question.topic == Topic::Declare) forget_impossible(step.setting, step.state);
}

void Step::ask(Topic topic, int seat, PieceId subject, PieceId object) const {
  question.topic = topic;
  question.seat = seat;
  question.subject = subject;
  question.object = object;
}

ChanceKey Step::combat_key(Purpose purpose, int repeat) const {
  const auto* fight = state.find<CombatFrame>();
  // A blast can put a leader to flight with no combat.
  if (fight == nullptr) return key(purpose, kNone, repeat);
  const int round = 2 * fight->earlier_bonuses + (fight->stage == CombatFrame::Stage::Caracole ? 1 : 0);
  return key(purpose, fight->attacker + kMaxPieces * round, 2 * repeat + (fight->bonus ? 1 : 0));
}

void Step::ask_dice(Topic topic, int seat, const Throw& dice, const ChanceKey& key, PieceId subject,
                    PieceId object) const {
  ask(topic, seat, subject, object);
  question.source = Source::Dice;
  question.dice = dice;
  question.dice.die = setting.rules.die;
  question.key = key;
  // A combat's dice have had any correction in their count.
  if (topic != Topic::CombatDice) {
    question.dice.dice = dice.with_more(state.adjusted.roll_dice);
    question.added = question.dice.dice - dice.dice;
  }
  question.dice_thrown = question.dice.dice;
  if (topic == Topic::CombatDice || topic == Topic::LancesDice) question.luck = "hits";
  question.dice.for_each_outcome([&](const Tally& tally, double ways) {
    offer({.verb = Verb::Roll, .tally = tally});
    question.weights.push_back(ways);
    if (!question.luck.empty()) question.yields.push_back(tally[0]);
  });
}

void Step::ask_draw(Topic topic, int seat, const Pile& from, const ChanceKey& key) const {
  ask(topic, seat);
  question.source = Source::Draw;
  question.secret = true;
  question.key = key;
  for (const CardId card : setting.card_ids()) {
    if (from[card] == 0) continue;
    offer({.verb = Verb::Card, .card = card});
    question.weights.push_back(from[card]);
  }
}

void Step::offer_values(const Battlefield& field, const Fact& fact) const {
  for (const std::int16_t value : field.possible_values(fact))
    offer({.verb = Verb::Tell, .fact = fact, .value = value});
}

bool Step::asks_about(const Battlefield& field) const {
  const Fact* fact = field.first_assumed();
  if (fact == nullptr) return false;
  ask(Topic::Fact, setting.seat(fact->piece), fact->piece, fact->other);
  question.source = Source::Fact;
  offer_values(field, *fact);
  return true;
}

void Step::emit_roll(const Answer& answer, Purpose purpose, PieceId roller) const {
  emit({.kind = Happening::Rolled,
        .seat = static_cast<SeatId>(question.seat),
        .piece = roller,
        .purpose = purpose,
        .total = static_cast<std::int16_t>(question.dice.dice),
        .tally = answer.tally,
        .faces = answer.faces,
        .counting = question.dice.symbols_that_count()});
}

void run_on(const Step& step, Until until) {
  const Question& question = step.question;
  // Far more than the longest run without a question, which is dealing real cards.
  constexpr int kMaxSteps = 10'000;
  for (int steps = 0; steps < kMaxSteps; ++steps) {
    step.question.clear();
    if (!step.setting.awards.empty() && !step.state.over()) check_victory(step);
    if (step.state.over() || (until == Until::CombatEnds && step.state.find<CombatFrame>() == nullptr)) return;
    std::visit([&](auto& frame) { run(step, frame); }, step.state.frames.back());
    if (question.options.empty()) continue;
    if (question.options.size() > 1 || question.cue || question.by_chance()) return;
    give(step, question.options.front());
  }
  throw InputError("The battle has reached a dead end.");
}

}  // namespace adjutant::command_hex
