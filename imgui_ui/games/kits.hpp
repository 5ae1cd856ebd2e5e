#pragma once

// The figures that go with each pictogram. Any game may name any of them.

#include "core/scene/piece.hpp"
#include "imgui_ui/art/kit.hpp"

namespace adjutant::ui {

/// That of most of the pieces whose pictograms tell.
Era era_of(std::span<const ScenePiece> pieces);
/// With nothing left `Usual`. A pictogram that has no figures of its own is the era's foot.
Kit kit_of(std::string_view pictogram, Era era);

}  // namespace adjutant::ui
