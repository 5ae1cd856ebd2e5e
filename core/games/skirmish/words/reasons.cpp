// Why the staff would give an answer, for a hint.

#include "core/games/skirmish/opponent/staff.hpp"
#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

std::string Staff::reason(const State& state, const Question& question, int option) {
  const Situation now{setting_, state};
  const Answer& answer = question.options[option];
  const int side = question.seat;
  if (answer.verb == Verb::Fire) return "That is where a volley should do the most harm.";
  if (answer.verb == Verb::Split) return "A small group goes faster.";
  if (answer.verb != Verb::Move && answer.verb != Verb::Attack) return "No move would be better than staying put.";
  appraisal_.look(state, side, Temper::Steady);
  const Party party = now.moving(answer.piece);
  if (answer.verb == Verb::Attack) {
    return appraisal_.melee(party, answer.target) > 0 ? "They should fell more men than they lose."
                                                      : "It is a risk, but it may drive the enemy off.";
  }
  Bearings& bearings = appraisal_.bearings();
  const Aim aim = bearings.of(now, party);
  const Cell from = now.group(party.group).cell;
  const Post post = appraisal_.post(party, aim, answer.cell);
  const bool cover = setting_.ground(answer.cell).cover;
  if (aim != Aim::Enemy && bearings.way(now, side, aim, answer.cell) < bearings.way(now, side, aim, from)) {
    const bool there = bearings.way(now, side, aim, answer.cell) == 0 && aim != Aim::Escort;
    const std::string place = aim == Aim::Fetch || aim == Aim::Escort
                                  ? charge_name(setting_, bearings.charge_sought(now, side))
                                  : goal_place(setting_, aim == Aim::Storm ? 1 - side : side);
    if (there) return format_either(cover, "It takes them to {}, in cover.", "It takes them to {}.", place);
    return format_either(cover, "It takes them nearer to {}, in cover.", "It takes them nearer to {}.", place);
  }
  if (post.target != kNone)
    return format_either(cover, "From there they can {} at {}, in cover.", "From there they can {} at {}.",
                         fire_word(setting_), with_the(name_of(now, post.target)));
  if (post.danger < appraisal_.post(party, aim, from).danger)
    return cover ? "They are in less danger there, in cover." : "They are in less danger there.";
  return cover ? "They are better placed there for what comes next, in cover."
               : "They are better placed there for what comes next.";
}

}  // namespace adjutant::skirmish
