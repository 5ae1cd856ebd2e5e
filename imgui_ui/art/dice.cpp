#include "imgui_ui/art/dice.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/art/spots.hpp"

namespace adjutant::ui {

void draw_die(Ui& ui, const SceneDie& die, Rect area) {
  constexpr Colour kHit{0x9E2B1A};
  constexpr Colour kFlag{0x2C5A45};
  constexpr int kCube = 6;
  const float radius = area.width * (die.sides > kCube ? 0.5F : 0.2F);
  Colour face = ui.theme.raised;
  Colour ink = ui.theme.soft_ink.towards(face, 0.35F);
  if (die.counts) {
    face = kIvory;
    ink = die.face == "flag" ? kFlag : kHit;
  }
  ui.canvas.fill(area.moved({0, area.height * 0.07F}), die.counts ? ink.towards(kBlack, 0.2F) : ui.theme.rule, radius);
  ui.canvas.fill(area, face, radius);
  ui.canvas.outline(area, die.counts ? ink : ui.theme.rule, radius, die.counts ? 2 : 1);
  if (die.sides == kCube) {
    draw_spots(Pen(ui.canvas, area.centre(), area.width * 0.48F), static_cast<int>(parse_integer(die.face).value_or(0)),
               ink);
  } else if (die.sides > 0) {
    ui.text.centred(area.centre(), die.face, bold(area.width * (die.face.size() > 2 ? 0.4F : 0.5F), ink));
  } else {
    draw_pictogram(Pen(ui.canvas, area.centre(), area.width * 0.33F), die.face, ink, face);
  }
}

}  // namespace adjutant::ui
