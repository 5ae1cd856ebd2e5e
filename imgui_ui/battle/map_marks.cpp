#include "imgui_ui/battle/map_marks.hpp"

#include <cctype>

#include "core/base/text.hpp"
#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/art/troops.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr Colour kOffered{0xFFD552};

Pen pen_at_cell(AppState& app, const Pen& pen, int cell) {
  return pen.at(centre_of(at(app.battle().map_in_play()->cells, cell)));
}

void draw_corners(const Pen& pen, const Tiling& tiling, Colour colour) {
  for (int edge = 0; edge < tiling.edges; ++edge) {
    const Vec point = tiling.corner(edge) * 0.9F;
    pen.stroke({between(point, tiling.corner(edge - 1) * 0.9F, 0.28F), point,
                between(point, tiling.corner(edge + 1) * 0.9F, 0.28F)},
               colour, 0.04F);
  }
}

void mark_offered_hex(const Theme& theme, const Pen& pen, const Tiling& tiling, const Choice& choice, bool correcting) {
  // Nearly every hex may be on offer, and the ground must still show.
  if (correcting) {
    pen.fill(tiling.outline(0.94F), theme.gold.faded(choice.kind == Choice::Kind::Cell ? 0.14F : 0.4F));
    pen.outline(tiling.outline(0.94F), choice.current ? theme.ink : theme.gold.faded(0.7F),
                choice.current ? 0.06F : 0.025F);
    return;
  }
  if (choice.switches) {
    pen.outline(tiling.outline(0.94F), theme.gold.faded(0.8F), 0.025F);
    return;
  }
  if (choice.lesser) {
    pen.fill(tiling.outline(0.92F), kOffered.faded(0.14F));
    draw_corners(pen, tiling, theme.gold.towards(theme.ink, 0.2F));
    return;
  }
  const float wash = choice.kind == Choice::Kind::Cell ? 0.42F : 0.75F;
  pen.fill(tiling.outline(0.94F),
           choice.hostile ? kHostile.faded(0.4F) : kOffered.faded(wash * (theme.dark ? 0.6F : 1)));
  const Colour edge = choice.hostile ? kHostile : theme.gold;
  pen.outline(tiling.outline(0.94F), choice.current ? theme.ink : edge, choice.current ? 0.06F : 0.042F);
}

/// No wider than its hex, so that a neighbour's does not hide it. The words that say least are the first to go.
void draw_target_tag(Ui& ui, const Pen& hex, std::string words, TextStyle style) {
  const Vec spot = hex.on_screen({0, shows_troops(ui, hex.scale()) ? -0.42F : 0.46F});
  const auto fits = [&](const std::string& line) {
    return ui.text.width(line, style) + style.size * 0.9F <= hex.scale();
  };
  if (const std::size_t chance = words.find(" chance"); !fits(words) && chance != std::string::npos) {
    words = capitalised(replaced(words.substr(0, chance), "A ", ""));
  }
  if (fits(words)) {
    return draw_tag(ui, spot, words, style, kSoot);
  }

  style.size = std::max(style.size * 0.8F, 9.F);
  std::vector<std::string> lines = split(words, words.contains(',') ? ',' : ' ');
  if (lines.size() > 2 || !std::ranges::all_of(lines, fits)) {
    lines = {words.substr(words.rfind(' ') + 1)};
  }
  for (int line = count_of(lines); line-- > 0;) {
    draw_tag(ui, spot + Vec{0, real(line) * style.size * 1.15F}, at(lines, line), style, kSoot);
  }
}

/// For the dot or the key of an offered cell: clear of any piece there.
Vec spot_in(const Scene& scene, int cell) {
  return {0, std::ranges::contains(scene.pieces, cell, &ScenePiece::cell) ? 0.44F : 0};
}

Colour patch_for(const Choice& choice) { return choice.lesser ? kIvory.faded(0.9F) : kSoot.faded(0.8F); }

int cell_of(const Scene& scene, int piece) { return piece == kNone ? kNone : at(scene.pieces, piece).cell; }

}  // namespace

void draw_hex_marks(AppState& app, const Pen& pen, const Offers& offers) {
  const Theme& theme = app.ui.theme;
  const Tiling& tiling = tiling_of(*app.battle().map_in_play());
  const Scene& scene = app.scene();
  for (const int piece : {scene.prompt.subject, scene.prompt.object}) {
    if (const int cell = cell_of(scene, piece); cell != kNone) {
      pen_at_cell(app, pen, cell)
          .fill(tiling.outline(1.1F), theme.gold.faded(scene.correcting || scene.sketched ? 1 : 0));
      pen_at_cell(app, pen, cell).outline(tiling.outline(0.94F), theme.ink, 0.05F);
    }
  }
  for (const Choice* choice : offers.on_hexes) {
    mark_offered_hex(theme, pen_at_cell(app, pen, choice->cell), tiling, *choice, scene.correcting || scene.sketched);
    if (choice->kind == Choice::Kind::Cell && !scene.correcting && !scene.sketched) {
      const Pen dot = pen_at_cell(app, pen, choice->cell).at(spot_in(scene, choice->cell));
      dot.disc({}, 0.085F, choice->lesser ? kSoot.faded(0.7F) : kIvory);
      dot.disc({}, 0.062F, patch_for(*choice));
    }
  }
  if (scene.hint && !app.battle().guide()) {
    for (const int cell : {cell_of(scene, scene.hint->piece), scene.hint->cell}) {
      if (cell != kNone) {
        pen_at_cell(app, pen, cell).outline(tiling.outline(1.02F), kSuggested, 0.09F);
      }
    }
  }
  if (const std::optional<Inspection>& inspection = app.view.inspection; inspection) {
    pen_at_cell(app, pen, inspection->cell).outline(tiling.outline(), theme.ink, 0.04F);
    for (const int cell : inspection->refusal.cells) {
      pen_at_cell(app, pen, cell).fill(tiling.outline(), kHostile.faded(0.3F));
      draw_corners(pen_at_cell(app, pen, cell), tiling, kHostile);
    }
  }
}

void draw_map_labels(AppState& app, const Pen& pen, const Offers& offers) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const SceneMap& map = *app.battle().map_in_play();
  int from = cell_of(scene, scene.prompt.subject);
  int to = cell_of(scene, scene.prompt.object);
  if (from != kNone && to != kNone && from != to && !scene.sketched) {
    // The question may be about the defender, but the attack comes from the side whose turn it is.
    if (at(scene.pieces, scene.prompt.subject).side != at(scene.seats, scene.active_seat).side) {
      std::swap(from, to);
    }
    draw_arrow(pen, centre_of(at(map.cells, from)), centre_of(at(map.cells, to)), kHostile);
  }
  for (const Motion& arrow : scene.arrows) {
    if (arrow.from != arrow.to) {
      draw_arrow(pen, centre_of(at(map.cells, arrow.from)), centre_of(at(map.cells, arrow.to)),
                 arrow.kind == Motion::Kind::Move ? Colour{at(scene.seats, scene.prompt.seat).colour} : kHostile);
    }
  }
  const float size = std::clamp(pen.scale() * 0.19F, 10.F, 18.F);
  for (const Choice* choice : offers.on_hexes) {
    const Pen hex = pen_at_cell(app, pen, choice->cell);
    if (choice->kind == Choice::Kind::Cell) {
      // To a player who only taps, a number on a hex would look like a rule.
      if (ui.controls.keyboard_used()) {
        draw_tag(ui, hex.on_screen(spot_in(scene, choice->cell)), choice->key,
                 bold(size, choice->lesser ? kSoot : kIvory), patch_for(*choice));
      }
    } else if (choice->hostile && !choice->detail.empty()) {
      draw_target_tag(ui, hex, choice->detail, bold(size, kIvory));
    }
  }
}

std::string lesser_cells_legend(const Offers& offers) {
  std::vector<std::string> costs;
  for (const Choice* choice : offers.on_hexes) {
    if (!choice->lesser || choice->detail.empty()) {
      continue;
    }
    const std::string cost = uncapitalised(choice->detail);
    if (!std::ranges::contains(costs, cost)) {
      costs.push_back(cost);
    }
  }
  return costs.empty() ? "" : fmt::format("Pale marks: {}.", joined(costs, "; "));
}

}  // namespace adjutant::ui
