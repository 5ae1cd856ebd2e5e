#include "imgui_ui/battle/motions.hpp"

#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/games/kits.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// When a march, a charge or a shot arrives.
constexpr float kStrike = 0.4F;
constexpr float kRetreatEnds = 0.85F;
constexpr Colour kFlash{0xFFC24A};

float eased(float part) { return 1 - (1 - part) * (1 - part) * (1 - part); }

bool has_cells(const Motion& motion) { return motion.from != kNone && motion.to != kNone && motion.piece != kNone; }

}  // namespace

bool makes_smoke(const Kit& kit) { return kit.era >= Era::PikeAndShot && kit.weapon != Kit::Weapon::Bow; }

Vec Motions::place(int cell) const { return centre_of(at(map_.cells, cell)); }

float Motions::progress(float from, float to) const { return std::clamp((seconds_ - from) / (to - from), 0.F, 1.F); }

Kit Motions::kit(int piece) const { return kit_of(at(scene_.pieces, piece).pictogram, era_of(scene_.pieces)); }

Bearing Motions::bearing(int piece) const {
  constexpr float kStepSeconds = 0.09F;
  const ScenePiece& drawn = at(scene_.pieces, piece);
  const bool has_own = std::ranges::contains(scene_.motions, piece, &Motion::piece);
  const bool stepping = static_cast<int>(seconds_ / kStepSeconds) % 2 == 0;
  Bearing bearing;
  for (const Motion& motion : scene_.motions) {
    if (seconds_ >= kSeconds || !has_cells(motion) || motion.kind == Motion::Kind::Loss) {
      continue;
    }
    // A leader with no motion of his own rides with his unit.
    const bool carried = drawn.leader && !has_own && at(scene_.pieces, motion.piece).cell == drawn.cell;
    if (motion.piece != piece && !carried) {
      continue;
    }
    const Vec way = place(motion.to) - place(motion.from);
    if (motion.kind == Motion::Kind::Move || motion.kind == Motion::Kind::Retreat) {
      const float part = motion.kind == Motion::Kind::Move ? progress(0, kStrike) : progress(kStrike, kRetreatEnds);
      bearing.displacement = bearing.displacement - way * (1 - eased(part));
      if (part > 0 && part < 1) {
        bearing = {bearing.displacement, way, stepping ? Pose::Striding : Pose::Standing};
      }
      continue;
    }
    const bool charging = motion.kind == Motion::Kind::Melee;
    const float lunge = charging ? std::sin(kPi * progress(0, 2 * kStrike)) * 0.42F : 0;
    const bool galloping = charging && seconds_ < kStrike && stepping && kit(piece).body == Kit::Body::Horse;
    bearing = {bearing.displacement + way.unit() * lunge, way, galloping ? Pose::Striding : Pose::Fighting};
  }
  return bearing;
}

void Motions::draw_volley(const Pen& pen, const Motion& motion) const {
  const Vec from = place(motion.from);
  const Vec aim = (place(motion.to) - from).unit();
  const bool guns = !kit(motion.piece).is_man();
  Jitter jitter(from);
  for (int puff = 0; puff < 7; ++puff) {
    const float delay = guns ? 0 : jitter.between(0, 0.15F);
    const float drift = eased(progress(delay, kSeconds));
    const Vec muzzle = from + aim * 0.36F + aim.normal() * real(puff - 3) * (guns ? 0.03F : 0.1F);
    const Vec centre = muzzle + aim * drift * jitter.between(0.1F, guns ? 0.7F : 0.36F) + Vec{0.1F, -0.16F} * drift;
    const float radius = 0.04F + drift * jitter.between(0.1F, guns ? 0.24F : 0.16F);
    const float opacity = seconds_ < delay ? 0 : 1 - progress(0.35F, kSeconds);
    pen.disc(centre + Vec{0.015F, 0.025F}, radius, Colour{0x8D887C}.faded(opacity * 0.5F));
    pen.disc(centre, radius, kWhite.faded(opacity * 0.88F));
    pen.line(muzzle, muzzle + aim * 0.2F, kFlash.faded(seconds_ < delay ? 0 : 1 - progress(delay, delay + 0.14F)),
             0.05F);
  }
  if (guns && seconds_ < kStrike) {
    pen.disc(between(from, place(motion.to), progress(0, kStrike)), 0.04F, kSoot);
  }
}

void Motions::draw_arrows(Ui& ui, const Pen& pen, const Motion& motion) const {
  const Vec from = place(motion.from);
  const Vec to = place(motion.to);
  for (int arrow = 0; arrow < 5 && seconds_ < kStrike + 0.15F; ++arrow) {
    const auto flown = [&](float part) {
      return between(from, to, part) + (to - from).unit().normal() * real(arrow - 2) * 0.09F -
             Vec{0, 0.5F * std::sin(kPi * part)};
    };
    const float part = progress(0.03F * real(arrow), kStrike + 0.15F);
    pen.line(flown(part), flown(part) + (flown(part + 0.01F) - flown(part)).unit() * 0.18F, ui.theme.ink, 0.02F);
  }
}

void Motions::draw_charge(Ui& ui, const Pen& pen, const Motion& motion) const {
  const Vec from = place(motion.from);
  const Vec to = place(motion.to);
  Jitter jitter(from);
  const float settled = progress(0.1F, 1.1F);
  for (int cloud = 0; cloud < 6 && kit(motion.piece).body == Kit::Body::Horse; ++cloud) {
    pen.disc(from + Vec{0, 0.16F - 0.1F * settled} + jitter.offset(0.22F), 0.05F + 0.1F * settled,
             ui.theme.map.earth.faded(0.4F * std::sin(kPi * settled)));
  }
  const float clash = progress(kStrike - 0.08F, kStrike + 0.25F);
  for (int spark = 0; spark < 8; ++spark) {
    const Vec out = direction(real(spark) * kPi / 4 + 0.3F);
    const Vec met = to - (to - from).unit() * 0.36F;
    pen.line(met + out * (0.2F * clash), met + out * (0.1F + 0.22F * clash), kFlash.faded(std::sin(kPi * clash)),
             0.035F);
  }
}

void Motions::draw_loss(Ui& ui, const Pen& pen, const Motion& motion) const {
  constexpr Colour kBlood{0xB3261A};
  const float part = progress(kStrike, kSeconds);
  const ScenePiece& piece = at(scene_.pieces, motion.piece);
  const float opacity = 1 - progress(1.2F, kSeconds);
  if (shows_troops(ui, pen.scale()) && !piece.unused) {
    Figure falling = figure_of(scene_, piece, era_of(scene_.pieces));
    falling.kit.body = Kit::Body::Foot;
    const float angle = -1.45F * eased(progress(kStrike, kRetreatEnds));
    draw_figure(ui, pen.at(place(motion.from) + Vec{0, 0.26F}, 0.44F).mirrored(piece.side % 2 == 1).turned(angle),
                falling, opacity);
  }
  if (part > 0) {
    draw_tag(ui, pen.on_screen(place(motion.from) - Vec{0, 0.2F + 0.3F * eased(part)}),
             "−" + std::to_string(motion.amount),
             bold(std::clamp(pen.scale() * 0.3F, 14.F, 28.F), kIvory.faded(opacity)), kBlood.faded(opacity));
  }
}

void Motions::draw_effects(Ui& ui, const Pen& pen) const {
  for (const Motion& motion : scene_.motions) {
    if (seconds_ >= kSeconds || !has_cells(motion)) {
      continue;
    }
    if (motion.kind == Motion::Kind::Fire) {
      makes_smoke(kit(motion.piece)) ? draw_volley(pen, motion) : draw_arrows(ui, pen, motion);
    } else if (motion.kind == Motion::Kind::Melee) {
      draw_charge(ui, pen, motion);
    } else if (motion.kind == Motion::Kind::Loss) {
      draw_loss(ui, pen, motion);
    }
  }
}

}  // namespace adjutant::ui
