#include "imgui_ui/art/hats.hpp"

namespace adjutant::ui {
namespace {

void paint_dome(const Paint& paint, Colour colour) {
  paint.part({{-0.125F, 0.02F},
              {-0.11F, -0.09F},
              {-0.04F, -0.145F},
              {0.05F, -0.145F},
              {0.115F, -0.085F},
              {0.12F, -0.03F},
              {-0.03F, -0.03F}},
             colour);
}

void paint_brim(const Paint& paint, float reach, Colour colour) {
  paint.part({{-reach, 0}, {-0.1F, -0.065F}, {0.1F, -0.07F}, {reach, -0.04F}, {0.1F, -0.02F}}, colour);
}

void paint_plume(const Paint& paint, Vec foot, Colour colour) {
  paint.part(oval(foot - Vec{0, 0.06F}, 0.032F, 0.07F), colour);
}

void paint_helmet(const Paint& paint, Kit::Hat hat) {
  using enum Kit::Hat;
  if (hat == Crested) {
    paint.part({{-0.24F, 0.08F}, {-0.2F, -0.14F}, {-0.06F, -0.27F}, {0.13F, -0.25F}, {0.08F, -0.12F}, {-0.1F, -0.06F}},
               paint.shade());
    paint_dome(paint, kBraid.towards(kTimber, 0.2F));
  } else if (hat == Conical) {
    paint.part({{-0.12F, 0.08F}, {-0.11F, -0.07F}, {0, -0.24F}, {0.115F, -0.04F}, {-0.02F, -0.03F}}, kMetal);
  } else if (hat == GreatHelm) {
    paint.part({{-0.115F, 0.11F}, {-0.115F, -0.11F}, {0, -0.15F}, {0.115F, -0.11F}, {0.135F, 0.11F}}, kMetal);
    paint.pen.line({0.01F, -0.02F}, {0.125F, -0.02F}, kFelt, 0.035F);
    paint_plume(paint, {-0.02F, -0.14F}, paint.coat);
  } else {
    const Colour colour = hat == Steel ? paint.shade() : kMetal;
    paint_dome(paint, colour);
    paint_brim(paint, hat == Pot ? 0.16F : 0.19F, colour);
  }
}

}  // namespace

void paint_hat(const Paint& paint, Kit::Hat hat) {
  using enum Kit::Hat;
  switch (hat) {
    case Feather:
      paint_plume(paint, {-0.07F, -0.11F}, kLinen);
      return paint_dome(paint, kFelt);
    case Usual:
    case Bare:
      return paint_dome(paint, kTimber);
    case Bonnet:
      return paint_dome(paint, kLinen);
    case Plumed:
      paint.part({{0.04F, -0.16F}, {-0.12F, -0.25F}, {-0.3F, -0.12F}, {-0.12F, -0.13F}}, kLinen);
      [[fallthrough]];
    case Brimmed:
      paint.part({{-0.1F, -0.05F}, {-0.07F, -0.19F}, {0.07F, -0.19F}, {0.1F, -0.05F}}, kFelt.towards(kTimber, 0.4F));
      return paint_brim(paint, 0.22F, kFelt.towards(kTimber, 0.4F));
    case Tricorne:
      paint.part(
          {{-0.2F, -0.16F}, {-0.04F, -0.13F}, {0.03F, -0.18F}, {0.21F, -0.11F}, {0.11F, -0.03F}, {-0.12F, -0.02F}},
          kFelt);
      return paint.pen.stroke({{-0.19F, -0.15F}, {-0.03F, -0.09F}, {0.2F, -0.1F}}, kLinen, 0.022F);
    case Mitre:
      paint.part({{-0.11F, -0.02F}, {0.04F, -0.34F}, {0.11F, -0.03F}}, paint.coat);
      return paint.pen.fill({{0.02F, -0.04F}, {0.045F, -0.3F}, {0.11F, -0.04F}}, kBraid);
    case Shako:
      paint_plume(paint, {0.06F, -0.23F}, kScarlet);
      paint.part({{-0.1F, -0.02F}, {-0.12F, -0.24F}, {0.12F, -0.24F}, {0.1F, -0.07F}, {0.18F, -0.03F}}, kFelt);
      return paint.pen.disc({0.06F, -0.14F}, 0.035F, kBraid);
    case Bearskin:
      paint_plume(paint, {-0.09F, -0.26F}, kScarlet);
      return paint.part(smoothed({{-0.13F, 0.02F}, {-0.16F, -0.3F}, {0, -0.4F}, {0.16F, -0.3F}, {0.13F, -0.01F}}, 1),
                        kFelt);
    case Busby:
      paint_plume(paint, {0.04F, -0.21F}, kLinen);
      paint.part(box({-0.12F, -0.22F}, {0.12F, -0.03F}), kFelt.towards(kTimber, 0.35F));
      return paint.pen.fill({{-0.06F, -0.22F}, {0.02F, -0.22F}, {-0.08F, -0.04F}}, kScarlet);
    case Czapka:
      paint_plume(paint, {0.09F, -0.22F}, kLinen);
      paint.part({{-0.06F, -0.12F}, {-0.17F, -0.24F}, {0.17F, -0.24F}, {0.06F, -0.12F}}, kScarlet);
      return paint_dome(paint, kFelt);
    case Bicorne:
      paint_plume(paint, {0, -0.19F}, kLinen);
      paint.part({{-0.27F, 0}, {-0.1F, -0.19F}, {0, -0.22F}, {0.1F, -0.19F}, {0.27F, -0.01F}, {0, -0.05F}}, kFelt);
      return paint.pen.disc({0.02F, -0.14F}, 0.032F, kBraid);
    default:
      return paint_helmet(paint, hat);
  }
}

}  // namespace adjutant::ui
