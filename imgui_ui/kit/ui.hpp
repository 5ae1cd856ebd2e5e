#pragma once

#include <map>
#include <string>

#include "imgui_ui/kit/canvas.hpp"
#include "imgui_ui/kit/controls.hpp"
#include "imgui_ui/kit/lettering.hpp"
#include "imgui_ui/kit/shape_cache.hpp"
#include "imgui_ui/kit/theme.hpp"

namespace adjutant::ui {

struct ScrollPosition {
  float offset = 0;
  int version = -1;
  std::string suggested;  ///< The id of the last suggestion that was brought into view.
};

/// What every widget draws with. It lasts as long as the app, so actions may refer to it.
struct Ui {
  explicit Ui(const Host& host) : text(host, canvas), controls(canvas) {}

  Canvas canvas;
  Lettering text;
  Controls controls;
  Theme theme;
  ShapeCache shapes;
  std::map<std::string, ScrollPosition> scrolls;
  double seconds = 0;
  bool reduced_motion = false;
  bool counters_only = false;  ///< However near the map is seen.
  bool animating = false;      ///< Set by whatever needs another frame.
  bool moved_itself = false;   ///< Some controls will be elsewhere in the next frame.
  /// See PageState::unseen.
  bool unseen = false;

  /// A phone held upright.
  [[nodiscard]] bool narrow() const { return canvas.screen().width < 600; }
};

}  // namespace adjutant::ui
