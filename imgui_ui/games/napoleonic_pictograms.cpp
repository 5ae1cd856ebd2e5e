#include <array>

#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

void shoulders(const Pen& pen, Colour ink, Colour ground) {
  pen.disc({0, 0.04F}, 0.27F, ink);
  pen.fill({{-0.2F, 0.36F},
            {0.2F, 0.36F},
            {0.6F, 0.46F},
            {0.72F, 0.62F},
            {0.72F, 1},
            {-0.72F, 1},
            {-0.72F, 0.62F},
            {-0.6F, 0.46F}},
           ink);
  pen.line({-0.44F, 0.38F}, {0.34F, 1.02F}, ground, 0.11F);
  pen.line({0.44F, 0.38F}, {-0.34F, 1.02F}, ground, 0.11F);
}

void infantry(const Pen& pen, Colour ink, Colour ground) {
  shoulders(pen, ink, ground);
  pen.fill({{-0.39F, -0.72F}, {0.39F, -0.72F}, {0.3F, -0.2F}, {-0.3F, -0.2F}}, ink);
  pen.line({-0.42F, -0.17F}, {0.42F, -0.17F}, ink, 0.11F);
  pen.line({-0.3F, -0.07F}, {0.3F, -0.07F}, ground, 0.07F);
  pen.disc({0, -0.87F}, 0.15F, ink);
  pen.disc({0, -0.47F}, 0.09F, ground);
}

/// The bearskin cap.
void guard_infantry(const Pen& pen, Colour ink, Colour ground) {
  shoulders(pen, ink, ground);
  pen.fill(
      smoothed({{-0.38F, -1.06F}, {0.38F, -1.06F}, {0.54F, -0.4F}, {0.42F, -0.08F}, {-0.42F, -0.08F}, {-0.54F, -0.4F}},
               2),
      ink);
  pen.line({-0.3F, -0.05F}, {0.3F, -0.05F}, ground, 0.07F);
  pen.fill({{0, -0.68F}, {0.2F, -0.24F}, {-0.2F, -0.24F}}, ground);
  pen.fill(smoothed({{0.72F, -1.1F}, {0.8F, -0.6F}, {0.52F, -0.2F}, {0.56F, -0.7F}}, 1), ink);
}

/// The bugle horn that light troops wore as a badge.
void light_infantry(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.fill({{-0.95F, -0.12F},
            {-0.8F, -0.16F},
            {-0.58F, 0.2F},
            {-0.25F, 0.38F},
            {0.1F, 0.34F},
            {0.34F, 0.1F},
            {0.42F, -0.36F},
            {1, 0.08F},
            {0.76F, 0.34F},
            {0.5F, 0.64F},
            {0.1F, 0.8F},
            {-0.34F, 0.74F},
            {-0.72F, 0.42F}},
           ink);
  pen.line({-1.02F, -0.12F}, {-0.72F, -0.22F}, ink, 0.14F);
  pen.stroke({{-0.52F, 0.3F}, {-0.06F, -0.5F}, {0.34F, 0.2F}}, ink, 0.11F);
  pen.ring({-0.26F, -0.66F}, 0.17F, ink, 0.11F);
  pen.ring({0.14F, -0.66F}, 0.17F, ink, 0.11F);
}

void cavalry(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-0.5F, 0.95F},
            {-0.42F, 0.58F},
            {-0.14F, 0.26F},
            {-0.08F, 0.02F},
            {-0.3F, 0.1F},
            {-0.52F, 0.2F},
            {-0.66F, 0.34F},
            {-0.84F, 0.28F},
            {-0.94F, 0.08F},
            {-0.64F, -0.3F},
            {-0.46F, -0.6F},
            {-0.26F, -0.72F},
            {-0.24F, -1},
            {0, -0.78F},
            {0.28F, -0.72F},
            {0.56F, -0.48F},
            {0.74F, -0.1F},
            {0.8F, 0.4F},
            {0.78F, 0.95F}},
           ink);
  pen.disc({-0.36F, -0.36F}, 0.075F, ground);
  pen.stroke(curve({0.06F, -0.58F}, {0.6F, -0.3F}, {0.56F, 0.6F}), ground, 0.06F);
}

void heavy_cavalry(const Pen& pen, Colour ink, Colour ground) {
  cavalry(pen.at({-0.1F, -0.04F}, 0.95F), ink, ground);
  const Path shield{{-1, -1}, {1, -1}, {1, 0.2F}, {0.6F, 0.85F}, {0, 1.25F}, {-0.6F, 0.85F}, {-1, 0.2F}};
  pen.at({0.46F, 0.48F}, 0.55F).fill(shield, ground);
  pen.at({0.46F, 0.48F}, 0.41F).fill(shield, ink);
  pen.line({0.46F, 0.2F}, {0.46F, 0.8F}, ground, 0.09F);
  pen.line({0.2F, 0.42F}, {0.72F, 0.42F}, ground, 0.09F);
}

void lancers(const Pen& pen, Colour ink, Colour ground) {
  cavalry(pen.at({-0.22F, 0.2F}, 0.8F), ink, ground);
  pen.line({0.72F, 0.96F}, {0.72F, -1.05F}, ink, 0.12F);
  pen.fill({{0.72F, -1}, {0.72F, -0.52F}, {0, -0.56F}, {0.26F, -0.78F}, {0, -0.98F}}, ink);
}

void artillery(const Pen& pen, Colour ink, Colour ground) {
  const Vec hub{0, 0.3F};
  pen.fill({{-0.98F, -0.66F}, {0.52F, -0.36F}, {0.6F, -0.12F}, {0.42F, 0.06F}, {-1.04F, -0.4F}}, ink);
  pen.disc({0.68F, -0.08F}, 0.1F, ink);
  pen.fill({{0.2F, 0.1F}, {1.02F, 0.66F}, {1.02F, 0.84F}, {0.84F, 0.84F}, {0.1F, 0.42F}}, ink);
  pen.disc(hub, 0.62F, ground);
  pen.ring(hub, 0.48F, ink, 0.15F);
  for (int spoke = 0; spoke < 3; ++spoke) {
    const Vec reach = direction(real(spoke) * kPi / 3) * 0.46F;
    pen.line(hub - reach, hub + reach, ink, 0.09F);
  }
  pen.disc(hub, 0.13F, ink);
}

/// A gun under a horseshoe.
void horse_artillery(const Pen& pen, Colour ink, Colour ground) {
  artillery(pen.at({0, 0.2F}, 0.92F), ink, ground);
  pen.stroke(arc({0.5F, -0.68F}, 0.28F, kPi * 0.7F, kPi * 2.3F), ink, 0.17F);
}

/// The bicorne hat.
void leader(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-1.05F, 0.42F},
            {-0.72F, 0.08F},
            {-0.52F, -0.32F},
            {-0.28F, -0.56F},
            {0, -0.62F},
            {0.28F, -0.56F},
            {0.52F, -0.32F},
            {0.72F, 0.08F},
            {1.05F, 0.42F},
            {0.8F, 0.48F},
            {0.4F, 0.38F},
            {0, 0.34F},
            {-0.4F, 0.38F},
            {-0.8F, 0.48F}},
           ink);
  pen.ring({0.2F, -0.2F}, 0.14F, ground, 0.1F);
  pen.line({0.18F, -0.06F}, {0.1F, 0.3F}, ground, 0.09F);
}

constexpr std::array kNapoleonicPictograms{
    Pictogram{"infantry", infantry},
    Pictogram{"light-infantry", light_infantry},
    Pictogram{"guard-infantry", guard_infantry},
    Pictogram{"cavalry", cavalry},
    Pictogram{"heavy-cavalry", heavy_cavalry},
    Pictogram{"lancers", lancers},
    Pictogram{"artillery", artillery},
    Pictogram{"horse-artillery", horse_artillery},
    Pictogram{"leader", leader},
};

}  // namespace

std::span<const Pictogram> napoleonic_pictograms() { return kNapoleonicPictograms; }

}  // namespace adjutant::ui
