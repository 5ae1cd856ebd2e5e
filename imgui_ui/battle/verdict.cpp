#include "imgui_ui/battle/verdict.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/pictograms.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/words.hpp"

namespace adjutant::ui {
namespace {

void draw_wreath(const Pen& pen, Colour gold) {
  constexpr int kLeafPairs = 8;
  constexpr float kWreathRadius = 0.76F;
  for (const float side : {-1.F, 1.F}) {
    Path stem;
    for (int pair = 0; pair <= kLeafPairs; ++pair) {
      const float angle = kPi / 2 + side * (real(pair) * 0.31F - 0.1F);
      stem.push_back(direction(angle) * kWreathRadius);
      for (const float splay : {-0.55F, 0.7F}) {
        const Vec leaf = direction(angle + side * (kPi / 2 + splay)) * 0.28F;
        const Vec belly = leaf.normal() * 0.26F;
        if (pair > 0) {
          pen.at(stem.back())
              .fill({{},
                     leaf * 0.3F + belly * 0.8F,
                     leaf * 0.6F + belly * 0.8F,
                     leaf,
                     leaf * 0.6F - belly * 0.8F,
                     leaf * 0.3F - belly * 0.8F},
                    gold.towards(kBlack, splay < 0 ? 0 : 0.18F));
        }
      }
    }
    pen.stroke(stem, gold.towards(kBlack, 0.25F), 0.03F);
  }
}

void draw_trophy(const Pen& pen, const Theme& theme, const Scene& scene, int winner, std::string_view pictogram) {
  draw_wreath(pen, theme.gold);
  if (winner == kNone) {
    draw_pictogram(pen.at({}, 0.4F), "sabres", theme.ink, theme.panel);
    return;
  }
  const Colour colour{at(scene.sides, winner).colour};
  const Pen shield = pen.at({0, -0.04F}, 0.38F);
  shield.fill(counter_shape(winner), colour);
  shield.at({}, 0.88F).outline(counter_shape(winner), kIvory.faded(0.5F), 0.04F);
  draw_pictogram(shield.at({}, 0.6F), pictogram, kIvory, colour);
}

}  // namespace

void add_trophy(Column& column, const BattleInfo& info, const Scene& scene, const TrophyCaption& caption,
                float text_size) {
  Ui& ui = column.ui();
  const float trophy = std::min({text_size * 5, column.width() * 0.3F, 140.F});
  Column words(ui, column.width() - trophy - 16);
  words.text(caption.headline, serif(text_size, ui.theme.ink), caption.id);
  words.gap(6);
  words.text(caption.detail, sans(std::max(text_size * 0.5F, 14.F), ui.theme.soft_ink), "verdict");
  column.add(std::max(trophy, words.height()), [&ui, &info, &scene, words, trophy, side = caption.side](Rect area) {
    draw_trophy(Pen(ui.canvas, area.cut_left(trophy).centre(), trophy / 2), ui.theme, scene, side,
                word_of(info, "trophy_pictogram"));
    words.draw({area.x + 16, area.centre().y - words.height() / 2});
  });
}

void add_verdict(Column& column, const BattleInfo& info, const Scene& scene, float text_size) {
  const std::string lasted =
      replaced(word_of(info, "lasted"), "{turns}", counted(scene.turn, lower_case(scene.turn_name)));
  add_trophy(
      column, info, scene,
      {.side = scene.winner, .headline = scene.prompt.question, .detail = joined({scene.prompt.help, lasted}, " ")},
      text_size);
}

}  // namespace adjutant::ui
