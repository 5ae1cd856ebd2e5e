#include "imgui_ui/sheets/recap.hpp"

#include <utility>

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr std::int64_t kBreakSeconds = 600;
constexpr int kEventsRecalled = 5;

/// Results alone, under the headings of the turns in which something happened.
std::vector<Report> last_events(const std::vector<Report>& log) {
  std::vector<Report> events;
  int wanted = kEventsRecalled;
  for (auto report = log.rbegin(); report != log.rend() && (wanted > 0 || report->heading); ++report) {
    if (!report->heading || (!events.empty() && !events.front().heading)) {
      events.insert(events.begin(), {.side = report->side,
                                     .heading = report->heading,
                                     .announcement = report->announcement,
                                     .text = report->text});
      wanted -= report->heading ? 0 : 1;
    }
  }
  return events;
}

/// An open sheet is left alone, since something may have been typed in it.
void recap_if_away_since(AppState& app, std::int64_t time) {
  if (time > app.host.now() - kBreakSeconds || app.scene().over || app.sheet) {
    return;
  }
  app.open_sheet(RecapSheet{.log = last_events(app.battle().battle().log())});
  app.view.last_spoken = {};
}

void recap_while_away(AppState& app) {
  constexpr int kMostReports = 120;
  std::vector<Report> log = app.battle().battle().log_while_away();
  if (count_of(log) > kMostReports) {
    log.erase(log.begin(), log.end() - kMostReports);
    log.insert(log.begin(), {.text = "What came before is in the log."});
  }
  if (!log.empty()) {
    app.open_sheet(RecapSheet{.log = std::move(log), .since_last_turn = true});
  }
}

std::string whose_turn(const Scene& scene) {
  if (scene.over) {
    return scene.prompt.question;
  }
  const int seat = scene.active_seat == kNone ? scene.prompt.seat : scene.active_seat;
  return fmt::format("{} {}: {} to play", scene.turn_name, std::max(scene.turn, 1), at(scene.seats, seat).name);
}

void add_score(Column& body, const SceneSide& side, int index) {
  body.add(32, [&ui = body.ui(), &side, index](Rect area) {
    const std::string words = score_in_words(side);
    ui.controls.add_text(area, "recap-score-" + std::to_string(index), words);
    Pen(ui.canvas, area.cut_left(18).centre(), 9).fill(counter_shape(index), {side.colour});
    area.cut_left(10);
    ui.text.line(area, words, ui.text.shrunk(words, bold(19, ui.theme.ink), area.width, 13));
  });
}

}  // namespace

void note_leaving(AppState& app) {
  if (app.library.current() != nullptr) {
    app.view.hidden_at = app.host.now();
    app.settings.set_left_at(app.battle().id(), app.host.now());
  }
}

void recap_on_waking(AppState& app) {
  if (const auto hidden_at = std::exchange(app.view.hidden_at, std::nullopt); hidden_at) {
    recap_if_away_since(app, *hidden_at);
  }
}

void recap_on_opening(AppState& app) {
  if (app.library.current() == nullptr) {
    return;
  }
  if (std::exchange(app.just_imported, false) && !app.battle().seats().empty()) {
    return recap_while_away(app);
  }
  // A reload after a long think is no break, so the time of leaving counts as well as that of the last answer.
  const std::string& id = app.battle().id();
  const std::vector<ShelfEntry>& entries = app.library.entries();
  if (const auto entry = std::ranges::find(entries, id, &ShelfEntry::id); entry != entries.end()) {
    recap_if_away_since(app, std::max(entry->saved_at, app.settings.left_at(id)));
  }
}

std::string recap_in_brief(const Scene& scene) {
  std::string words = fmt::format("{}.", whose_turn(scene));
  for (const SceneSide& side : scene.sides) {
    words += fmt::format(" {}.", score_in_words(side));
  }
  return words;
}

Dialog RecapSheet::lay_out(AppState& app, Rect screen) const {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  Dialog dialog(ui, screen, "Where we were", 620);
  Column& body = dialog.body();
  body.text(whose_turn(scene), serif(ui.narrow() ? 26 : 34, ui.theme.ink), "recap-turn");
  body.text(joined({scene.step, scene.conditions}, " · "), sans(16, ui.theme.soft_ink), "recap-step");
  body.gap(12);
  for (int index = 0; const SceneSide& side : scene.sides) {
    add_score(body, side, index++);
  }
  if (!log.empty()) {
    body.gap(16);
    body.heading(since_last_turn ? "Since your last turn" : "The last few events");
  }
  for (int index = 0; const Report& report : log) {
    add_report(app, body, report, 17, "recap-event-" + std::to_string(index++));
  }
  if (!since_last_turn) {
    dialog.add_button(export_button("export", "Export a copy", Tone::Plain));
  }
  dialog.add_button({.label = "Play on",
                     .tone = Tone::Primary,
                     .control = {.id = "play-on", .key = "Enter", .action = app.closer()}});
  return dialog;
}

}  // namespace adjutant::ui
