// The verdict, the story and the losses.

#include "core/base/text.hpp"
#include "core/features/assessor/tables.hpp"
#include "imgui_ui/battle/verdict.hpp"
#include "imgui_ui/collection/service_entry.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/result/result.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kBetween = 40;

/// Side by side where there is room, else one under another.
void add_halves(AppState& app, Column& page, void (*add)(AppState&, Column&, int half)) {
  const bool beside = page.width() >= 700;
  std::vector<Column> halves;
  for (const int half : {0, 1}) {
    page.gap(22);
    add(app, beside ? halves.emplace_back(app.ui, (page.width() - kBetween) / 2) : page, half);
  }
  if (beside) {
    page.side_by_side(std::move(halves), kBetween);
  }
}

/// The normal range as a band, with a mark where the dice fell.
void draw_luck_gauge(Ui& ui, const assessor::Fortune& fortune, Colour colour, Rect area) {
  constexpr float kReach = 3.2F;  ///< Standard deviations, to either end.
  const Rect track = Rect::around(area.centre(), area.width - 14, 6);
  ui.canvas.fill(track, ui.theme.rule.faded(0.45F), 3);
  ui.canvas.fill(Rect::around(track.centre(), track.width * 2 / kReach, 6), ui.theme.gold.faded(0.6F), 3);
  ui.canvas.fill(Rect::around(track.centre(), 1, 14), ui.theme.soft_ink);
  const float part = std::clamp(static_cast<float>(fortune.deviations) / kReach, -1.F, 1.F);
  ui.canvas.disc(track.centre() + Vec{part * track.width / 2, 0}, 7, colour);
}

void add_honours(AppState& app, Column& column, int side) {
  Ui& ui = app.ui;
  const assessor::Army& army = at(app.result->assessment.armies, side);
  add_side_heading(app, column, side, "in dispatches");
  for (int index = 0; const assessor::Mention& mention : army.mentions) {
    column.text(mention.name, serif(18, ui.theme.ink), fmt::format("mentioned-{}-{}", side, index));
    column.text(mention.reason, sans(15, ui.theme.soft_ink), fmt::format("mention-{}-{}", side, index++));
    column.gap(8);
  }
  column.text(army.mentions.empty() ? "Nobody has earned a mention." : "", sans(15, ui.theme.soft_ink),
              fmt::format("no-mentions-{}", side));
  if (app.result->record.info.options.story) {
    return;
  }
  column.gap(18);
  add_side_heading(app, column, side, "the dice");
  const Colour colour = ui.theme.lettering(at(app.result->record.scene.sides, side).colour);
  for (const assessor::Fortune& fortune : army.luck) {
    column.text(fortune.text, sans(15, ui.theme.ink), fmt::format("luck-{}-{}", side, fortune.kind));
    column.add(22, [&ui, &fortune, colour](Rect area) { draw_luck_gauge(ui, fortune, colour, area); });
    column.gap(8);
  }
  column.text(army.luck.empty() ? "No dice to judge." : "", sans(15, ui.theme.soft_ink),
              fmt::format("no-luck-{}", side));
}

void add_reasons_or_chart(AppState& app, Column& column, int half) {
  if (half == 1) {
    column.heading("The way to victory");
    column.add(190, [&app](Rect area) { draw_score_chart(app, area); });
    return;
  }
  column.heading("How it was judged");
  const std::vector<std::string>& reasons = app.result->assessment.verdict.reasons;
  for (int index = 1; index < count_of(reasons); ++index) {
    column.text(at(reasons, index), sans(16, app.ui.theme.ink), fmt::format("reason-{}", index));
    column.gap(10);
  }
}

void add_turning_point(AppState& app, Column& page, const assessor::TurningPoint& point) {
  Ui& ui = app.ui;
  const assessor::Record& record = app.result->record;
  const std::string title =
      fmt::format("{} {}: {}", capitalised(record.history.measures.turn.one), point.turn, point.title);
  Column words(ui, page.width() - 64);
  words.text(title, serif(19, ui.theme.lettering(at(record.scene.sides, point.side).colour)));
  words.gap(3);
  words.text(point.text, sans(15, ui.theme.ink));
  page.add(words.height() + 24, [&app, &ui, &point, words, title](Rect area) {
    draw_plate(ui, area, Tone::Plain,
               ui.controls.add(area, {.id = fmt::format("turning-point-{}", point.turn),
                                      .name = fmt::format("Replay {}. {}", title, point.text),
                                      .action = [&app, chapter = point.chapter] { replay_from(app, chapter); }}));
    draw_icon(ui.canvas, Icon::Forward, {area.right() - 26, area.centre().y}, 18, ui.theme.soft_ink);
    words.draw(area.top_left() + Vec{16, 12});
  });
  page.gap(10);
}

/// The player's own words have a gold line beside them.
void add_story_part(AppState& app, Column& page, const assessor::StoryPart& part, const std::string& id) {
  Ui& ui = app.ui;
  const bool own = part.text != part.original || part.note != kNone;
  Column words(ui, page.width() - (own ? 16.F : 0.F));
  if (part.note != kNone) {
    add_photograph(app, words, at(app.battle().notebook().notes, part.note), 420);
    words.gap(6);
  }
  const std::string shown =
      !part.text.empty() ? part.text : (part.note == kNone ? "(Left out.)" : "(Tap to give it a caption.)");
  words.text(shown, sans(ui.narrow() ? 16 : 18, part.text.empty() ? ui.theme.soft_ink : ui.theme.ink));
  page.add(std::max(words.height(), kSmallestControl), [&app, &ui, words, part, id, own, shown](Rect area) {
    const bool pressed =
        ui.controls.add(area, {.id = id, .name = shown, .action = [&app, part] { edit_story_part(app, part); }});
    draw_plate(ui, area.inset(-6, -3), Tone::Quiet, pressed);
    ui.canvas.fill({area.x, area.y + 2, 3, words.height() - 4}, ui.theme.gold.faded(own ? 1 : 0), 1.5F);
    words.draw({area.right() - words.width(), area.y});
  });
  page.gap(12);
}

void draw_row(Ui& ui, const assessor::Row& row, const std::string& id, Rect area) {
  using Kind = assessor::Row::Kind;
  if (!ui.canvas.shows(area)) {
    return;
  }
  TextStyle style = row.kind == Kind::Total ? bold(15, ui.theme.ink) : sans(15, ui.theme.ink);
  if (row.kind == Kind::Heading) {
    style = bold(ui.narrow() ? 11.5F : 12.5F, ui.theme.soft_ink);
  }
  style.colour = row.kind == Kind::Gone ? ui.theme.danger : style.colour;
  ui.canvas.fill(area, ui.theme.panel.faded(row.kind == Kind::Total ? 1 : 0));
  ui.canvas.fill({area.x, area.bottom() - 1, area.width, 1}, ui.theme.rule.faded(0.6F));
  ui.controls.add_text(area, id, joined(row.cells, std::string(", ")));
  area = area.inset(6, 0);
  const float width = std::clamp(area.width * 0.13F, 47.F, 76.F);
  for (int cell = count_of(row.cells) - 1; cell > 0; --cell) {
    ui.text.line(area.cut_right(width), at(row.cells, cell), style.right_aligned());
  }
  ui.text.line(area, row.cells.front(), ui.text.shrunk(row.cells.front(), style.marked(), area.width, 12));
}

void add_losses(AppState& app, Column& column, int side) {
  Ui& ui = app.ui;
  const assessor::Record& record = app.result->record;
  const assessor::Army& army = at(app.result->assessment.armies, side);
  add_side_heading(
      app, column, side,
      fmt::format("{} of {} {} lost", army.total.lost, army.total.started, record.history.measures.strength.many));
  column.text(assessor::leaders_line(record, army, side), bold(15, ui.theme.ink), fmt::format("leaders-{}", side));
  column.text(army.straggler_rule, sans(15, ui.theme.soft_ink), fmt::format("stragglers-{}", side));
  column.gap(8);
  for (int index = 0; const assessor::Row& row : assessor::loss_table(army)) {
    add_row(column, row, fmt::format("loss-{}-{}", side, index++));
  }
}

}  // namespace

void add_side_heading(AppState& app, Column& column, int side, const std::string& subject) {
  const SceneSide& shown = at(app.result->record.scene.sides, side);
  column.add(20, [&ui = app.ui, words = fmt::format("{} · {}", shown.name, subject), colour = shown.colour](Rect area) {
    ruled_heading(ui, area, words, ui.theme.lettering(colour));
  });
  column.gap(8);
}

void add_row(Column& column, const assessor::Row& row, const std::string& id) {
  column.add(28, [&ui = column.ui(), row, id](Rect area) { draw_row(ui, row, id, area); });
}

void add_verdict_tab(AppState& app, Column& page) {
  const assessor::Verdict& verdict = app.result->assessment.verdict;
  add_trophy(page, app.result->record.info, app.result->record.scene,
             {.side = verdict.side, .headline = verdict.headline, .detail = verdict.reasons.front(), .id = "grade"},
             app.ui.narrow() ? 24 : 34);
  add_service_entry(app, page, app.result->record, app.result->assessment);
  if (!app.result->record.info.options.story) {
    add_halves(app, page, add_reasons_or_chart);
  }
  add_halves(app, page, add_honours);
}

void add_story_tab(AppState& app, Column& page) {
  Ui& ui = app.ui;
  page.text("Tap a paragraph to put it in your own words.", sans(14, ui.theme.soft_ink), "story-help");
  for (int index = 0; const assessor::StoryPart& part :
                      assessor::story_of(app.result->assessment.narrative, app.battle().notebook())) {
    if (part.kind == assessor::StoryPart::Kind::Title) {
      page.gap(30);
      page.text(part.text, serif(25, ui.theme.ink), fmt::format("story-{}", index++));
    } else if (part.kind == assessor::StoryPart::Kind::Span) {
      page.heading(part.text);
    } else {
      add_story_part(app, page, part, fmt::format("story-{}", index++));
    }
  }
  page.gap(26);
  if (!app.result->assessment.turning_points.empty()) {
    page.heading("Turning points");
  }
  for (const assessor::TurningPoint& point : app.result->assessment.turning_points) {
    add_turning_point(app, page, point);
  }
}

void add_losses_tab(AppState& app, Column& page) { add_halves(app, page, add_losses); }

}  // namespace adjutant::ui
