#pragma once

#include <concepts>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "core/engine/archive.hpp"
#include "core/engine/battle.hpp"
#include "core/engine/picker.hpp"
#include "core/engine/question.hpp"

namespace adjutant {

/// What the engine needs of a game's rules. Nothing here knows who answers.
///
/// A Setting is the rules, scenario and options: immutable and shared. A State is a plain value. `events` may be null,
/// and then a step records nothing.
template <class G>
concept GameRules = std::is_trivially_copyable_v<typename G::State> &&
                    requires(const G::Setting& setting, G::State& state, G::Question& question, const G::Answer& answer,
                             G::Event& event, std::vector<typename G::Event>* events, const G::View& view,
                             Generator& generator, int seat) {
                      { G::initial_state(setting) } -> std::same_as<typename G::State>;
                      // Runs on to the next question. At a question already, it only lists that question again.
                      G::resume(setting, state, question, events);
                      // The answer must be one of the question's options.
                      G::apply(setting, state, question, answer, events);
                      // Throws InputError, and changes nothing, when the correction makes no sense.
                      G::correct(setting, state, question, Correction{}, events);
                      // One of the options of a Dice question, with its faces.
                      { G::roll(question, generator) } -> std::same_as<typename G::Answer>;
                      // Throws InputError when an invariant is broken.
                      G::check(setting, state);
                      { G::turn(state) } -> std::same_as<int>;
                      { G::over(state) } -> std::same_as<bool>;
                      { G::winner(state) } -> std::same_as<int>;  // A side; kNone for a draw.
                      { G::side_of(setting, seat) } -> std::same_as<int>;
                      { G::side_count(setting) } -> std::same_as<int>;
                      // The only places where secrets are taken out. `seat` may be kEveryone or kNobody.
                      { G::view(setting, state, seat) } -> std::same_as<typename G::View>;
                      G::hide_secrets(event, seat);
                      // A whole state that the viewer could not tell from the true one.
                      { G::sample(setting, view, generator) } -> std::same_as<typename G::State>;
                    };

/// How a game is put into words. It sees views and filtered events only.
template <class G>
concept GameWords = requires(const G::Setting& setting, const G::View& view, const G::Question& question,
                             const G::Answer& answer, std::span<const typename G::Event> events, int depth, int cell) {
  { G::info(setting) } -> std::same_as<BattleInfo>;
  // Everything but the prompt, the news and undo; once the battle is over, the verdict too.
  requires std::same_as<decltype(G::scene(setting, view)), Scene>;
  { G::path(view, question, answer) } -> std::same_as<Path>;
  // `answer` is an option whose first `depth` picks have been made. The engine adds the choices.
  { G::prompt(setting, view, question, answer, depth) } -> std::same_as<Prompt>;
  { G::choice(setting, view, question, answer, depth) } -> std::same_as<Choice>;
  { G::explain(setting, view, question, answer, depth, cell) } -> std::same_as<Refusal>;
  { G::reports(setting, events) } -> std::same_as<std::vector<Report>>;
  { G::motions(events) } -> std::same_as<std::vector<Motion>>;
  // Whether the news starts afresh at this event.
  { G::opens_news(events[0]) } -> std::same_as<bool>;
  // A name for the answer that anyone may see.
  { G::undo_label(setting, answer) } -> std::same_as<std::string>;
};

/// Each part of a save lists its fields once, for reading and writing.
template <class G>
concept GameFormat =
    requires(Archive& archive, G::Setting& setting, G::State& state, G::Answer& answer, G::Event& event) {
      { G::topic_names() } -> std::same_as<Names>;
      // These two are given the archive's record to enter, as they must finish the job after reading it.
      G::setting_record(archive, "setting", setting);
      G::state_record(archive, "state", setting, state);
      G::fields(archive, setting, answer);
      G::fields(archive, setting, event);
    };

template <class G>
concept Game = GameRules<G> && GameWords<G> && GameFormat<G>;

/// A game whose end sets up the next, with a seed of its own.
template <class G>
concept HasSequel = requires(const G::Setting& setting, const G::State& state) {
  { G::sequel(setting, state) } -> std::same_as<typename G::Setting>;
};

/// What chance is made of in a game, for asking about an undo. A game names its own as kLuck.
template <class G>
constexpr std::string_view luck_of() {
  if constexpr (requires { G::kLuck; }) return G::kLuck;
  return "dice or cards";
}

/// The app's answer to a question of chance.
template <GameRules G>
G::Answer chance_answer(const typename G::Question& question, std::uint32_t seed) {
  Generator generator = question.key.generator(seed);
  return question.source == Source::Dice ? G::roll(question, generator) : question.draw(generator);
}

}  // namespace adjutant
