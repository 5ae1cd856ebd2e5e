#include "imgui_ui/battle/tumbling_dice.hpp"

#include "imgui_ui/art/dice.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {

void draw_tumbling_dice(Ui& ui, const std::vector<SceneDie>& dice, Rect fight, Rect window, float seconds) {
  constexpr int kMostShown = 12;  ///< The news has them all.
  constexpr int kMostAcross = 6;
  constexpr float kRolling = 0.55F;
  constexpr float kLeaving = 0.2F;
  const int count = std::min(count_of(dice), kMostShown);
  if (count == 0 || seconds >= kTumblingSeconds) {
    return;
  }
  const int rows = (count + kMostAcross - 1) / kMostAcross;
  const int across = (count + rows - 1) / rows;
  const float pitch = std::min(window.width / real(kMostAcross + 1), 70.F);
  const Vec size{pitch * real(across), pitch * real(rows)};
  const bool above = fight.y - window.y > window.bottom() - fight.bottom();
  const Vec wanted{fight.centre().x - size.x / 2, above ? fight.y - size.y : fight.bottom()};
  const Vec corner{std::max(std::min(wanted.x, window.right() - size.x), window.x),
                   std::max(std::min(wanted.y, window.bottom() - size.y), window.y)};
  for (int index = 0; index < count; ++index) {
    Jitter jitter({real(index), real(count)});
    const float left = 1 - std::min(seconds / (kRolling * jitter.between(0.7F, 1)), 1.F);
    const int row = index / across;
    const Vec rest = corner + Vec{real(index % across) + 0.5F, real(row) + 0.5F} * pitch + jitter.offset(3);
    const Vec thrown = Vec{-1.6F, jitter.between(-0.5F, 0.5F)} * pitch * left * left -
                       Vec{0, std::abs(std::sin(left * 2 * kPi)) * left * pitch * 0.5F};
    const float radius = pitch * 0.41F * std::min((kTumblingSeconds - seconds) / kLeaving, 1.F);
    // It shows other faces on the way, and none of them counts.
    SceneDie shown = at(dice, (index + static_cast<int>(std::ceil(left * 5))) % count_of(dice));
    shown.counts = shown.counts && left == 0;
    if (radius > 3) {
      ui.canvas.disc(rest + thrown + Vec{2, radius * 0.3F}, radius * 1.15F, kBlack.faded(0.16F));
      draw_die(ui, shown,
               Pen(ui.canvas, rest + thrown, radius).turned(jitter.between(-0.14F, 0.14F) - left * left * 7));
    }
  }
}

}  // namespace adjutant::ui
