#pragma once

// The field as the player opposite sees it. Cells keep their numbers, so whatever draws or taps them need not know.

#include "core/scene/scene.hpp"

namespace adjutant::ui {

/// Half a turn about its middle.
SceneMap turned_round(SceneMap map);
/// The baselines and facings that go with such a map.
void turn_round(Scene& scene);

}  // namespace adjutant::ui
