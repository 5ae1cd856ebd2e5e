// The odds of a combat, by the arithmetic that play uses.

#include "core/scene/forecast.hpp"

#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/phrases.hpp"

namespace adjutant::ancients {

std::optional<Forecast> Ancients::forecast(const Setting& setting, const View& view, const Question& /*question*/,
                                           const Answer& answer, int depth, int /*shares*/) {
  const bool aimed = answer.verb == Verb::Attack && view.on_map && depth > 0;
  if (!aimed && answer.verb != Verb::Fight) return std::nullopt;
  const Combat combat = aimed ? combat_opened(setting, view, answer.piece, answer.target) : view.combat;
  const Fighters fighters = fighters_of(setting, combat);
  const double win = win_chance(setting.rules, fighters);
  Forecast forecast{.losses = "Markers taken",
                    .retreat = "Beaten",
                    .assumptions = {"A tie is rolled again. The beaten stand goes to the rally zone."}};
  for (int party = 0; party < 2; ++party) {
    const StandId stand = combat.parties[party].stand;
    Forecast::Party& odds = forecast.parties[party];
    odds = {.name = stand_name(setting, stand),
            .side = setting.side(stand),
            .retreat = party == Combat::kAttacker ? 1 - win : win};
    for (const double faces : casualty_faces(setting.rules, fighters, 1 - party)) odds.losses.push_back(faces / kD100);
  }
  if (view.next_throw != Throw::Single)
    forecast.assumptions.emplace_back("The second die of the next roll is not counted.");
  return forecast;
}

}  // namespace adjutant::ancients
