#pragma once

#include "core/engine/scene.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// The winner's colours in a laurel wreath, beside the result.
void add_verdict(Column& column, const Scene& scene, float text_size);

}  // namespace adjutant::ui
