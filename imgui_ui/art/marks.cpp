#include "imgui_ui/art/marks.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "imgui_ui/kit/icons.hpp"

namespace adjutant::ui {
namespace {

constexpr Colour kSteel{0xC5D3DC};
constexpr Colour kFlame{0xFF9440};

void draw_roundel(const Pen& pen, Colour face) {
  pen.disc({}, 1.12F, kSoot.faded(0.85F));
  pen.disc({}, 0.98F, face);
}

/// A puff of smoke. It is the commonest badge, so it alone is not round.
void draw_unloaded(const Pen& pen) {
  for (const bool edge : {true, false}) {
    const auto puff = [&](Vec centre, float radius) {
      pen.disc(centre, radius + (edge ? 0.16F : 0), edge ? kSoot : kWhite);
    };
    puff({-0.66F, 0.24F}, 0.48F);
    puff({-0.08F, -0.28F}, 0.62F);
    puff({0.64F, 0.16F}, 0.54F);
    puff({0, 0.32F}, 0.48F);
  }
}

void draw_veteran(const Pen& pen) {
  draw_roundel(pen, kSoot);
  pen.ring({}, 0.98F, kBraid, 0.12F);
  for (const float y : {-0.46F, 0.1F}) {
    pen.stroke({{-0.52F, y + 0.42F}, {0, y}, {0.52F, y + 0.42F}}, kBraid, 0.26F);
  }
}

void draw_rash(const Pen& pen) {
  draw_roundel(pen, kFlame);
  pen.fill({{0.34F, -0.86F}, {0.14F, -0.16F}, {0.54F, -0.16F}, {-0.34F, 0.86F}, {-0.14F, 0.16F}, {-0.54F, 0.16F}},
           kSoot);
}

void draw_pike_heavy(const Pen& pen) {
  draw_roundel(pen, kSteel);
  for (const float x : {-0.34F, 0.34F}) {
    pen.fill({{x, -0.76F}, {x + 0.3F, 0}, {x - 0.3F, 0}}, kSoot);
    pen.line({x, -0.1F}, {x, 0.7F}, kSoot, 0.18F);
  }
}

void draw_routed(const Pen& pen) {
  draw_roundel(pen, kFlame);
  pen.line({-0.36F, -0.66F}, {-0.36F, 0.7F}, kSoot, 0.16F);
  pen.fill(box({-0.36F, -0.6F}, {0.56F, 0.1F}), kWhite);
}

}  // namespace

void draw_badge_mark(Ui& ui, const Pen& pen, const std::string& badge) {
  if (badge == "unloaded") {
    draw_unloaded(pen);
  } else if (badge == "routed") {
    draw_routed(pen);
  } else if (badge == "ready") {
    draw_roundel(pen, kBraid);
    draw_icon(ui.canvas, Icon::Check, pen.on_screen({}), pen.scale() * 1.5F, kSoot);
  } else if (badge == "veteran" || badge == "officer") {
    draw_veteran(pen);
  } else if (badge == "rash") {
    draw_rash(pen);
  } else if (badge == "pike-heavy") {
    draw_pike_heavy(pen);
  } else {
    draw_roundel(pen, kIvory);
    ui.text.centred(pen.on_screen({}), capitalised(first_letter(badge)), bold(pen.scale() * 1.6F, kSoot));
  }
}

bool comes_and_goes(const std::string& badge) { return badge == "unloaded" || badge == "routed" || badge == "ready"; }

void draw_order_mark(Ui& ui, const Pen& pen, bool spent) {
  draw_roundel(pen, spent ? Colour{0xCFC8B8} : kBraid);
  draw_icon(ui.canvas, spent ? Icon::Check : Icon::Forward, pen.on_screen({}), pen.scale() * 1.5F, kSoot);
}

void draw_square_mark(const Pen& pen) {
  pen.fill(box({-1, -1}, {1, 1}), kSoot);
  pen.outline(box({-0.58F, -0.58F}, {0.58F, 0.58F}), kIvory, 0.36F);
}

void draw_stand_mark(const Pen& pen) {
  constexpr int kCorners = 16;
  Path hedgehog;
  for (int corner = 0; corner < kCorners; ++corner) {
    hedgehog.push_back(direction(real(corner) * 2 * kPi / kCorners) * (corner % 2 == 0 ? 1.12F : 0.42F));
  }
  pen.disc({}, 1.2F, kSoot);
  pen.fill(hedgehog, kIvory);
  pen.disc({}, 0.2F, kSoot);
}

float figure_mark_width(const std::string& figure) {
  constexpr float kDigitWidth = 0.76F;
  return figure.size() <= 2 ? 2 : 0.6F + kDigitWidth * real(figure.size());
}

void draw_figure_mark(Ui& ui, const Pen& pen, const std::string& figure) {
  const Rect plate = Rect::around(pen.on_screen({}), figure_mark_width(figure) * pen.scale(), 2 * pen.scale());
  const float rim = 0.06F * pen.scale();
  ui.canvas.fill(plate.inset(-rim), kSoot.faded(0.6F), pen.scale() + rim);
  ui.canvas.fill(plate, kIvory, pen.scale());
  ui.text.centred(pen.on_screen({}), figure, bold(pen.scale() * (figure.size() > 1 ? 1.35F : 1.7F), kSoot));
}

void draw_facing_mark(const Pen& pen, Vec ahead) {
  const Path point{ahead * 1.42F, ahead * 0.98F + ahead.normal() * 0.5F, ahead * 0.98F - ahead.normal() * 0.5F};
  pen.outline(point, kSoot, 0.14F);
  pen.fill(point, kBraid);
}

void draw_arrow(const Pen& pen, Vec from, Vec to, Colour colour) {
  const Vec aim = (to - from).unit();
  const Vec tail = from + aim * 0.34F;
  const Vec tip = to - aim * 0.3F;
  const Vec neck = tip - aim * 0.22F;
  const Vec side = aim.normal();
  const Path arrow{tail + side * 0.03F, neck + side * 0.055F, neck + side * 0.15F, tip,
                   neck - side * 0.15F, neck - side * 0.055F, tail - side * 0.03F};
  pen.outline(arrow, kIvory, 0.05F);
  pen.fill(arrow, colour.towards(kBlack, 0.15F));
}

Path block_shape(Rect area, bool pike) {
  if (!pike) {
    return box(area.top_left(), {area.right(), area.bottom()});
  }
  const Rect head = area.inset(area.width * -0.1F, 0);
  return {{head.centre().x, head.y - head.height * 0.3F}, {head.right(), head.bottom()}, {head.x, head.bottom()}};
}

}  // namespace adjutant::ui
