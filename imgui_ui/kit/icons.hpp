#pragma once

#include <cstdint>

#include "imgui_ui/kit/canvas.hpp"

namespace adjutant::ui {

enum class Icon : std::uint8_t {
  None,
  Menu,
  Undo,
  Back,
  Forward,
  North,
  South,
  Down,
  Close,
  Check,
  More,
  Log,
  Armies,
  Cards,
  Map,
  Table,
  Fit,
  Home,
  Export,
  Import,
  Rename,
  Correct,
  Delete,
  Info,
  Hint,
  Odds,
  Pause,
  Lab,
  Die,
  Book,
  Camera,
  ZoomIn,
  Players,
};

void draw_icon(Canvas& canvas, Icon icon, Vec centre, float size, Colour colour);

}  // namespace adjutant::ui
