#pragma once

#include "imgui_ui/art/figure.hpp"
#include "imgui_ui/art/paint.hpp"

namespace adjutant::ui {

void paint_soldier(const Paint& paint, const Kit& kit, Pose pose);
void paint_rider(const Paint& paint, const Figure& figure);

}  // namespace adjutant::ui
