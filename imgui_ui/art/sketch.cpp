#include "imgui_ui/art/sketch.hpp"

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/card.hpp"
#include "imgui_ui/art/dice.hpp"
#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/art/troops.hpp"
#include "imgui_ui/games/dominoes.hpp"
#include "imgui_ui/games/kits.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using teaching::Sketch;

/// What the map draws from cell to cell has no scenery of its own.
void draw_sketch_ground(Ui& ui, const Pen& pen, const Tiling& tiling, const std::string& art) {
  const MapColours& colours = ui.theme.map;
  pen.fill(tiling.outline(), is_among(" lake ice ", art) ? colours.water : colours.paper.towards(colours.grass, 0.3F));
  if (art == "hill") {
    pen.disc({}, 0.42F, colours.hill);
    for (int stroke = 0; stroke < 28; ++stroke) {
      const Vec out = direction(real(stroke) * kPi / 14);
      pen.line(out * 0.3F, out * 0.42F, colours.hachure, 0.014F);
    }
  }
  if (is_among(" stream river bridge ford ", art)) {
    pen.stroke(curve({-0.5F, 0}, {0, 0.16F}, {0.5F, 0}), colours.water, 0.22F);
  }
  if (is_among(" path bridge ford wall stockade ", art)) {
    pen.line({0, -0.5F}, {0, 0.5F}, is_among(" wall stockade ", art) ? colours.rock : colours.earth.faded(0.5F), 0.14F);
  }
  draw_scenery(ui, pen, tiling, {.art = art});
  pen.outline(tiling.outline(), colours.ink.faded(0.35F), 0.015F);
}

void draw_sketch(Ui& ui, const Pen& pen, const Sketch& sketch, const Scene& scene, const Tiling& tiling) {
  for (int index = 0; const Sketch::Cell& cell : sketch.cells) {
    draw_sketch_ground(ui, pen.at({real(index++), 0}), tiling, cell.art);
  }
  for (int index = 0; const Sketch::Cell& cell : sketch.cells) {
    if (cell.piece) {
      const Bearing bearing{.heading = {index == 0 ? 1.F : -1.F, 0},
                            .pose = sketch.attack && index == sketch.from ? Pose::Fighting : Pose::Standing};
      draw_troops(ui, pen.at({real(index), 0}), scene, *cell.piece, era_of(scene.pieces), bearing);
    }
    ++index;
  }
  if (sketch.from == kNone) {
    return;
  }
  const float way = sketch.to > sketch.from ? 1 : -1;
  const Vec from{real(sketch.from) - way * 0.2F, 0.38F};
  const Vec to{real(sketch.to) + way * 0.3F, 0.38F};
  draw_arrow(pen, from, to, sketch.attack ? kHostile : kSuggested);
  if (sketch.blocked) {
    pen.disc(between(from, to, 0.48F), 0.16F, kIvory);
    draw_icon(ui.canvas, Icon::Close, pen.on_screen(between(from, to, 0.48F)), pen.scale() * 0.3F, kHostile);
  }
}

void add_sketches(Column& column, const std::vector<Sketch>& sketches, const Scene& scene, const Tiling& tiling,
                  const std::string& id) {
  constexpr float kWidestCell = 76;
  constexpr float kBetween = 0.4F;
  Ui& ui = column.ui();
  const auto cells_of = [](const Sketch& sketch) { return real(sketch.cells.size()); };
  for (auto first = sketches.begin(); first != sketches.end();) {
    // As many to a row as fit.
    auto last = first + 1;
    float cells = cells_of(*first);
    for (; last != sketches.end() && (cells + kBetween + cells_of(*last)) * kWidestCell <= column.width(); ++last) {
      cells += kBetween + cells_of(*last);
    }
    const float scale = std::min(column.width() / cells, kWidestCell);
    const float caption = first->caption.empty() ? 0 : 20;
    column.gap(6);
    column.add(scale * 1.2F + caption, [=, &ui, &scene, row = std::span(first, last),
                                        name = fmt::format("{}-diagram-{}", id, first - sketches.begin())](Rect area) {
      if (!ui.canvas.shows(area)) {
        return;
      }
      ui.controls.add_text(area, name, joined({"A diagram", joined(collected(row, &Sketch::caption), "; ")}, ": "));
      for (const Sketch& sketch : row) {
        Rect own = area.cut_left(cells_of(sketch) * scale);
        area.cut_left(kBetween * scale);
        ui.text.line(own.cut_bottom(caption), sketch.caption, bold(13, ui.theme.soft_ink).centred());
        draw_sketch(ui, Pen(ui.canvas, {own.x + scale / 2, own.centre().y}, scale), sketch, scene, tiling);
      }
    });
    first = last;
  }
}

/// Numbered, and joined by a line.
void add_steps(Column& column, const std::vector<std::string>& steps, const std::string& id) {
  Ui& ui = column.ui();
  for (int index = 0; index < count_of(steps); ++index) {
    Column words(ui, column.width() - 42);
    words.text(capitalised(at(steps, index)), sans(16, ui.theme.ink), fmt::format("{}-step-{}", id, index));
    column.add(words.height() + 16, [&ui, words, index, last = index + 1 == count_of(steps)](Rect area) {
      const Vec disc = area.top_left() + Vec{14, 14};
      ui.canvas.line(disc, {disc.x, last ? disc.y : area.bottom() + 2}, ui.theme.gold, 3);
      ui.canvas.disc(disc, 14, ui.theme.primary);
      ui.text.centred(disc, std::to_string(index + 1), bold(15, ui.theme.on_primary));
      words.draw(area.top_left() + Vec{42, 3});
    });
  }
}

void add_tiles(Column& column, const std::vector<TileFace>& tiles) {
  constexpr float kHalf = 44;
  if (tiles.empty()) {
    return;
  }
  column.add(kHalf + 24, [&ui = column.ui(), &tiles](Rect area) {
    area = area.cut_left(real(tiles.size()) * 2 * kHalf + 24);
    draw_cloth(ui, area);
    area = area.inset(12);
    for (const TileFace& tile : tiles) {
      draw_domino(ui, tile, area.cut_left(2 * kHalf));
    }
  });
}

}  // namespace

void add_diagrams(Column& column, const teaching::Topic& topic, const Scene& scene, bool squares,
                  const std::string& id) {
  constexpr float kCardWidth = 190;
  constexpr float kDie = 44;
  Ui& ui = column.ui();
  add_steps(column, topic.steps, id);
  add_sketches(column, topic.sketches, scene, squares ? kSquares : kHexes, id);
  add_tiles(column, topic.tiles);
  if (topic.card) {
    column.gap(6);
    column.add(card_height(ui, *topic.card, kCardWidth),
               [&ui, card = *topic.card](Rect area) { draw_card(ui, card, area.cut_left(kCardWidth)); });
  }
  column.gap(6);
  Column dice(ui, std::min(column.width(), real(topic.dice.size()) * (kDie + kGap)));
  dice.grid(count_of(topic.dice), dice.fitting(kDie, kGap), kDie + 4, kGap, [&ui, &topic](int index, Rect cell) {
    draw_die(ui, at(topic.dice, index), Rect{cell.x, cell.y, kDie, kDie});
  });
  if (!dice.empty()) {
    column.side_by_side({dice}, 0);
  }
}

}  // namespace adjutant::ui
