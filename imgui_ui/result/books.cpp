// Everything that a rulebook kept: its reckoning, and each turn's numbers and rolls.

#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/result/result.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// A table that is too wide for the page comes in parts.
void add_table(Column& page, const History::Reckoning::Table& table, const std::string& id) {
  const std::size_t across = page.width() < 560 ? 3 : (page.width() < 900 ? 6 : 10);
  const std::vector<assessor::Row> rows = assessor::reckoning_table(table);
  for (std::size_t first = 0; first < table.columns.size(); first += across) {
    for (int index = 0; const assessor::Row& whole : rows) {
      assessor::Row row{whole.kind, {whole.cells.front()}};
      row.cells.append_range(whole.cells | std::views::drop(first + 1) | std::views::take(across));
      add_row(page, row, fmt::format("{}-{}-{}", id, first, index++));
    }
    page.gap(12);
  }
}

void add_reckoning(AppState& app, Column& page, int side) {
  const History::Reckoning& reckoning = app.result->record.history.reckonings.at(static_cast<std::size_t>(side));
  if (reckoning.tables.empty() && reckoning.honours.empty()) {
    return;
  }
  add_side_heading(app, page, side, "the reckoning");
  for (int index = 0; const History::Reckoning::Table& table : reckoning.tables) {
    add_table(page, table, fmt::format("reckoning-{}-{}", side, index++));
  }
  for (int index = 0; const std::string& honour : reckoning.honours) {
    page.text(honour, sans(16, app.ui.theme.ink), fmt::format("honour-{}-{}", side, index++));
    page.gap(4);
  }
  page.gap(22);
}

void add_numbers(AppState& app, Column& page, int side, const std::string& when) {
  const Scene& scene = app.result->scene;
  add_side_heading(app, page, side, when);
  page.text(at(scene.sides, side).books, sans(15, app.ui.theme.ink), fmt::format("books-of-side-{}", side));
  for (const ScenePiece& piece : scene.pieces) {
    if (piece.side == side && !piece.books.empty()) {
      page.gap(5);
      page.text(fmt::format("{}: {}.", piece.name, piece.books), sans(15, app.ui.theme.ink),
                fmt::format("books-{}", piece.number));
    }
  }
  page.gap(22);
}

void add_turn_buttons(AppState& app, Column& page) {
  const int chapter = app.result->chapter;
  const int last = app.result->record.chapters();
  const int first = app.result->record.first_chapter();
  const auto button_for = [&](const char* label, const char* id, int wanted) {
    return Button{.label = label, .control = {.id = id, .action = [&app, wanted] { open_books_at(app, wanted); }}};
  };
  add_buttons(page,
              {button_for("Earlier turn", "books-earlier", chapter == first ? last : chapter - 1),
               button_for("Later turn", "books-later", chapter == last ? first : chapter + 1)},
              140);
  page.gap(18);
}

}  // namespace

void open_books_at(AppState& app, int chapter) {
  replay_from(app, chapter);
  app.result->tab = Result::Tab::Books;
}

void add_books_tab(AppState& app, Column& page) {
  const Result& result = *app.result;
  const bool present = result.chapter == result.record.chapters();
  add_turn_buttons(app, page);
  for (int side = 0; present && side < kSides; ++side) {
    add_reckoning(app, page, side);
  }
  if (!present) {
    page.heading(fmt::format("Every roll of turn {}", result.scene.turn));
  }
  for (int index = 0; const Report& report : result.turn_log) {
    add_report(app, page, report, 15, fmt::format("books-log-{}", index++));
  }
  page.gap(12);
  for (int side = 0; side < kSides; ++side) {
    add_numbers(app, page, side, present ? "at the end" : fmt::format("as turn {} began", result.scene.turn));
  }
}

}  // namespace adjutant::ui
