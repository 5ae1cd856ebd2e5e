#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// What the marks on the counters mean. Of the badges, it lists those that some piece has.
void add_key_to_marks(Column& column, const Scene& scene);

}  // namespace adjutant::ui
