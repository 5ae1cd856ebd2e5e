#pragma once

// What the battle manager needs of a game with figures, beyond being a Game.

#include <cmath>

#include "core/engine/correction_menu.hpp"
#include "core/engine/game.hpp"
#include "core/engine/history.hpp"
#include "core/engine/reference.hpp"

namespace adjutant {

/// The attacker and the target, as pieces of the scene. Either may be kNone, for a head-count.
using Combatants = std::array<int, 2>;

/// What a roll is worth to the seat that made it.
struct Worth {
  std::string_view kind;  ///< As Luck::kind. Empty for a roll that is left out of the reckoning.
  int amount = 0;
};

/// The piece that was entered in a combat, and the one that really fought. As it stands, it changes nothing.
struct Renaming {
  int wrong = kNone;
  int right = kNone;
  [[nodiscard]] int of(int piece) const { return piece == wrong ? right : piece; }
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

template <class G>
concept Correctable = requires(const G::Setting& setting, const G::View& view, const G::State& state,
                               const G::Question& question, const G::Answer& answer, const Correction* subject,
                               CorrectionMenu& menu, const Earlier<G>& earlier, const Renaming& names) {
  // Adds the game's own to the first menu (no subject) or to a piece's, or fills one that it opened itself.
  // Whatever it offers, G::correct accepts. Throws InputError for a subject that makes no sense.
  G::corrections(setting, view, question, subject, menu);
  { G::stepped_down(setting, state) } -> std::same_as<bool>;

  // The rest are for fighting a combat again with another unit. First: who fights, if this answer opens one.
  { G::combatants(answer) } -> std::same_as<std::optional<Combatants>>;
  // Whether a question follows from the answer before it, as a roll does from an attack.
  { G::follows_on(question.topic) } -> std::same_as<bool>;
  { G::renamed(answer, names) } -> std::same_as<typename G::Answer>;
  // How many dice a Dice question throws; or 0 if a Dice correction cannot change that.
  { G::dice_in(question) } -> std::same_as<int>;
  // What an earlier answer tells of this question. Nothing, if it was about something else or no longer fits.
  { G::repeated(setting, state, question, earlier, names) } -> std::same_as<std::optional<Repeat<typename G::Answer>>>;
};

template <class G>
concept Assessable =
    requires(const G::Setting& setting, const G::State& state, const G::Question& question, const G::Answer& answer,
             std::span<const typename G::Event> events, const std::vector<int>& strengths) {
      { G::measures(setting) } -> std::same_as<Measures>;
      { G::muster(setting, state) } -> std::same_as<std::vector<Muster>>;
      { G::standing(setting, state) } -> std::same_as<Standing>;
      { G::nightfall(state) } -> std::same_as<bool>;
      // From all of a battle's events, in order.
      { G::deeds(setting, events) } -> std::same_as<std::vector<Deed>>;
      // Of one of a Dice question's options.
      { G::worth(question, answer) } -> std::same_as<Worth>;
      // The same field and aims for armies of these strengths, by muster. Throws InputError if a side cannot fight.
      { G::with_survivors(setting, strengths) } -> std::same_as<typename G::Setting>;
    };

/// A game whose states need more than a check when the rules change also has `carry_over(before, after, state)`.
template <class G>
concept Revisable = requires(const G::Setting& setting, const Options& options) {
  // The rules that the options make, not yet checked.
  { G::layered_rules(options) } -> std::same_as<decltype(G::Setting::rules)>;
  // The first difference between two settings that a battle could not survive, as a sentence's subject; or nothing.
  { G::unrevisable(setting, setting) } -> std::same_as<std::string>;
  // All but the troops. Its first section is the turn.
  { G::reference(setting) } -> std::same_as<Reference>;
};

template <class G>
concept Wargame = Game<G> && Correctable<G> && Assessable<G> && Revisable<G>;

/// A roll beside all that it could have been.
template <Game G>
Luck luck_in(const typename G::Question& question, const typename G::Answer& answer) {
  if constexpr (Assessable<G>) {
    const Worth worth = question.source == Source::Dice ? G::worth(question, answer) : Worth{};
    if (worth.kind.empty()) return {};
    std::array<double, 3> moments{};
    for (std::size_t option = 0; option < question.options.size(); ++option) {
      const double amount = G::worth(question, question.options[option]).amount;
      moments[0] += question.weights[option];
      moments[1] += question.weights[option] * amount;
      moments[2] += question.weights[option] * amount * amount;
    }
    const double mean = moments[1] / moments[0];
    return {.kind = std::string(worth.kind),
            .got = worth.amount,
            .mean = std::llround(mean * Luck::kScale),
            .variance = std::llround((moments[2] / moments[0] - mean * mean) * Luck::kScale)};
  }
  return {};
}

}  // namespace adjutant
