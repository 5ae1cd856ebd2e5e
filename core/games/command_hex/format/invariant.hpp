#pragma once

#include <string_view>

#include "core/base/error.hpp"
#include "core/games/command_hex/field/position.hpp"

namespace adjutant::command_hex {

inline void invariant(bool holds, std::string_view rule) { require(holds, "It breaks this rule: {}.", rule); }

/// The frames stack as the rules would stack them, and each names pieces that can play its parts.
void check_frames(const Situation& now);

}  // namespace adjutant::command_hex
