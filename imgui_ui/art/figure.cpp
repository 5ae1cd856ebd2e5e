#include "imgui_ui/art/figure.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/art/soldier.hpp"

namespace adjutant::ui {
namespace {

void paint_spoked_wheel(const Paint& paint, Vec hub, float radius) {
  paint.pen.ring(hub, radius, paint.edge, 0.1F);
  for (int spoke = 0; spoke < 4; ++spoke) {
    const Vec reach = direction(real(spoke) * kPi / 4 + 0.3F) * radius;
    paint.pen.line(hub - reach, hub + reach, kBuff, 0.035F);
  }
  paint.pen.ring(hub, radius, kTimber, 0.06F);
  paint.ball(hub, 0.05F, kIron);
}

void paint_tyre(const Paint& paint, Vec hub, float radius) {
  paint.ball(hub, radius, kFelt);
  paint.pen.disc(hub, radius * 0.5F, paint.coat);
}

void paint_gun(const Paint& paint, Era era) {
  paint.part({{0.14F, -0.5F}, {0.14F, -0.3F}, {-0.62F, 0}, {-0.74F, 0}, {-0.7F, -0.1F}}, paint.coat);
  if (era == Era::Modern) {
    paint.rod({{-0.2F, -0.46F}, {0.9F, -0.5F}}, kIron, 0.06F);
    paint.part({{0.04F, -0.72F}, {0.12F, -0.72F}, {0.3F, -0.2F}, {0.2F, -0.2F}}, paint.coat);
    paint_tyre(paint, {0.04F, -0.2F}, 0.2F);
    return;
  }
  const Colour bronze = kBraid.towards(kTimber, 0.3F);
  paint.ball({-0.29F, -0.52F}, 0.04F, bronze);
  paint.part({{-0.24F, -0.61F}, {0.62F, -0.66F}, {0.7F, -0.69F}, {0.71F, -0.53F}, {0.62F, -0.55F}, {-0.23F, -0.43F}},
             bronze);
  paint_spoked_wheel(paint, {0.1F, -0.3F}, 0.27F);
}

void paint_machine_gun(const Paint& paint) {
  paint.rod({{-0.2F, 0}, {0.1F, -0.32F}, {0.36F, 0}}, kIron, 0.04F);
  paint.rod({{0.4F, -0.4F}, {0.7F, -0.41F}}, kFelt, 0.035F);
  paint.part(box({-0.16F, -0.46F}, {0.48F, -0.34F}), kIron);
  paint.part(box({0.4F, -0.16F}, {0.62F, 0}), paint.shade());
}

void paint_armour(const Paint& paint, bool tracked) {
  paint.rod({{0.2F, -0.74F}, {tracked ? 0.98F : 0.66F, -0.76F}}, kIron, 0.06F);
  paint.part({{-0.34F, -0.56F}, {-0.28F, -0.88F}, {0.16F, -0.88F}, {0.3F, -0.56F}}, paint.coat.towards(kWhite, 0.12F));
  paint.part({{-0.82F, -0.2F}, {-0.76F, -0.56F}, {0.44F, -0.58F}, {0.84F, -0.38F}, {0.8F, -0.2F}}, paint.coat);
  paint.pen.ring({-0.04F, -0.72F}, 0.07F, kLinen, 0.025F);
  if (tracked) {
    paint.part(smoothed({{-0.92F, -0.34F}, {0.92F, -0.34F}, {0.74F, 0.02F}, {-0.74F, 0.02F}}, 1), kFelt);
  }
  for (const float x : tracked ? std::vector{-0.56F, -0.28F, 0.F, 0.28F, 0.56F} : std::vector{-0.48F, 0.48F}) {
    paint_tyre(paint, {x, tracked ? -0.16F : -0.21F}, tracked ? 0.13F : 0.21F);
  }
}

void paint_wagon(const Paint& paint) {
  paint.part(smoothed({{-0.62F, -0.3F}, {-0.78F, -1.04F}, {0, -0.96F}, {0.78F, -1.04F}, {0.62F, -0.3F}}, 1), kLinen);
  paint.part({{-0.7F, -0.54F}, {0.7F, -0.54F}, {0.62F, -0.28F}, {-0.62F, -0.28F}}, paint.coat);
  paint_spoked_wheel(paint, {-0.38F, -0.26F}, 0.23F);
  paint_spoked_wheel(paint, {0.4F, -0.22F}, 0.19F);
}

void paint_figure(const Paint& paint, const Figure& figure) {
  using enum Kit::Body;
  switch (figure.kit.body) {
    case Foot:
      return paint_soldier(paint, figure.kit, figure.pose);
    case Horse:
      return paint_rider(paint, figure);
    case Gun:
      return paint_gun(paint, figure.kit.era);
    case MachineGun:
      return paint_machine_gun(paint);
    case Car:
    case Tank:
      return paint_armour(paint, figure.kit.body == Tank);
    case Wagon:
      return paint_wagon(paint);
    case Thing:
      paint.part(box({-0.3F, -0.76F}, {0.3F, 0}), paint.coat);
      return draw_pictogram(paint.pen.at({0, -0.38F}, 0.34F), "papers", kLinen, paint.coat);
  }
}

Paint paint_for(const Ui& ui, const Pen& pen, Colour coat) {
  return ui.theme.dark ? Paint{pen, coat.towards(kWhite, 0.16F), Colour{0xD8CDB4}.faded(0.75F)}
                       : Paint{pen, coat.towards(kWhite, 0.04F), kSoot.faded(0.85F)};
}

}  // namespace

void draw_figure(Ui& ui, const Pen& pen, const Figure& figure, float opacity) {
  const auto& [kit, coat, pose, variant] = figure;
  const auto number = [](auto value) { return static_cast<int>(value); };
  Digest digest;
  digest.add("figure").add(coat.rgb).add({number(kit.era), number(kit.body), number(kit.hat), number(kit.weapon),
                                          number(kit.shield), number(kit.armoured), number(pose), variant,
                                          number(ui.theme.dark)});
  ui.shapes.draw(pen, digest, [&](const Pen& own) { paint_figure(paint_for(ui, own, figure.coat), figure); }, opacity);
}

void draw_colours(Ui& ui, const Pen& pen, const Figure& bearer, int side, float opacity) {
  const bool hanging = bearer.kit.era == Era::Ancient;
  const auto picture = [&](const Pen& own) {
    const Paint paint = paint_for(ui, own, bearer.coat);
    paint.rod({{0, -0.2F}, {0, -1.6F}}, kTimber, 0.03F);
    paint.ball({0, -1.63F}, 0.04F, kBraid);
    const Path flying{{0, -1.57F},      {-0.18F, -1.6F},  {-0.36F, -1.54F}, {-0.54F, -1.56F},
                      {-0.52F, -1.17F}, {-0.35F, -1.15F}, {-0.18F, -1.21F}, {0, -1.18F}};
    paint.part(hanging ? box({-0.19F, -1.54F}, {0.19F, -1.16F}) : flying, paint.coat);
    own.at({hanging ? 0 : -0.26F, -1.38F}, 0.085F).fill(counter_shape(side), kBraid);
  };
  ui.shapes.draw(pen, Digest().add("colours").add(bearer.coat.rgb).add({side, hanging ? 1 : 0, ui.theme.dark ? 1 : 0}),
                 picture, opacity);
}

}  // namespace adjutant::ui
