#include <array>
#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

void pike(const Pen& pen, Vec butt, Vec point, Colour ink) {
  const Vec aim = (point - butt).unit();
  const Vec widest = point - aim * 0.38F;
  pen.line(butt, widest, ink, 0.12F);
  pen.fill({point, widest + aim.normal() * 0.17F, point - aim * 0.58F, widest - aim.normal() * 0.17F}, ink);
}

void bust(const Pen& pen, Colour ink) {
  pen.disc({0, 0.06F}, 0.28F, ink);
  pen.fill({{-0.2F, 0.38F},
            {0.2F, 0.38F},
            {0.58F, 0.48F},
            {0.7F, 0.64F},
            {0.7F, 1},
            {-0.7F, 1},
            {-0.7F, 0.64F},
            {-0.58F, 0.48F}},
           ink);
}

/// A broad felt hat, with the middle of its brim at the origin.
void hat(const Pen& pen, Colour ink) {
  pen.fill({{-0.28F, -0.56F}, {0.24F, -0.6F}, {0.38F, 0}, {-0.38F, 0}}, ink);
  pen.stroke(curve({-0.86F, 0.14F}, {0.1F, 0.04F}, {0.84F, -0.2F}), ink, 0.17F);
}

/// A soldier in a morion, beside his pike.
void pike_and_shot(const Pen& pen, Colour ink, Colour ground) {
  const Pen man = pen.at({0.26F, 0.04F}, 0.96F);
  bust(man, ink);
  man.fill(arc({0, -0.2F}, 0.4F, kPi, 2 * kPi), ink);
  man.fill({{-0.1F, -0.5F}, {0, -0.84F}, {0.1F, -0.5F}}, ink);
  man.fill({{-0.72F, -0.42F}, {-0.36F, -0.26F}, {0.36F, -0.26F}, {0.72F, -0.42F}, {0.44F, -0.1F}, {-0.44F, -0.1F}},
           ink);
  man.line({-0.3F, -0.06F}, {0.3F, -0.06F}, ground, 0.07F);
  man.line({0.44F, 0.38F}, {-0.34F, 1.04F}, ground, 0.12F);
  pike(pen, {-0.74F, 1}, {-0.74F, -1.15F}, ink);
}

/// A soldier in a broad hat, with charges hanging from his bandolier.
void musketeers(const Pen& pen, Colour ink, Colour ground) {
  bust(pen, ink);
  hat(pen.at({0, -0.24F}, 1.12F), ink);
  pen.line({-0.32F, -0.04F}, {0.32F, -0.11F}, ground, 0.07F);
  pen.line({-0.5F, 0.42F}, {0.72F, 0.8F}, ground, 0.09F);
  for (const float x : {-0.34F, -0.04F, 0.26F}) {
    const float top = 0.66F + x * 0.31F;
    pen.line({x, top}, {x, top + 0.22F}, ground, 0.13F);
  }
}

void pikemen(const Pen& pen, Colour ink, Colour /*ground*/) {
  for (const float lean : {-1.F, 0.F, 1.F}) {
    pike(pen, {lean * 0.32F, 1}, {lean * 0.72F, lean == 0 ? -1.12F : -0.98F}, ink);
  }
}

/// A horse's head behind a breastplate.
void cuirassiers(const Pen& pen, Colour ink, Colour ground) {
  draw_pictogram(pen.at({-0.16F, -0.1F}, 0.9F), "cavalry", ink, ground);
  const Path cuirass{{-0.36F, -1},   {-0.2F, -0.76F}, {0.2F, -0.76F},  {0.36F, -1},    {0.9F, -0.84F},
                     {0.68F, -0.4F}, {0.84F, -0.1F},  {0.6F, 0.55F},   {0.86F, 1},     {-0.86F, 1},
                     {-0.6F, 0.55F}, {-0.84F, -0.1F}, {-0.68F, -0.4F}, {-0.9F, -0.84F}};
  const Pen plate = pen.at({0.52F, 0.5F}, 0.52F);
  plate.fill(smoothed(box({-1.12F, -1.24F}, {0.9F, 1}), 1), ground);
  plate.fill(box({-1.12F, 0}, {0, 1}), ground);
  plate.fill(cuirass, ink);
  plate.line({0, -0.45F}, {0, 0.5F}, ground, 0.13F);
  plate.line({-0.62F, 0.55F}, {0.62F, 0.55F}, ground, 0.13F);
}

/// A horse's head over a pistol.
void trotters(const Pen& pen, Colour ink, Colour ground) {
  draw_pictogram(pen.at({0.02F, -0.4F}, 0.7F), "cavalry", ink, ground);
  pen.fill({{-0.98F, 0.4F},
            {0.42F, 0.4F},
            {0.76F, 0.54F},
            {0.96F, 0.86F},
            {0.68F, 1},
            {0.5F, 0.74F},
            {0.2F, 0.68F},
            {-0.98F, 0.6F}},
           ink);
  pen.disc({0.83F, 0.92F}, 0.17F, ink);
  pen.stroke(arc({0.14F, 0.7F}, 0.19F, 0, kPi), ink, 0.08F);
}

/// Head, neck and barrel, facing left, for legs to be added to.
void horse_body(const Pen& pen, Colour ink) {
  pen.fill({{-1.06F, -0.1F},
            {-0.82F, -0.46F},
            {-0.76F, -0.64F},
            {-0.62F, -0.48F},
            {-0.24F, -0.08F},
            {0.5F, -0.08F},
            {0.72F, 0.06F},
            {0.72F, 0.32F},
            {0.46F, 0.44F},
            {-0.34F, 0.46F},
            {-0.56F, 0.26F},
            {-0.7F, -0.1F},
            {-0.94F, 0.04F}},
           ink);
}

/// At full stretch, sword forward.
void gallopers(const Pen& pen, Colour ink, Colour /*ground*/) {
  const Pen horse = pen.at({-0.04F, 0.14F}, 0.94F);
  horse_body(horse, ink);
  horse.stroke({{-0.36F, 0.32F}, {-0.78F, 0.42F}, {-1.06F, 0.66F}}, ink, 0.16F);
  horse.stroke({{0.5F, 0.28F}, {0.76F, 0.56F}, {1.08F, 0.7F}}, ink, 0.17F);
  horse.stroke({{0.62F, 0.04F}, {0.86F, -0.12F}, {1.1F, -0.08F}}, ink, 0.14F);
  horse.line({0.2F, 0}, {0.04F, -0.56F}, ink, 0.32F);
  horse.disc({0, -0.78F}, 0.18F, ink);
  horse.line({0.04F, -0.48F}, {-0.3F, -0.68F}, ink, 0.13F);
  horse.line({-0.3F, -0.68F}, {-0.88F, -1.14F}, ink, 0.09F);
}

/// Kneeling to fire.
void dragoons(const Pen& pen, Colour ink, Colour /*ground*/) {
  hat(pen.at({0.34F, -0.7F}, 0.58F), ink);
  pen.disc({0.32F, -0.52F}, 0.19F, ink);
  pen.fill({{0.1F, -0.3F}, {0.58F, -0.32F}, {0.66F, 0.44F}, {0.16F, 0.44F}}, ink);
  pen.line({-1.08F, -0.34F}, {0.3F, -0.22F}, ink, 0.13F);
  pen.stroke({{0.24F, -0.1F}, {-0.1F, 0.06F}, {-0.36F, -0.26F}}, ink, 0.14F);
  pen.stroke({{0.34F, 0.36F}, {-0.24F, 0.4F}, {-0.24F, 0.98F}}, ink, 0.24F);
  pen.stroke({{0.48F, 0.36F}, {0.36F, 0.87F}, {0.98F, 0.87F}}, ink, 0.23F);
}

/// The same hat on a standing horse, with the musket slung.
void mounted_dragoons(const Pen& pen, Colour ink, Colour /*ground*/) {
  const Pen horse = pen.at({0.04F, 0.1F});
  horse_body(horse, ink);
  for (const Vec leg : {Vec{-0.42F, -0.5F}, Vec{-0.22F, -0.18F}, Vec{0.4F, 0.36F}, Vec{0.62F, 0.68F}}) {
    horse.line({leg.x, 0.24F}, {leg.y, 0.92F}, ink, 0.14F);
  }
  horse.stroke({{0.64F, 0.02F}, {0.88F, 0.14F}, {0.92F, 0.56F}}, ink, 0.13F);
  horse.line({0.1F, 0}, {0.1F, -0.56F}, ink, 0.32F);
  horse.disc({0.1F, -0.68F}, 0.15F, ink);
  hat(horse.at({0.1F, -0.84F}, 0.55F), ink);
  horse.line({0.2F, -0.14F}, {0.86F, -0.8F}, ink, 0.11F);
}

void plumed_hat(const Pen& pen, Colour ink, Colour ground) {
  pen.fill({{-0.42F, -0.56F}, {0.18F, -0.56F}, {0.34F, 0.3F}, {-0.58F, 0.3F}}, ink);
  pen.stroke(curve({-1.1F, 0.22F}, {-0.12F, 0.6F}, {0.9F, 0.26F}), ink, 0.2F);
  pen.line({-0.58F, 0.16F}, {0.34F, 0.16F}, ground, 0.1F);
  pen.fill(smoothed({{0.36F, 0.14F}, {0.34F, -0.62F}, {0.8F, -0.86F}, {1.14F, -0.46F}, {0.72F, -0.42F}}, 1), ink);
}

constexpr std::array kCivilWarPictograms{
    Pictogram{"pike-and-shot", pike_and_shot},
    Pictogram{"musketeers", musketeers},
    Pictogram{"pikemen", pikemen},
    Pictogram{"cuirassiers", cuirassiers},
    Pictogram{"trotters", trotters},
    Pictogram{"gallopers", gallopers},
    Pictogram{"dragoons", dragoons},
    Pictogram{"mounted-dragoons", mounted_dragoons},
    Pictogram{"plumed-hat", plumed_hat},
};

}  // namespace

std::span<const Pictogram> civil_war_pictograms() { return kCivilWarPictograms; }

}  // namespace adjutant::ui
