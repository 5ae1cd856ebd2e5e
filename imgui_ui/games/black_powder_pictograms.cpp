#include <array>
#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

void tricorne(const Pen& pen, Colour ink, Colour ground) {
  pen.disc({0, 0.34F}, 0.46F, ink);
  const Path hat{{-1.02F, -0.52F}, {-0.5F, -0.48F}, {-0.3F, -0.82F}, {0.3F, -0.82F},  {0.5F, -0.48F},
                 {1.02F, -0.52F},  {0.66F, -0.02F}, {0, 0.24F},      {-0.66F, -0.02F}};
  pen.outline(hat, ground, 0.2F);
  pen.fill(hat, ink);
  pen.stroke({{-0.56F, -0.42F}, {0, -0.02F}, {0.56F, -0.42F}}, ground, 0.09F);
  pen.fill({{-0.75F, 1}, {-0.4F, 0.74F}, {0.4F, 0.74F}, {0.75F, 1}}, ink);
}

/// A grenadier's cap.
void mitre(const Pen& pen, Colour ink, Colour ground) {
  pen.disc({0, 0.52F}, 0.44F, ink);
  pen.fill({{0, -1.05F}, {0.36F, -0.6F}, {0.54F, 0.26F}, {-0.54F, 0.26F}, {-0.36F, -0.6F}}, ink);
  pen.line({-0.6F, 0.3F}, {0.6F, 0.3F}, ground, 0.1F);
  pen.ring({0, -0.24F}, 0.19F, ground, 0.1F);
}

/// Crossed muskets.
void muskets(const Pen& pen, Colour ink, Colour /*ground*/) {
  for (const float side : {-1.F, 1.F}) {
    pen.line({side * -0.4F, 0.42F}, {side * 0.88F, -0.95F}, ink, 0.15F);
    pen.fill({{side * -0.28F, 0.18F}, {side * -0.16F, 0.32F}, {side * -0.62F, 1}, {side * -0.98F, 0.68F}}, ink);
  }
}

constexpr std::array kBlackPowderPictograms{
    Pictogram{"tricorne", tricorne},
    Pictogram{"mitre", mitre},
    Pictogram{"muskets", muskets},
};

}  // namespace

std::span<const Pictogram> black_powder_pictograms() { return kBlackPowderPictograms; }

}  // namespace adjutant::ui
