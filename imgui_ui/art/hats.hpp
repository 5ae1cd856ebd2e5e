#pragma once

#include "imgui_ui/art/kit.hpp"
#include "imgui_ui/art/paint.hpp"

namespace adjutant::ui {

/// The origin is the middle of the head, whose radius is 0.1.
void paint_hat(const Paint& paint, Kit::Hat hat);

}  // namespace adjutant::ui
