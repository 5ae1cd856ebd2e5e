// What survives when a combat is fought again, or the rules change.

#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {

std::optional<Repeat<Answer>> Rulebook::repeated(const Setting& /*setting*/, const State& state,
                                                 const Question& question, const Earlier<Rulebook>& earlier,
                                                 const Renaming& names) {
  const Question& asked = earlier.question;
  const Answer& answer = earlier.answer;
  if (asked.topic != question.topic || state.stack.size() != earlier.state.stack.size()) return std::nullopt;
  if (state.stack.empty()) return {{answer.verb == Verb::Attack ? names.in(answer) : answer}};
  const Frame& frame = state.stack.back();
  const Frame& then = earlier.state.stack.back();
  if (frame.at != then.at || names.of(then.roles.actor()) != frame.roles.actor()) return std::nullopt;
  if (answer.verb == Verb::Go) {
    // Somebody must look at a fact that is new, or that is remembered otherwise for the right unit.
    for (const Answer& option : question.options) {
      if (option.verb != Verb::Tell) continue;
      if (!asked.allows(option) || state.facts[option.item] != earlier.state.facts[option.item]) return std::nullopt;
    }
  }
  if (answer.verb != Verb::Roll) return {{answer.verb == Verb::Move ? names.in(answer) : answer}};
  if (question.thrown.dice != asked.thrown.dice) return std::nullopt;
  if (answer.seed != 0)
    return {{{.verb = Verb::Roll,
              .value = result_of(question.thrown, answer.seed, [](const Throw::Face&) {}),
              .seed = answer.seed}}};
  // Real dice are known only by what they came to.
  return question.thrown == asked.thrown ? std::optional(Repeat<Answer>{answer}) : std::nullopt;
}

void Rulebook::carry_over(const Setting& before, const Setting& after, State& state) {
  require_same_roster(before, after);
  require_unchanged(!before.has_map || before.rules.grid.cells == after.rules.grid.cells, "The shape of the cells");
  require_unchanged(before.rules.strength == after.rules.strength &&
                        before.rules.strength_is_losses == after.rules.strength_is_losses,
                    "Which track is a unit's strength");
  require_unchanged(before.keeps_secrets() == after.keeps_secrets(), "Whether anything is secret");
  const Rules& rules = after.rules;
  const auto fit_facts = [&](auto& values) {
    for (int place = 0; place < std::ssize(rules.facts); ++place) {
      const Fact& fact = rules.facts[place];
      if (place >= std::ssize(before.rules.facts) || values[place] < fact.lowest() || values[place] > fact.highest())
        values[place] = static_cast<std::int16_t>(fact.unless_told());
    }
  };
  fit_facts(state.facts);
  for (const auto& [profile, holder] : std::views::zip(after.profiles, state.holders)) {
    fit_facts(holder.remembered);
    for (int track = 0; track < std::ssize(rules.tracks); ++track) {
      const int value = track < std::ssize(before.rules.tracks) ? holder.tracks[track] : profile.start[track];
      holder.tracks[track] =
          static_cast<std::int16_t>(std::clamp<int>(value, rules.tracks[track].from, profile.most[track]));
    }
    // A threshold may have moved.
    holder.changed = true;
  }
  state.changed = state.unjudged = true;
}

}  // namespace adjutant::rulebook
