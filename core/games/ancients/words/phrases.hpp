#pragma once

// Pieces of sentences that prompts, reports and the scene share.

#include "core/base/percent.hpp"
#include "core/games/ancients/field/combat.hpp"
#include "core/games/ancients/field/victory.hpp"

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

}  // namespace adjutant::ancients
