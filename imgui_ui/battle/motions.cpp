#include "imgui_ui/battle/motions.hpp"

#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kStrike = 0.28F;

float eased(float part) { return 1 - (1 - part) * (1 - part) * (1 - part); }

bool has_cells(const Motion& motion) { return motion.from != kNone && motion.to != kNone; }

}  // namespace

Vec Motions::place(int cell) const { return centre_of(at(map_.cells, cell)); }

float Motions::progress(float from, float to) const { return std::clamp((seconds_ - from) / (to - from), 0.F, 1.F); }

Vec Motions::displacement(int piece) const {
  const ScenePiece& drawn = at(scene_.pieces, piece);
  const bool has_own = std::ranges::contains(scene_.motions, piece, &Motion::piece);
  Vec total;
  for (const Motion& motion : scene_.motions) {
    if (!has_cells(motion) || motion.piece == kNone) {
      continue;
    }
    // A leader with no motion of his own rides with his unit.
    const bool carried = drawn.leader && !has_own && at(scene_.pieces, motion.piece).cell == drawn.cell;
    if (motion.piece != piece && !carried) {
      continue;
    }
    const Vec way = place(motion.to) - place(motion.from);
    if (motion.kind == Motion::Kind::Move) {
      total = total - way * (1 - eased(progress(0, kStrike)));
    } else if (motion.kind == Motion::Kind::Retreat) {
      total = total - way * (1 - eased(progress(0.15F, 0.55F)));
    } else if (motion.kind == Motion::Kind::Melee) {
      total = total + way.unit() * 0.3F * std::sin(kPi * progress(0, kStrike));
    }
  }
  return total;
}

void Motions::draw_volley(Ui& ui, const Pen& pen, const Motion& motion) const {
  const Vec from = place(motion.from);
  const Vec to = place(motion.to);
  const Vec aim = (to - from).unit();
  pen.line(between(from, to, progress(0.1F, kStrike + 0.1F)), between(from, to, progress(0, kStrike)),
           ui.theme.ink.faded(0.8F), 0.04F);
  const float drift = eased(progress(0, kSeconds));
  for (const float spread : {-0.16F, 0.F, 0.16F}) {
    pen.disc(from + aim * (0.42F + 0.25F * drift - std::abs(spread) / 2) + aim.normal() * spread, 0.08F + 0.1F * drift,
             kWhite.faded(0.9F * (1 - progress(0.1F, kSeconds))));
  }
}

void Motions::draw_loss(Ui& ui, const Pen& pen, const Motion& motion) const {
  constexpr Colour kBlood{0xB3261A};
  const float part = progress(0.15F, kSeconds);
  if (part <= 0) {
    return;
  }
  const float opacity = 1 - progress(0.7F, kSeconds);
  pen.ring(place(motion.from), 0.3F + 0.35F * eased(part), kBlood.faded(1 - part), 0.06F);
  draw_tag(ui, pen.on_screen(place(motion.from) - Vec{0, 0.2F + 0.4F * eased(part)}),
           "−" + std::to_string(motion.amount),
           bold(std::clamp(pen.scale() * 0.32F, 14.F, 30.F), kIvory.faded(opacity)), kBlood.faded(opacity));
}

void Motions::draw_effects(Ui& ui, const Pen& pen) const {
  for (const Motion& motion : scene_.motions) {
    if (seconds_ >= kSeconds || !has_cells(motion)) {
      continue;
    }
    if (motion.kind == Motion::Kind::Fire) {
      draw_volley(ui, pen, motion);
    } else if (motion.kind == Motion::Kind::Loss) {
      draw_loss(ui, pen, motion);
    }
  }
}

}  // namespace adjutant::ui
