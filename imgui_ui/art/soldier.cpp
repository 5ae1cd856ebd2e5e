#include "imgui_ui/art/soldier.hpp"

#include "imgui_ui/art/hats.hpp"

namespace adjutant::ui {
namespace {

constexpr Vec kShoulder{0, -0.66F};
constexpr Vec kHip{0, -0.38F};

Colour legs_colour(const Paint& paint, const Kit& kit) {
  if (kit.hat == Kit::Hat::Feather) {
    return kBuff;
  }
  if (kit.era == Era::Ancient) {
    return kSkin;
  }
  if (kit.era == Era::Modern) {
    return paint.shade();
  }
  return kit.era >= Era::Tricorne ? kLinen : Colour{0x8A7B66};
}

void paint_legs(const Paint& paint, const Kit& kit, Pose pose) {
  const float stride = pose == Pose::Standing ? 0.06F : 0.16F;
  for (const float side : {-1.F, 1.F}) {
    const float hip = side * 0.04F;
    const float foot = side * stride;
    paint.part({{hip - 0.06F, -0.42F}, {hip + 0.06F, -0.42F}, {foot + 0.045F, -0.05F}, {foot - 0.045F, -0.05F}},
               legs_colour(paint, kit).towards(kBlack, side < 0 ? 0.14F : 0));
    paint.part({{foot - 0.05F, 0},
                {foot * 0.92F - 0.045F, -0.12F},
                {foot * 0.92F + 0.045F, -0.12F},
                {foot + 0.05F, -0.05F},
                {foot + 0.1F, 0}},
               kit.era == Era::Ancient ? kTimber : kFelt);
  }
}

void paint_torso(const Paint& paint, const Kit& kit) {
  const bool belted =
      kit.era >= Era::Tricorne && kit.era != Era::Modern && kit.hat != Kit::Hat::Feather && kit.hat != Kit::Hat::Bonnet;
  if (kit.body == Kit::Body::Foot &&
      (kit.weapon == Kit::Weapon::Rifle || (belted && kit.weapon == Kit::Weapon::Musket))) {
    paint.part(box({-0.23F, -0.72F}, {-0.1F, -0.52F}), kit.era == Era::Modern ? kBuff.towards(kIron, 0.5F) : kTimber);
  }
  const float hem = kit.hat == Kit::Hat::Bonnet ? -0.04F : (belted ? -0.38F : -0.29F);
  paint.part({{-0.12F, -0.75F},
              {0.1F, -0.75F},
              {0.15F, -0.6F},
              {0.14F, hem},
              {-0.04F, hem},
              {-0.19F, std::max(hem, -0.25F)},
              {-0.15F, -0.56F}},
             paint.coat);
  if (kit.armoured) {
    paint.pen.fill({{-0.03F, -0.74F}, {0.1F, -0.74F}, {0.155F, -0.6F}, {0.135F, -0.47F}, {-0.03F, -0.47F}}, kMetal);
  } else if (belted) {
    paint.pen.line({0.08F, -0.74F}, {-0.13F, -0.44F}, kLinen, 0.04F);
  } else {
    paint.pen.line({-0.15F, -0.45F}, {0.14F, -0.45F}, kTimber.towards(kBlack, 0.3F), 0.04F);
  }
}

/// Held at the origin, and pointing up.
void paint_weapon(const Paint& paint, Kit::Weapon weapon) {
  using enum Kit::Weapon;
  const auto shaft = [&](float below, float above) {
    paint.rod({{0, below}, {0, -above}}, kBuff.towards(kTimber, 0.45F), 0.03F);
    paint.part({{-0.035F, -above}, {0, -above - 0.14F}, {0.035F, -above}}, kMetal);
  };
  switch (weapon) {
    case Musket:
      paint.rod({{0.01F, -0.48F}, {0.01F, -0.7F}}, kMetal, 0.018F);
      [[fallthrough]];
    case Rifle:
      return paint.part({{-0.045F, 0.16F}, {-0.015F, -0.02F}, {-0.012F, -0.5F}, {0.018F, -0.5F}, {0.035F, 0.16F}},
                        kTimber);
    case Pike:
      return shaft(0.48F, 0.92F);
    case Lance:
      paint.part({{0, -0.72F}, {-0.2F, -0.7F}, {-0.13F, -0.66F}, {-0.2F, -0.61F}, {0, -0.59F}},
                 paint.coat.towards(kWhite, 0.5F));
      return shaft(0.3F, 0.72F);
    case Spear:
      return shaft(0.42F, 0.58F);
    case Javelin:
      return shaft(0.22F, 0.36F);
    case Rammer:
      paint.rod({{0, 0.46F}, {0, -0.5F}}, kBuff, 0.03F);
      return paint.part(box({-0.04F, -0.62F}, {0.04F, -0.48F}), kFelt);
    case Sword:
      paint.part({{-0.02F, -0.03F}, {-0.015F, -0.38F}, {-0.03F, -0.48F}, {0.025F, -0.38F}, {0.025F, -0.03F}}, kMetal);
      return paint.pen.line({-0.06F, -0.03F}, {0.06F, -0.03F}, kBraid, 0.03F);
    case Axe:
      paint.rod({{0, 0.08F}, {0, -0.34F}}, kTimber, 0.03F);
      return paint.part({{0, -0.33F}, {0.14F, -0.37F}, {0.14F, -0.21F}, {0, -0.26F}}, kMetal);
    case Bow:
      paint.pen.line({-0.08F, -0.4F}, {-0.08F, 0.36F}, kLinen, 0.015F);
      return paint.rod(curve({-0.08F, -0.4F}, {0.12F, 0}, {-0.08F, 0.36F}), kTimber, 0.03F);
    default:
      return;
  }
}

void paint_shield(const Paint& paint, Kit::Shield shield) {
  constexpr Vec kHeld{0.02F, -0.5F};
  if (shield == Kit::Shield::Round) {
    paint.ball(kHeld, 0.18F, kBraid.towards(kTimber, 0.2F));
    paint.pen.disc(kHeld, 0.145F, paint.coat);
  } else if (shield == Kit::Shield::Tall) {
    paint.part(smoothed(box(kHeld - Vec{0.13F, 0.24F}, kHeld + Vec{0.13F, 0.32F}), 1), paint.coat);
    paint.pen.line(kHeld - Vec{0, 0.2F}, kHeld + Vec{0, 0.28F}, kBraid, 0.025F);
  }
  paint.pen.disc(kHeld, shield == Kit::Shield::None ? 0 : 0.045F, kBraid);
}

/// From the hips up.
void paint_man(const Paint& paint, const Kit& kit, Pose pose) {
  paint_torso(paint, kit);
  const Paint head = paint.at({0.01F, -0.84F});
  head.ball({}, 0.1F, kSkin);
  paint_hat(head, kit.hat);
  const bool levelled = pose == Pose::Fighting;
  const Vec hand = levelled ? Vec{0.2F, -0.66F} : Vec{0.2F, -0.5F};
  const float angle = kit.weapon == Kit::Weapon::Bow ? 0 : (levelled ? kPi * 0.47F : 0.06F);
  paint_weapon({paint.pen.at(hand).turned(angle), paint.coat, paint.edge}, kit.weapon);
  paint.pen.stroke({kShoulder, between(kShoulder, hand, 0.4F) + Vec{0, 0.08F}, hand}, paint.shade(), 0.08F);
  paint.pen.disc(hand, 0.04F, kSkin);
  paint_shield(paint, kit.shield);
}

void paint_horse(const Paint& paint, Colour hide, Pose pose) {
  // By pose: the knee and the hoof of each leg, the far pair first.
  constexpr std::array<std::array<Vec, 8>, 3> kLegs{{
      {{{-0.33F, -0.2F},
        {-0.27F, 0},
        {0.3F, -0.2F},
        {0.32F, 0},
        {-0.44F, -0.2F},
        {-0.42F, 0},
        {0.2F, -0.2F},
        {0.2F, 0}}},
      {{{-0.26F, -0.22F},
        {-0.12F, -0.06F},
        {0.22F, -0.2F},
        {0.08F, -0.06F},
        {-0.42F, -0.2F},
        {-0.34F, 0},
        {0.4F, -0.26F},
        {0.34F, -0.1F}}},
      {{{-0.5F, -0.24F},
        {-0.62F, -0.06F},
        {0.46F, -0.3F},
        {0.52F, -0.12F},
        {-0.56F, -0.3F},
        {-0.74F, -0.2F},
        {0.5F, -0.38F},
        {0.7F, -0.28F}}},
  }};
  const std::array<Vec, 8>& legs = kLegs.at(std::to_underlying(pose));
  const Colour dark = hide.towards(kBlack, 0.55F);
  paint.rod({{-0.46F, -0.58F}, {-0.58F, -0.52F}, pose == Pose::Fighting ? Vec{-0.76F, -0.5F} : Vec{-0.6F, -0.24F}},
            dark, 0.07F);
  for (std::size_t leg = 0; leg < 4; ++leg) {
    const Vec top{leg % 2 == 0 ? -0.35F : 0.24F, -0.42F};
    paint.rod({top, legs.at(2 * leg), legs.at(2 * leg + 1)}, hide.towards(kBlack, leg < 2 ? 0.3F : 0.1F), 0.068F);
  }
  paint.part(smoothed({{-0.48F, -0.66F},
                       {-0.1F, -0.6F},
                       {0.16F, -0.66F},
                       {0.32F, -0.94F},
                       {0.46F, -0.98F},
                       {0.7F, -0.7F},
                       {0.6F, -0.6F},
                       {0.45F, -0.74F},
                       {0.4F, -0.42F},
                       {0.26F, -0.29F},
                       {-0.2F, -0.31F},
                       {-0.5F, -0.32F}},
                      1),
             hide);
  paint.pen.stroke({{0.14F, -0.66F}, {0.3F, -0.9F}, {0.41F, -0.97F}, {0.42F, -1.04F}}, dark, 0.06F);
  paint.pen.stroke({{0.58F, -0.68F}, {0.36F, -0.66F}, {0.14F, -0.72F}}, kFelt, 0.018F);
}

}  // namespace

void paint_soldier(const Paint& paint, const Kit& kit, Pose pose) {
  paint_legs(paint, kit, pose);
  paint_man(paint, kit, pose);
}

void paint_rider(const Paint& paint, const Figure& figure) {
  constexpr std::array kHides{Colour{0x8A5632}, Colour{0x4E3A2E}, Colour{0xA9703F}, Colour{0xE6E2D8}};
  constexpr float kRider = 0.92F;
  paint_horse(paint, kHides.at(static_cast<std::size_t>(figure.variant)), figure.pose);
  paint.pen.fill({{-0.28F, -0.63F}, {0.13F, -0.63F}, {0.12F, -0.4F}, {-0.33F, -0.36F}}, paint.coat);
  paint.pen.line({0.12F, -0.4F}, {-0.33F, -0.36F}, kBraid, 0.025F);
  paint.rod({{-0.05F, -0.64F}, {0.08F, -0.48F}}, legs_colour(paint, figure.kit), 0.09F);
  paint.rod({{0.08F, -0.5F}, {0.03F, -0.28F}, {0.1F, -0.26F}}, kFelt, 0.07F);
  paint_man(paint.at(Vec{-0.06F, -0.64F} - kHip * kRider, kRider), figure.kit, figure.pose);
}

}  // namespace adjutant::ui
