#include "imgui_ui/art/dice.hpp"

#include "imgui_ui/art/pictograms.hpp"

namespace adjutant::ui {

void draw_die(Ui& ui, const SceneDie& die, Rect area) {
  constexpr Colour kHit{0x9E2B1A};
  constexpr Colour kFlag{0x2C5A45};
  const float radius = area.width * 0.2F;
  Colour face = ui.theme.raised;
  Colour ink = ui.theme.soft_ink.towards(face, 0.35F);
  if (die.counts) {
    face = kIvory;
    ink = die.face == "flag" ? kFlag : kHit;
  }
  ui.canvas.fill(area.moved({0, area.height * 0.07F}), die.counts ? ink.towards(kBlack, 0.2F) : ui.theme.rule, radius);
  ui.canvas.fill(area, face, radius);
  ui.canvas.outline(area, die.counts ? ink : ui.theme.rule, radius, die.counts ? 2 : 1);
  draw_pictogram(Pen(ui.canvas, area.centre(), area.width * 0.33F), die.face, ink, face);
}

}  // namespace adjutant::ui
