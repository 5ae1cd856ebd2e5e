#pragma once

// The diagrams of How to play.

#include "core/features/teaching/handbook.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// All that a topic has. `scene` gives the armies' colours.
void add_diagrams(Column& column, const teaching::Topic& topic, const Scene& scene, bool squares,
                  const std::string& id);

}  // namespace adjutant::ui
