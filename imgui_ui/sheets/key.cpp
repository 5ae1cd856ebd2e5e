#include "imgui_ui/sheets/key.hpp"

#include <set>

#include "core/base/text.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/marks.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

struct Entry {
  std::string meaning;
  std::function<void(const Pen&)> draw;
};

std::vector<Entry> entries_for(Ui& ui, const Scene& scene, const std::string& square) {
  const auto block = [ink = ui.theme.ink](bool pike) {
    return [=](const Pen& pen) { pen.fill(block_shape(Rect::around({}, 1.3F, 1.3F), pike), ink); };
  };
  std::vector<Entry> entries;
  const auto some_piece = [&](auto predicate) { return std::ranges::any_of(scene.pieces, predicate); };
  const bool figures = some_piece([](const ScenePiece& piece) { return !piece.figure.empty(); });
  if (figures) {
    const bool stands = !some_piece(is_head_count);
    entries = {{stands ? "Its value" : "Number of men", [&ui](const Pen& pen) { draw_figure_mark(ui, pen, "4"); }}};
    if (some_piece([](const ScenePiece& piece) { return piece.facing != kNone; })) {
      entries.push_back({"Its front", [](const Pen& pen) { draw_facing_mark(pen.at({0, 2}, 1.7F), {0, -1}); }});
    }
  } else if (some_piece([](const ScenePiece& piece) { return piece.pikes > 0; })) {
    entries = {{"A block of pikes", block(true)}, {"Any other block", block(false)}, {square, draw_stand_mark}};
  } else {
    entries = {{"A block, or figure", block(false)}, {square, draw_square_mark}};
  }
  std::set<std::string> badges;
  for (const ScenePiece& piece : scene.pieces) {
    badges.insert_range(piece.badges);
  }
  for (const std::string& badge : badges) {
    entries.push_back({capitalised(badge), [&ui, badge](const Pen& pen) { draw_badge_mark(ui, pen, badge); }});
  }
  if (!figures) {
    entries.push_back({"Ordered", [&ui](const Pen& pen) { draw_order_mark(ui, pen, false); }});
    entries.push_back({"Has acted", [&ui](const Pen& pen) { draw_order_mark(ui, pen, true); }});
  }
  return entries;
}

}  // namespace

void add_key_to_marks(Column& column, const OpenBattle& battle) {
  const Scene& scene = battle.scene();
  if (scene.pieces.empty()) {
    return;
  }
  Ui& ui = column.ui();
  const std::vector<Entry> entries = entries_for(ui, scene, battle.word("square_mark"));
  column.gap(18);
  column.heading("Marks on the units");
  column.grid(count_of(entries), column.fitting(134, 4), 26, 4, [&ui, entries](int index, Rect cell) {
    const Entry& entry = at(entries, index);
    ui.controls.add_text(cell, "key-" + std::to_string(index), entry.meaning);
    entry.draw(Pen(ui.canvas, cell.cut_left(24).centre(), 9));
    cell.cut_left(5);
    ui.text.line(cell, entry.meaning, sans(14, ui.theme.ink));
  });
}

}  // namespace adjutant::ui
