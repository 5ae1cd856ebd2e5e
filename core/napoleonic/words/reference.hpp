#pragma once

#include "core/napoleonic/field/position.hpp"

namespace adjutant::napoleonic {

// The rules in brief, from the same data that play uses.
std::vector<std::string> piece_facts(const Situation& now, PieceId piece);
std::string ground_effects(const Setting& setting, GroundId id);

}  // namespace adjutant::napoleonic
