#pragma once

// Pieces of sentences that prompts, reports and the scene share.

#include <optional>
#include <span>
#include "core/base/percent.hpp"
#include "core/games/ancients/field/combat.hpp"
#include "core/games/ancients/field/victory.hpp"
#include "core/games/ancients/question.hpp"
#include "core/scene/report.hpp"

namespace adjutant::ancients {

inline const std::string& stand_name(const Setting& setting, int stand) { return setting.roster[stand].name; }
/// "Hastati move", "Scipio moves": a stand's name is a plural, and a general's is not.
std::string stand_does(const Setting& setting, int stand, std::string_view plural, std::string_view singular);
/// "heavy infantry"
std::string type_name(const Setting& setting, int type);
/// "the Romans' camp"
std::string owned_by(const Setting& setting, int side, std::string_view thing);
std::string facing_name(int edge);

/// "18% (8 in 45)", when the fraction is a plain one.
std::string exact_chance(double chance);
/// "60 to 40"
std::string chances_phrase(const Rules& rules, const Fighters& fighters);
/// "60 to 40: +10 for value 5 against 3."
std::string chance_working(const Rules& rules, const Fighters& fighters);
std::string casualties_phrase(int casualties);
/// "two dice, keeping the better"
std::string_view throw_phrase(Throw thrown);
/// "the move": what would be skipped at that stage.
std::string_view step_phrase(Stage stage);

/// "4 stands: 1 heavy cavalry, 1 heavy infantry and 2 others"
std::string target_phrase(const Setting& setting, const Target& target);
/// "1 heavy infantry and 2 others"
std::string needs_phrase(const Setting& setting, const Needs& needs);

/// What the weather does, to follow another sentence: " Fog: each stand has 1 point less." Empty if it does nothing.
std::string weather_cue(const Setting& setting, const State& state);
/// With its full stop, or empty.
std::string weather_effects(const Setting& setting, const Weather& weather);

/// The event in the manifest's words for that use: "log", "arrival" or "deed". Empty if it has none.
std::string tell(const Setting& setting, const Event& event, std::string_view use);

// story.cpp
/// For an event that would be told with its dice; nothing for any other. Empty where the event goes untold.
std::optional<std::string> story_sentence(const Setting& setting, const Event& event);
std::vector<std::string> story_facts(const Setting& setting, StandId id);

// motions.cpp
std::vector<Motion> motions_in(std::span<const Event> events);
bool opens_news(const Event& event);

}  // namespace adjutant::ancients
