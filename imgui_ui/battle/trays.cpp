#include "imgui_ui/battle/trays.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void draw_markers(Ui& ui, int markers, Rect area) {
  constexpr Colour kMarker{0xB3261A};
  const std::string count = std::to_string(markers);
  const TextStyle style = bold(area.height * 0.72F, ui.theme.ink);
  ui.text.line(area.cut_left(ui.text.width(count, style) + 6), count, style);
  const float radius = area.height * 0.19F;
  for (int marker = 0; marker < markers; ++marker) {
    const int column = marker / 2;
    const Vec centre{area.x + radius * (1 + 2.3F * real(column)),
                     area.centre().y + radius * (marker % 2 == 0 ? -1.15F : 1.15F)};
    if (centre.x + radius <= area.right()) {
      ui.canvas.disc(centre, radius, kMarker);
    }
  }
}

void draw_tray(AppState& app, const SceneTray& tray, int index, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const Colour colour = ui.theme.lettering(at(scene.sides, tray.side).colour);
  ui.canvas.fill(area, colour.faded(0.08F), 6);
  ui.canvas.outline(area, colour.faded(0.45F), 6);
  Rect inside = area.inset(7, area.height * 0.16F);
  const TextStyle name = bold(ui.narrow() ? 11 : 13, colour);
  const Rect label = inside.cut_left(name.size * 4.7F);
  ui.text.paragraph(Rect::around(label.centre(), label.width, ui.text.height(tray.name, name, label.width)), tray.name,
                    name);
  inside.cut_left(4);
  std::vector<std::string> contents;
  if (tray.markers != kNone) {
    draw_markers(ui, tray.markers, inside);
    contents.push_back(counted(tray.markers, "marker"));
  }
  const float size = inside.height - 3;
  const float pitch = std::min(size + 5, (inside.width - size) / real(std::max(count_of(tray.pieces) - 1, 1)));
  for (int place = 0; const int piece : tray.pieces) {
    const Vec centre{inside.x + size / 2 + pitch * real(place++), inside.centre().y - 1};
    draw_counter(ui, scene, at(scene.pieces, piece), centre, size);
    contents.push_back(describe_piece(scene, at(scene.pieces, piece)));
  }
  ui.controls.add_text(area, "tray-" + std::to_string(index),
                       fmt::format("{}: {}", tray.name, contents.empty() ? "empty" : joined(contents, "; ")));
}

}  // namespace

float trays_height(const Ui& ui) { return ui.narrow() ? 42 : 56; }

void draw_trays(AppState& app, int side, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const std::string& goal = at(scene.sides, side).goal;
  if (area.width > 640 && !goal.empty()) {
    const Rect words = area.cut_right(area.width * 0.3F).inset(6, 0);
    const TextStyle style = sans(13, ui.theme.soft_ink);
    const float height = std::min(ui.text.height(goal, style, words.width), words.height);
    ui.text.paragraph(Rect::around(words.centre(), words.width, height), goal, style);
    ui.controls.add_text(words, "goal-" + std::to_string(side), goal);
  }
  const auto share = [](const SceneTray& tray) { return tray.markers == kNone ? 3.F : 2.F; };
  float shares = 0;
  for (const SceneTray& tray : scene.trays) {
    shares += tray.side == side ? share(tray) : 0;
  }
  const float width = area.width;
  for (int index = 0; index < count_of(scene.trays); ++index) {
    if (const SceneTray& tray = at(scene.trays, index); tray.side == side) {
      draw_tray(app, tray, index, area.cut_left(width * share(tray) / shares).inset(2, 0));
    }
  }
}

void add_trays(AppState& app, Column& column) {
  for (int side = 0; side < count_of(app.scene().sides) && !app.scene().trays.empty(); ++side) {
    column.gap(6);
    column.add(trays_height(app.ui), [&app, side](Rect area) { draw_trays(app, side, area); });
  }
}

}  // namespace adjutant::ui
