// Why the staff would give an answer, for a hint.

#include "core/skirmish/opponent/staff.hpp"
#include "core/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {
namespace {

std::string aim_phrase(const Situation& now, Bearings& bearings, int side, Aim aim) {
  if (aim == Aim::Fetch || aim == Aim::Escort) return charge_name(now.setting, bearings.prize(now, side));
  return goal_place(now.setting, aim == Aim::Storm ? 1 - side : side);
}

}  // namespace

std::string Staff::reason(const State& state, const Question& question, int option) {
  const Situation now{setting_, state};
  const Answer& answer = question.options[option];
  if (answer.verb == Verb::Fire) return "That is where a volley should do the most harm.";
  if (answer.verb == Verb::Split) return "A small group goes faster.";
  if (answer.verb != Verb::Move && answer.verb != Verb::Attack) return "No move would be better than staying put.";
  appraisal_.look(state, question.seat, Temper::Steady);
  const Party party = movers_of(now, question, answer);
  if (answer.verb == Verb::Attack) {
    return appraisal_.melee(party, answer.target) > 0 ? "They should fell more men than they lose."
                                                      : "It is a risk, but it may drive the enemy off.";
  }
  Bearings& bearings = appraisal_.bearings();
  const Aim aim = bearings.of(now, party);
  const Cell from = now.group(party.group).cell;
  const Post post = appraisal_.post(party, aim, answer.cell);
  const std::string cover = setting_.ground(answer.cell).cover ? ", in cover." : ".";
  if (aim != Aim::Enemy &&
      bearings.way(now, question.seat, aim, answer.cell) < bearings.way(now, question.seat, aim, from)) {
    const bool there = bearings.way(now, question.seat, aim, answer.cell) == 0 && aim != Aim::Escort;
    return cat(there ? "It takes them to " : "It takes them nearer to ", aim_phrase(now, bearings, question.seat, aim),
               cover);
  }
  if (post.target != kNone)
    return cat("From there they can ", fire_word(setting_), " at ", with_the(name_of(now, post.target)), cover);
  if (post.danger < appraisal_.post(party, aim, from).danger) return cat("They are in less danger there", cover);
  return cat("They are better placed there for what comes next", cover);
}

}  // namespace adjutant::skirmish
