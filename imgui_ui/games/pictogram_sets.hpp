#pragma once

// The pictograms of each period. Any game may name any of them.

#include <span>
#include "imgui_ui/art/pictograms.hpp"

namespace adjutant::ui {

/// Null if no set has it.
const Pictogram* find_pictogram(std::string_view name);

std::span<const Pictogram> napoleonic_pictograms();
/// The troops of the 1640s. Each has an outline of its own, because details are lost on a counter.
std::span<const Pictogram> civil_war_pictograms();
/// The men of a skirmish, and what they escort.
std::span<const Pictogram> skirmish_pictograms();
std::span<const Pictogram> ancient_pictograms();
/// The men and machines of 1939 to 1945.
std::span<const Pictogram> modern_pictograms();

/// The followers of a medieval lord.
std::span<const Pictogram> medieval_pictograms();

/// Those of the eighteenth century.
std::span<const Pictogram> black_powder_pictograms();

std::span<const Pictogram> domino_pictograms();

}  // namespace adjutant::ui
