#include <array>
#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

void great_helm(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-0.52F, -0.9F}, {0.52F, -0.9F}, {0.72F, -0.3F}, {0.68F, 0.72F}, {0, 1}, {-0.68F, 0.72F}, {-0.72F, -0.3F}},
           ink);
  for (const float side : {-1.F, 1.F}) {
    pen.line({side * 0.1F, -0.2F}, {side * 0.6F, -0.2F}, ground, 0.17F);
    for (const float y : {0.22F, 0.5F}) {
      pen.disc({side * 0.33F, y}, 0.07F, ground);
    }
  }
}

/// A shield with a chevron, and a spear behind it.
void spear_and_shield(const Pen& pen, Colour ink, Colour ground) {
  pen.line({0.72F, 1}, {0.72F, -0.55F}, ink, 0.14F);
  pen.fill({{0.72F, -1.08F}, {0.93F, -0.6F}, {0.72F, -0.44F}, {0.51F, -0.6F}}, ink);
  pen.fill({{-0.95F, -0.66F},
            {0.35F, -0.66F},
            {0.35F, 0.1F},
            {0.14F, 0.58F},
            {-0.3F, 0.95F},
            {-0.74F, 0.58F},
            {-0.95F, 0.1F}},
           ink);
  pen.stroke({{-0.86F, 0.28F}, {-0.3F, -0.24F}, {0.26F, 0.28F}}, ground, 0.19F);
}

void longbow(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.stroke(curve({-0.2F, -1.02F}, {0.95F, 0}, {-0.2F, 1.02F}), ink, 0.19F);
  pen.stroke({{-0.2F, -1}, {-0.72F, 0}, {-0.2F, 1}}, ink, 0.07F);
  pen.line({-0.85F, 0}, {0.75F, 0}, ink, 0.11F);
  pen.fill({{1.1F, 0}, {0.68F, 0.22F}, {0.68F, -0.22F}}, ink);
}

constexpr std::array kMedievalPictograms{
    Pictogram{"great-helm", great_helm},
    Pictogram{"spear-and-shield", spear_and_shield},
    Pictogram{"longbow", longbow},
};

}  // namespace

std::span<const Pictogram> medieval_pictograms() { return kMedievalPictograms; }

}  // namespace adjutant::ui
