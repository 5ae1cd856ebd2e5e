#pragma once

// The interface's structs as the plain objects of shell/js/adjutant_web.d.ts.

#include <emscripten/val.h>

#include "imgui_ui/app.hpp"

namespace adjutant::web {

ui::Input input_from_js(const emscripten::val& input);

/// Everything but the twins, which are costly and seldom change.
emscripten::val to_js(const ui::PageState& state);
emscripten::val to_js(const std::vector<ui::Twin>& twins);
emscripten::val to_js(const ui::ExportedFile& file);

}  // namespace adjutant::web
