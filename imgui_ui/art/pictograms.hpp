#pragma once

#include <string_view>

#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

struct Pictogram {
  std::string_view name;
  void (*draw)(const Pen& pen, Colour ink, Colour ground);
};

/// A piece's pictogram or a die's face, as a silhouette from -1 to 1. Details are cut out in the ground colour.
/// An unknown name is drawn as a flag.
void draw_pictogram(const Pen& pen, std::string_view name, Colour ink, Colour ground);

}  // namespace adjutant::ui
