#pragma once

#include "core/games/command_hex/field/position.hpp"
#include "core/scene/reference.hpp"

namespace adjutant::command_hex {

// The rules in brief, from the same data that play uses.
// sheet.cpp
Reference reference_of(const Setting& setting);

std::vector<std::string> piece_facts(const Situation& now, PieceId piece);
std::string ground_effects(const Setting& setting, GroundId id);

}  // namespace adjutant::command_hex
