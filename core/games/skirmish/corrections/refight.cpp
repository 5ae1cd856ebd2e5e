// What the engine needs to fight a combat again with another group.

#include "core/games/skirmish/field/situation.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

/// The app's faces are counted afresh. Real dice are known only by their totals, so the same faces must count.
std::optional<Repeat<Answer>> repeated_throw(const Throw& dice, const Earlier<Skirmish>& earlier) {
  const Throw& thrown = earlier.question.dice;
  const std::uint32_t cast = earlier.answer.cast;
  if (cast == 0 ? dice != thrown : dice.men != thrown.men) return std::nullopt;
  if (cast == 0) return {{earlier.answer}};
  Generator faces(cast);
  return {{{.verb = Verb::Roll, .tally = dice.roll(faces, nullptr), .cast = cast}}};
}

/// A pick on the way to a fight like one that was rolled for, however that one was entered.
Answer pick_towards(const Situation& then, const Action& action, const Question& question) {
  const Action& fought = then.state.action;
  const std::array counts{Answer{.verb = Verb::SetOurs, .men = fought.parties[0].men},
                          Answer{.verb = Verb::SetTheirs, .men = fought.parties[1].men}};
  if (question.topic != Topic::Circumstances) return counts[question.topic == Topic::Attackers ? 0 : 1];
  for (int party = 0; party < 2; ++party) {
    const bool differs = action.parties[party].men != fought.parties[party].men;
    if (differs && question.allows(counts[party]) && !then.is_whole(fought.parties[party])) return counts[party];
  }
  return {.verb = Verb::Fight, .flank = fought.flank, .cover = fought.cover};
}

}  // namespace

std::optional<Repeat<Answer>> Skirmish::repeated(const Setting& setting, const State& state, const Question& question,
                                                 const Earlier<Skirmish>& earlier, const Renaming& names) {
  if (kAttacks.has(earlier.answer.verb)) {
    const Answer attack = names.in(earlier.answer);
    if (attack.verb != Verb::Again) return {{attack}};
    return {{{.verb = Verb::Fire,
              .piece = attack.piece,
              .target = attack.target,
              .men = attack.piece == kNone ? attack.men : small(0)}}};
  }
  const Topic asked = earlier.question.topic;
  if (question.topic >= Topic::Attackers && question.topic <= Topic::Circumstances) {
    if (asked != Topic::Hits && asked != Topic::Melee) return std::nullopt;
    return {{.answer = pick_towards({setting, earlier.state}, state.action, question), .finishes = false}};
  }
  if (asked != question.topic) return std::nullopt;
  if (asked == Topic::Rally && earlier.state.action.parties[0].group != state.action.parties[0].group)
    return std::nullopt;
  return question.source == Source::Dice ? repeated_throw(question.dice, earlier) : Repeat<Answer>{earlier.answer};
}

}  // namespace adjutant::skirmish
