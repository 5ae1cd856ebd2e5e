// The hooks that the engine calls. With those in core/wargame/wargame.hpp and core/opponent/mind.hpp, these are all
// that a game can supply. core/games/defaults.hpp has defaults for those that it does not need.
#pragma once

#include "core/engine/apart/standing_orders.hpp"
#include "core/engine/battle.hpp"
#include "core/engine/editable_facts.hpp"
#include "core/engine/picker.hpp"
#include "core/engine/question.hpp"
#include "core/engine/setting.hpp"
#include "core/engine/state.hpp"

namespace adjutant {

/// The piece that was entered in a combat, and the one that really fought. As it stands, it changes nothing.
struct Renaming {
  int wrong = kNone;
  int right = kNone;

  [[nodiscard]] int of(int piece) const { return piece == wrong ? right : piece; }

  template <class Answer>
  [[nodiscard]] Answer in(Answer answer) const {
    answer.piece = static_cast<decltype(answer.piece)>(of(answer.piece));
    answer.target = static_cast<decltype(answer.target)>(of(answer.target));
    return answer;
  }
};

/// An answer that a refight has taken back, with the moment at which it was given.
template <class G>
struct Earlier {
  G::State state;
  G::Question question;
  G::Answer answer;
};

template <class Answer>
struct Repeat {
  Answer answer;
  bool finishes = true;  ///< Otherwise it is only a step towards the earlier answer, which is then tried again.
};

/// How some events are shown.
struct Narration {
  std::vector<Report> reports;
  std::vector<Motion> motions;
  bool opens_news = false;  ///< What was news before them no longer is.
};

/// Some of an enum's values, a bit for each.
template <class Enum>
struct EnumSet {
  std::uint64_t bits = 0;

  constexpr EnumSet() = default;
  constexpr EnumSet(Enum first, Enum last)
      : bits((2ULL << std::to_underlying(last)) - (1ULL << std::to_underlying(first))) {}
  [[nodiscard]] constexpr EnumSet with(Enum first, Enum last) const {
    EnumSet both(first, last);
    both.bits |= bits;
    return both;
  }
  [[nodiscard]] constexpr bool has(Enum value) const { return (bits >> std::to_underlying(value) & 1U) != 0; }
};

/// Nothing here knows who answers. A Setting is immutable and shared; a State is a plain value. `events` may be null,
/// and then a step records nothing.
template <class G>
concept GameRules = std::derived_from<typename G::State, GameState> && std::copyable<typename G::State> &&
                    requires(G::Setting& written, const G::Setting& setting, G::State& state, G::Question& question,
                             const G::Answer& answer, const G::Event& event, std::vector<typename G::Event>* events,
                             const G::View& view, Generator& generator, int seat) {
                      // Works out what a save does not hold. Throws InputError.
                      written.resolve();
                      { G::initial_state(setting) } -> std::same_as<typename G::State>;
                      // Runs on to the next question. At a question already, it only lists that question again.
                      G::resume(setting, state, question, events);
                      // The answer must be one of the question's options.
                      G::apply(setting, state, question, answer, events);
                      // One of the options of a Dice question, with its faces.
                      { G::roll(question, generator) } -> std::same_as<typename G::Answer>;
                      // Throws InputError when an invariant is broken.
                      G::check(setting, state);
                      // The only place where secrets are taken out. `seat` may be kEveryone or kNobody.
                      { G::view(setting, state, seat) } -> std::same_as<typename G::View>;
                      { G::view(setting, event, seat) } -> std::same_as<typename G::Event>;
                      // A whole state that the viewer could not tell from the true one.
                      { G::sample(setting, view, generator) } -> std::same_as<typename G::State>;
                    };

/// How a game is put into words. It sees views and filtered events only.
template <class G>
concept GameWords = requires(const G::Setting& setting, const G::View& view, const G::Question& question,
                             const G::Answer& answer, std::span<const typename G::Event> events, int depth, int cell) {
  { G::describe(setting) } -> std::same_as<BattleInfo>;
  // Everything but the prompt, the news and undo; once the battle is over, the verdict too.
  requires std::same_as<decltype(G::scene(setting, view)), Scene>;
  { G::path(view, question, answer) } -> std::same_as<Path>;
  // `answer` is an option whose first `depth` picks have been made. The engine adds the choices.
  { G::prompt(setting, view, question, answer, depth) } -> std::same_as<Prompt>;
  { G::choice(setting, view, question, answer, depth) } -> std::same_as<Choice>;
  { G::explain(setting, view, question, answer, depth, cell) } -> std::same_as<Refusal>;
  { G::narrate(setting, events) } -> std::same_as<Narration>;
};

/// How a battle is saved, put right and carried on.
template <class G>
concept GameRecords =
    requires(Archive& archive, const G::Setting& setting, G::State& state, G::Question& question, G::Answer& answer,
             G::Event& event, std::vector<typename G::Event>* events, EditableFacts& facts, const Earlier<G>& earlier,
             const Renaming& names, const std::vector<int>& strengths) {
      { G::kTopics } -> std::convertible_to<Names>;
      // Each part of a save lists its fields once, for reading and writing.
      G::fields(archive, setting, state);
      G::fields(archive, setting, answer);
      G::fields(archive, setting, event);
      // Listing them changes nothing, and reads only what a view holds. The battle resumes after one is set.
      G::editable_facts(setting, state, question, events, facts);
      // For a refight: what an earlier answer tells of this question. Nothing, if it no longer fits.
      {
        G::repeated(setting, state, question, earlier, names)
      } -> std::same_as<std::optional<Repeat<typename G::Answer>>>;
      // Fits a state to revised rules. Throws InputError if the battle could not survive the change.
      G::carry_over(setting, setting, state);
      // The battle that follows, for armies of these strengths if it has any. Throws InputError.
      { G::sequel(setting, state, strengths) } -> std::same_as<typename G::Setting>;
    };

/// How it is played by letter.
template <class G>
concept GameApart = requires(const G::Setting& setting, G::State& state, G::Question& question,
                             const StandingOrders& orders, Generator& generator, int seat) {
  { G::order_kinds(setting, seat) } -> std::same_as<std::vector<OrderKind>>;
  // Strikes out the options that an absent seat's orders rule out; a colonel picks among the rest. False if its
  // player must be asked.
  { G::obey(setting, std::as_const(state), orders, question) } -> std::same_as<bool>;
  // A roll that opens its seat's turn, and so belongs in that player's letter.
  { G::opens_turn(std::as_const(question)) } -> std::same_as<bool>;
  // Fits a state to a setting that has come to be played apart, or has ceased to be.
  G::deal_afresh(setting, state, generator);
};

template <class G>
concept Game = GameRules<G> && GameWords<G> && GameRecords<G> && GameApart<G>;

/// Played apart, each of its seats draws from a deck that only its own device knows. See core/games/apart_hands.hpp.
template <class G>
concept HasPrivateDecks = requires(const G::Event& event) {
  typename G::PrivateDecks;
  { G::shows_private_card(event) } -> std::same_as<bool>;
};

/// A game whose combats can be fought again. An answer with one of `kAttacks` opens one, between its `piece` and its
/// `target`. A question in `kFollowOn` follows from the answer before it, as a roll does from an attack.
template <class G>
concept HasCombats = requires(G::Answer& answer, const G::Question& question) {
  G::kAttacks.has(answer.verb);
  G::kFollowOn.has(question.topic);
  answer.piece = answer.target;
};

/// The app's answer to a question of chance.
template <GameRules G>
G::Answer chance_answer(const typename G::Question& question, std::uint32_t seed) {
  Generator generator = question.key.generator(seed);
  return question.source == Source::Dice ? G::roll(question, generator) : question.draw(generator);
}

/// Gives the line for the log. Throws InputError, and then changes nothing, unless the correction is on offer.
template <Game G>
std::string correct(const typename G::Setting& setting, typename G::State& state, typename G::Question& question,
                    const Correction& correction, std::vector<typename G::Event>* events) {
  EditableFacts facts(correction.piece, setting.options.apart);
  G::editable_facts(setting, state, question, events, facts);
  std::string told = facts.make(correction);
  G::resume(setting, state, question, events);
  return told;
}

/// What any game's `describe` starts from. `unsaid` are the ids of switches that do not matter in this battle.
template <class Setting>
BattleInfo common_info(const Setting& setting, const std::vector<std::string>& unsaid = {}) {
  auto switches = rule_layers<typename Setting::Rules>(*setting.game).switches(setting.rules);
  std::erase_if(switches, [&](const SwitchInfo& choice) { return std::ranges::contains(unsaid, choice.id); });
  const auto& scenario = setting.scenario;
  return {.manifest = setting.game,
          .scenario = scenario.id,
          .title = scenario.title,
          .briefing = scenario.briefing,
          .uneven = scenario.uneven,
          .preset = setting.preset_name,
          .switches = switch_lines(switches),
          .warnings = setting.warnings,
          .options = setting.options};
}

}  // namespace adjutant
