// Why the staff would give an answer, for a hint.

#include "core/games/ancients/field/advice.hpp"
#include "core/games/ancients/opponent/staff.hpp"
#include "core/games/ancients/words/phrases.hpp"

namespace adjutant::ancients {
namespace {

std::string for_challenge(const Setting& setting, const State& state, const Answer& answer) {
  if (answer.verb == Verb::Done) return "The markers are better saved, for a stronger stand or a likelier try.";
  if (answer.verb == Verb::Share) return "Those markers can be put to better use.";
  const Needs needs = needs_of(setting, state, state.active);
  const Split split =
      answer.verb == Verb::Suggest ? advised_split(needs, state.spendable(), answer.advice) : state.challenge.tries;
  const double chance = victory_chance(needs, split);
  if (chance == 1) return "It is certain to win the battle.";
  if (chance > 0) return fmt::format("Its chance of winning the battle at once is {}.", percent(chance));
  return "A stand that is destroyed now does no more fighting.";
}

}  // namespace

std::string Staff::reason(const State& state, const Question& question, int option) {
  const Answer& answer = question.options[option];
  if (question.topic == Stage::Challenge) return for_challenge(setting_, state, answer);
  const auto chance_against = [&](const Combat& combat) {
    return fmt::format("{} against {}", percent(prospects_.of(combat).win),
                       stand_name(setting_, combat.parties[Combat::kDefender].stand));
  };
  if (answer.verb == Verb::Attack)
    return fmt::format("Its chance is {}.",
                       chance_against(combat_opened(setting_, state, answer.piece, answer.target)));
  if (answer.verb == Verb::Done)
    return question.topic == Stage::Fight ? "No attack that is left should gain more than it risks."
                                          : "No move would be better than staying put.";
  if (answer.verb == Verb::Advance) return "The enemy is far off, and a line guards its own flanks.";
  if (answer.verb == Verb::Lose) return "It is the one that you will miss least.";
  if (question.topic == Stage::Return) return "That is where it is most needed.";
  if (answer.square == setting_.camp(enemy_of(question.seat))) return "While you hold their camp, they cannot rally.";
  if (answer.square == setting_.camp(question.seat)) return "It keeps the enemy out of your camp.";
  Appraisal appraisal(setting_, state, prospects_, Temper::Bold);
  const Stand& stand = state.stands[answer.piece];
  const Post post = appraisal.post(answer.piece, answer.square, answer.facing, stand.points - answer.value);
  if (post.target != kNone) return fmt::format("From there its chance is {}.", chance_against(post.combat));
  const int gap = appraisal.distance_to_enemy(question.seat, answer.square);
  if (gap == 1) return "Beside the enemy, it gives a friend who attacks him an advantage.";
  return gap < appraisal.distance_to_enemy(question.seat, stand.square) ? "It comes nearer to the fighting."
                                                                        : "It is harder to get at there.";
}

}  // namespace adjutant::ancients
