#include <array>
#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

/// Under a three-cornered hat.
void soldiers(const Pen& pen, Colour ink, Colour ground) {
  pen.fill(smoothed({{-0.8F, 1.1F}, {-0.8F, 0.42F}, {0.8F, 0.42F}, {0.8F, 1.1F}}, 1), ink);
  pen.disc({0, 0.02F}, 0.33F, ink);
  pen.line({-0.5F, -0.16F}, {0.5F, -0.16F}, ground, 0.14F);
  pen.fill({{-0.92F, -0.72F},
            {-0.4F, -0.62F},
            {0, -0.98F},
            {0.4F, -0.62F},
            {0.92F, -0.72F},
            {0.5F, -0.24F},
            {-0.5F, -0.24F}},
           ink);
  pen.line({-0.42F, 0.42F}, {0.3F, 1.1F}, ground, 0.12F);
}

/// A hatchet.
void warriors(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.line({-0.62F, 0.98F}, {0.22F, -0.92F}, ink, 0.2F);
  pen.fill({{-0.22F, -0.82F},
            {0.3F, -0.62F},
            {0.98F, -0.62F},
            {0.92F, -0.14F},
            {0.62F, 0.2F},
            {0.16F, -0.3F},
            {-0.36F, -0.52F}},
           ink);
}

void archers(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.stroke(curve({-0.3F, -0.98F}, {0.85F, 0}, {-0.3F, 0.98F}), ink, 0.19F);
  pen.stroke({{-0.3F, -0.98F}, {-0.72F, 0}, {-0.3F, 0.98F}}, ink, 0.08F);
  pen.line({-0.9F, 0}, {0.7F, 0}, ink, 0.13F);
  pen.fill({{1.05F, 0}, {0.6F, 0.26F}, {0.6F, -0.26F}}, ink);
}

void riders(const Pen& pen, Colour ink, Colour ground) { draw_pictogram(pen, "cavalry", ink, ground); }

/// A great helm.
void knights(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-0.5F, -0.9F}, {0.5F, -0.9F}, {0.7F, -0.4F}, {0.7F, 0.7F}, {0, 1}, {-0.7F, 0.7F}, {-0.7F, -0.4F}}, ink);
  for (const float side : {-1.F, 1.F}) {
    pen.line({side * 0.12F, -0.2F}, {side * 0.58F, -0.2F}, ground, 0.18F);
    pen.line({side * 0.32F, 0.2F}, {side * 0.32F, 0.56F}, ground, 0.1F);
  }
}

void civilian(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.disc({0, -0.68F}, 0.3F, ink);
  pen.fill({{-0.34F, -0.32F},
            {0.34F, -0.32F},
            {0.18F, 0.1F},
            {0.52F, 0.46F},
            {0.7F, 1},
            {-0.7F, 1},
            {-0.52F, 0.46F},
            {-0.18F, 0.1F}},
           ink);
}

void wagon(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-1, -0.74F}, {-0.4F, -0.62F}, {0.4F, -0.62F}, {1, -0.74F}, {0.8F, 0.34F}, {-0.8F, 0.34F}}, ink);
  pen.line({-0.95F, -0.04F}, {0.95F, -0.04F}, ground, 0.09F);
  for (const float x : {-0.5F, 0.5F}) {
    pen.disc({x, 0.52F}, 0.44F, ground);
    pen.ring({x, 0.52F}, 0.3F, ink, 0.14F);
  }
}

void papers(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-0.7F, -0.92F}, {0.34F, -0.92F}, {0.7F, -0.56F}, {0.7F, 0.92F}, {-0.7F, 0.92F}}, ink);
  for (const float y : {-0.42F, -0.06F}) {
    pen.line({-0.44F, y}, {0.4F, y}, ground, 0.12F);
  }
  pen.disc({0.18F, 0.48F}, 0.24F, ground);
}

constexpr std::array kSkirmishPictograms{
    Pictogram{"soldiers", soldiers}, Pictogram{"warriors", warriors}, Pictogram{"archers", archers},
    Pictogram{"riders", riders},     Pictogram{"knights", knights},   Pictogram{"civilian", civilian},
    Pictogram{"wagon", wagon},       Pictogram{"papers", papers},
};

}  // namespace

std::span<const Pictogram> skirmish_pictograms() { return kSkirmishPictograms; }

}  // namespace adjutant::ui
