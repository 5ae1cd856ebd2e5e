#include <array>
#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

/// A steel helmet over a rifle.
void rifleman(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.fill(arc({0, -0.22F}, 0.6F, kPi, 2 * kPi), ink);
  pen.line({-0.92F, -0.14F}, {0.92F, -0.14F}, ink, 0.17F);
  pen.fill({{-1, 0.5F}, {-0.4F, 0.42F}, {0.6F, 0.38F}, {0.6F, 0.58F}, {-0.35F, 0.64F}, {-0.95F, 0.92F}}, ink);
  pen.line({0.5F, 0.44F}, {1.05F, 0.44F}, ink, 0.11F);
}

void machine_gun(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.fill(box({-0.85F, -0.6F}, {-0.1F, -0.12F}), ink);
  pen.line({-0.2F, -0.36F}, {0.7F, -0.36F}, ink, 0.32F);
  pen.line({0.6F, -0.36F}, {1.05F, -0.36F}, ink, 0.12F);
  pen.line({-1, -0.62F}, {-1, -0.1F}, ink, 0.13F);
  for (const float foot : {-0.92F, -0.2F, 0.6F}) {
    pen.line({-0.25F, -0.14F}, {foot, 0.82F}, ink, 0.15F);
  }
}

void wheel(const Pen& pen, Vec centre, float radius, Colour ink, Colour ground) {
  pen.disc(centre, radius + 0.08F, ground);
  pen.disc(centre, radius, ink);
  pen.disc(centre, radius * 0.35F, ground);
}

void anti_tank_gun(const Pen& pen, Colour ink, Colour ground) {
  pen.line({-0.45F, -0.22F}, {1.05F, -0.42F}, ink, 0.15F);
  pen.line({0.86F, -0.4F}, {1.08F, -0.43F}, ink, 0.27F);
  pen.line({-0.22F, -0.78F}, {0.14F, 0.2F}, ink, 0.2F);
  pen.line({-0.1F, 0.3F}, {-1.05F, 0.74F}, ink, 0.17F);
  wheel(pen, {0.02F, 0.42F}, 0.38F, ink, ground);
}

void armoured_car(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-1, 0.35F}, {-0.85F, -0.18F}, {0.4F, -0.18F}, {1, 0.1F}, {1, 0.35F}}, ink);
  pen.fill({{-0.52F, -0.26F}, {-0.4F, -0.72F}, {0.1F, -0.72F}, {0.24F, -0.26F}}, ink);
  pen.line({0.1F, -0.5F}, {0.68F, -0.5F}, ink, 0.11F);
  for (const float x : {-0.54F, 0.56F}) {
    wheel(pen, {x, 0.46F}, 0.32F, ink, ground);
  }
}

void tank(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-0.56F, -0.2F}, {-0.46F, -0.62F}, {0.14F, -0.62F}, {0.32F, -0.2F}}, ink);
  pen.line({0.1F, -0.44F}, {1.08F, -0.5F}, ink, 0.13F);
  pen.fill({{-0.95F, -0.12F}, {0.7F, -0.12F}, {1.05F, 0.24F}, {0.72F, 0.7F}, {-0.76F, 0.7F}, {-1.05F, 0.26F}}, ink);
  for (const float x : {-0.62F, -0.21F, 0.2F, 0.61F}) {
    pen.disc({x, 0.4F}, 0.14F, ground);
  }
}

constexpr std::array kModernPictograms{
    Pictogram{"rifleman", rifleman},
    Pictogram{"machine-gun", machine_gun},
    Pictogram{"anti-tank-gun", anti_tank_gun},
    Pictogram{"armoured-car", armoured_car},
    Pictogram{"tank", tank},
};

}  // namespace

std::span<const Pictogram> modern_pictograms() { return kModernPictograms; }

}  // namespace adjutant::ui
