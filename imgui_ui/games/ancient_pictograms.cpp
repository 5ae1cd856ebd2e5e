#include <array>
#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

void spear(const Pen& pen, Vec butt, Vec tip, Colour ink) {
  const Vec aim = (tip - butt).unit();
  const Vec neck = tip - aim * 0.5F;
  pen.line(butt, neck, ink, 0.15F);
  pen.fill({tip, neck + aim.normal() * 0.21F, neck - aim * 0.14F, neck - aim.normal() * 0.21F}, ink);
}

/// A round shield.
void hoplites(const Pen& pen, Colour ink, Colour ground) {
  pen.disc({}, 0.94F, ink);
  pen.ring({}, 0.72F, ground, 0.09F);
  pen.stroke({{-0.34F, 0.38F}, {0, -0.36F}, {0.34F, 0.38F}}, ground, 0.17F);
}

void pikes(const Pen& pen, Colour ink, Colour /*ground*/) {
  for (const float x : {-0.58F, 0.F, 0.58F}) {
    spear(pen, {x - 0.24F, 1}, {x + 0.24F, -1.05F}, ink);
  }
}

void swordsmen(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.fill({{0, -1.05F}, {0.25F, -0.62F}, {0.2F, 0.34F}, {-0.2F, 0.34F}, {-0.25F, -0.62F}}, ink);
  pen.line({-0.52F, 0.42F}, {0.52F, 0.42F}, ink, 0.2F);
  pen.line({0, 0.42F}, {0, 0.86F}, ink, 0.2F);
  pen.disc({0, 0.88F}, 0.19F, ink);
}

/// Crossed javelins.
void skirmishers(const Pen& pen, Colour ink, Colour /*ground*/) {
  for (const float side : {-1.F, 1.F}) {
    spear(pen, {side * -0.75F, 0.92F}, {side * 0.85F, -1}, ink);
  }
}

/// A horse in bands of armour.
void cataphracts(const Pen& pen, Colour ink, Colour ground) {
  draw_pictogram(pen, "cavalry", ink, ground);
  for (const float y : {0.14F, 0.42F, 0.7F}) {
    pen.line({-0.1F - y / 2, y}, {0.9F, y - 0.14F}, ground, 0.11F);
  }
}

void horsemen(const Pen& pen, Colour ink, Colour ground) { draw_pictogram(pen, "cavalry", ink, ground); }

/// A horseshoe.
void light_horse(const Pen& pen, Colour ink, Colour /*ground*/) {
  Path shoe = arc({0, -0.12F}, 0.62F, 0.88F * kPi, 2.12F * kPi);
  shoe.insert(shoe.begin(), {-0.4F, 0.85F});
  shoe.push_back({0.4F, 0.85F});
  pen.stroke(shoe, ink, 0.34F);
}

/// A crested helmet.
void general(const Pen& pen, Colour ink, Colour ground) {
  pen.stroke(arc({0, -0.02F}, 0.8F, 1.1F * kPi, 2.1F * kPi), ink, 0.32F);
  pen.disc({0, 0.02F}, 0.52F, ink);
  pen.fill({{-0.52F, 0}, {0.52F, 0}, {0.6F, 0.72F}, {0.08F, 0.62F}, {-0.62F, 1}}, ink);
  pen.line({-0.62F, 0.14F}, {-0.1F, 0.14F}, ground, 0.17F);
}

constexpr std::array kAncientPictograms{
    Pictogram{"hoplites", hoplites},       Pictogram{"pikes", pikes},
    Pictogram{"swordsmen", swordsmen},     Pictogram{"skirmishers", skirmishers},
    Pictogram{"cataphracts", cataphracts}, Pictogram{"horsemen", horsemen},
    Pictogram{"light-horse", light_horse}, Pictogram{"general", general},
};

}  // namespace

std::span<const Pictogram> ancient_pictograms() { return kAncientPictograms; }

}  // namespace adjutant::ui
