#include "imgui_ui/art/dice.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/art/spots.hpp"

namespace adjutant::ui {

void draw_die(Ui& ui, const SceneDie& die, Rect area) {
  draw_die(ui, die, Pen(ui.canvas, area.centre(), area.width / 2));
}

void draw_die(Ui& ui, const SceneDie& die, const Pen& pen) {
  constexpr Colour kHit{0x9E2B1A};
  constexpr Colour kFlag{0x2C5A45};
  constexpr int kCube = 6;
  static const Path kCubeFace = smoothed({{-1, -1},
                                          {-0.5F, -1},
                                          {0.5F, -1},
                                          {1, -1},
                                          {1, -0.5F},
                                          {1, 0.5F},
                                          {1, 1},
                                          {0.5F, 1},
                                          {-0.5F, 1},
                                          {-1, 1},
                                          {-1, 0.5F},
                                          {-1, -0.5F}},
                                         2);
  static const Path kRoundFace = smoothed(oval({}, 1.04F, 1.04F), 1);
  const Path& outline = die.sides > kCube ? kRoundFace : kCubeFace;
  Colour face = ui.theme.raised;
  Colour ink = ui.theme.soft_ink.towards(face, 0.35F);
  if (die.counts) {
    face = kIvory;
    ink = die.face == "flag" ? kFlag : kHit;
  }
  pen.moved({0, pen.scale() * 0.14F}).fill(outline, die.counts ? ink.towards(kBlack, 0.2F) : ui.theme.rule);
  pen.fill(outline, die.counts ? ink : ui.theme.rule);
  pen.at({}, 1 - (die.counts ? 2 : 1) / pen.scale()).fill(outline, face);
  if (die.sides == kCube) {
    draw_spots(pen.at({}, 0.96F), static_cast<int>(parse_integer(die.face).value_or(0)), ink);
  } else if (die.sides > 0) {
    ui.text.centred(pen.on_screen({}), die.face, bold(std::round(pen.scale() * (die.face.size() > 2 ? 0.8F : 1)), ink));
  } else {
    draw_pictogram(pen.at({}, 0.66F), die.face, ink, face);
  }
}

}  // namespace adjutant::ui
