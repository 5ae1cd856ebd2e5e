#pragma once

#include "core/engine/game.hpp"
#include "core/scene/forecast.hpp"
#include "core/wargame/setting.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

class Annals;
class FightForm;
struct Fight;

/// The hooks that a game with armies adds to those of core/engine/game.hpp.
template <class G>
concept Wargame =
    Game<G> && HasCombats<G> && std::derived_from<typename G::State, WargameState> &&
    requires(const G::Setting& setting, const G::State& state, const G::View& view, const G::Question& question,
             const G::Answer& answer, std::span<const typename G::Event> events, Annals& annals, FightForm& form,
             Fight& fight, int depth, int shares) {
      // The odds of the combat that an answer leads to, with a tap's work shared among so many.
      { G::forecast(setting, view, question, answer, depth, shares) } -> std::same_as<std::optional<Forecast>>;
      // From all of a battle's events, in order: its deeds, and whatever the scene cannot tell of its muster.
      G::history(setting, state, events, annals);
      // Asks about one fight with no set-up, and works it out.
      G::fight(form, fight);
    };

}  // namespace adjutant
