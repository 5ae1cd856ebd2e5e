#pragma once

#include "core/games/command_hex/field/routes.hpp"

namespace adjutant::command_hex {

/// Where a shifted leader, or a unit called forward, may go.
FixedVector<Hex, kMaxDestinations> tactic_hexes(const Situation& now, const TacticFrame& frame);
/// What Capable Tactician may be swapped for.
FixedVector<CardId, kMaxCardKinds> recoverable_cards(const Situation& now);

}  // namespace adjutant::command_hex
