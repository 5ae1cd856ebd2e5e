#pragma once

// One little figure, seen from the side and facing right. It stands on the pen's origin, and a man is 1 tall.

#include "imgui_ui/art/kit.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

enum class Pose : std::uint8_t {
  Standing,
  Striding,
  Fighting,  ///< With its weapon levelled. A horse is at the gallop.
};

struct Figure {
  Kit kit;
  Colour coat;
  Pose pose = Pose::Standing;
  int variant = 0;  ///< Picks a horse's colour. A leader's, the grey, is kLeadersHorse.

  static constexpr int kLeadersHorse = 3;
};

void draw_figure(Ui& ui, const Pen& pen, const Figure& figure, float opacity = 1);
/// A flag on its pole, with the shape of the side's counters on it.
void draw_colours(Ui& ui, const Pen& pen, const Figure& bearer, int side, float opacity = 1);

}  // namespace adjutant::ui
