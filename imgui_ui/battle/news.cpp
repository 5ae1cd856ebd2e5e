#include "imgui_ui/battle/news.hpp"

#include "imgui_ui/art/armies.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/dice.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/sheets/armies.hpp"
#include "imgui_ui/sheets/briefing.hpp"
#include "imgui_ui/sheets/how_to_play.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kSmallestText = 14;
constexpr float kIndent = 13;

void add_dice(Column& column, const std::vector<SceneDie>& dice, float size) {
  constexpr float kBetween = 6;
  constexpr std::size_t kHandful = 12;
  if (dice.size() > kHandful) {
    size = std::min(size, 28.F);
  }
  // A throw reads best in one row, so the dice shrink a little for that.
  if (const float snug = std::floor(column.width() / real(dice.size())) - kBetween; snug > size * 0.7F) {
    size = std::min(size, snug);
  }
  column.gap(5);
  Column rows(column.ui(), real(column.fitting(size, kBetween)) * (size + kBetween));
  rows.grid(count_of(dice), rows.fitting(size, kBetween), size + 3, kBetween,
            [&ui = column.ui(), dice, size](int index, Rect cell) {
              if (ui.canvas.shows(cell)) {
                draw_die(ui, at(dice, index), {cell.x, cell.y, size, size});
              }
            });
  column.side_by_side({rows}, 0);
}

std::string spoken(const Report& report) {
  std::vector<std::string> faces;
  faces.reserve(report.dice.size());
  for (const SceneDie& die : report.dice) {
    faces.push_back(die.face);
  }
  return joined({report.text, faces.empty() ? "" : fmt::format("Rolled {}.", joined(faces, ", ")), report.working},
                " ");
}

void add_inspected_piece(AppState& app, Column& column, int index) {
  const ScenePiece& piece = at(app.scene().pieces, index);
  column.gap(kGap);
  column.add(kButtonHeight, [&app, &piece, index](Rect area) {
    const bool pressed =
        app.ui.controls.add(area, {.id = "inspect-" + std::to_string(piece.number),
                                   .name = fmt::format("Rules and correction: {}", describe_piece(app.scene(), piece)),
                                   .action = app.opener(PieceSheet{.index = index})});
    draw_piece_tile(app.ui, app.scene(), piece, area,
                    {.note = joined({piece.type, joined(piece.badges, ", ")}, ", "), .pressed = pressed});
  });
  if (!app.battle().info().options.story) {
    column.gap(kGap);
    column.tappable(rules_opener(app, joined({piece.name, joined(piece.facts, " ")}, " ")), [&](Column& inside) {
      inside.text(joined(piece.facts, "\n"), sans(14, app.ui.theme.ink).marked(Marking::NamesAndTerms),
                  "facts-" + std::to_string(piece.number));
    });
  }
}

void add_inspection(AppState& app, Column& column, const Inspection& inspection) {
  Ui& ui = app.ui;
  const SceneCell& cell = at(app.battle().map_in_play()->cells, inspection.cell);
  column.add(kSmallestControl, [&app, &ui, &cell](Rect area) {
    tool_button(
        ui, area.cut_right(kSmallestControl), Icon::Close, "",
        {.id = "close-inspection", .name = "Back to the news", .action = [&app] { app.view.inspection.reset(); }});
    ui.text.line(area, fmt::format("{} · {}", cell.name, cell.ground), serif(20, ui.theme.ink));
    ui.controls.add_text(area, "inspected", fmt::format("{}, {}", cell.name, cell.ground), Twin::Role::Heading);
  });
  column.text(inspection.refusal.reason, bold(16, ui.theme.danger), "explanation");
  column.gap(inspection.refusal.reason.empty() ? 0 : 6);
  column.tappable(rules_opener(app, joined({cell.ground, cell.effects}, " ")), [&](Column& inside) {
    inside.text(cell.effects, sans(14, ui.theme.soft_ink).marked(marking_of_rules(app)), "ground");
  });
  for (int index = 0; index < count_of(app.scene().pieces); ++index) {
    if (at(app.scene().pieces, index).cell == inspection.cell) {
      add_inspected_piece(app, column, index);
    }
  }
}

void add_briefing_offer(AppState& app, Column& column, float room) {
  const bool sets_out = app.battle().map_in_play() == nullptr && app.battle().info().map;
  const Button offer{.label = sets_out ? "Set out the table" : "Read the briefing",
                     .detail = sets_out ? "The map, the armies and how to win" : app.battle().word("briefing_about"),
                     .icon = Icon::Map,
                     .tone = sets_out ? Tone::Chosen : Tone::Plain,
                     .control = {.id = "briefing-offer", .action = app.opener(BriefingSheet{})}};
  const float picture = column.width() * 0.76F;
  if (sets_out && room > column.height() + picture + 240) {
    column.gap(12);
    column.add(picture, [&app](Rect area) { draw_opening_position(app.ui, app.battle().info(), app.scene(), area); });
  }
  const std::string& briefing = app.battle().info().briefing;
  const std::string opening = briefing.substr(0, briefing.find("\n\n"));
  const TextStyle style = sans(16, app.ui.theme.soft_ink);
  if (!sets_out && app.scene().cards_in_play.empty() &&
      room > column.height() + app.ui.text.height(opening, style, column.width()) + 90) {
    column.gap(8);
    column.text(opening, style, "opening");
  }
  column.gap(12);
  column.add(60, [&app, offer](Rect area) { button(app.ui, area.inset(0, 2), offer); });
}

bool has_roll(const Report& report) { return !report.dice.empty() || !report.working.empty(); }

/// News that is too long is read from its end, so the end of a unit is told again there.
void add_grave_news(Column& column, const Scene& scene, float text_size) {
  std::string words;
  for (const Report& report : scene.news | std::views::take(std::max(count_of(scene.news) - 1, 0))) {
    words = joined({words, report.grave ? report.text : ""}, " ");
  }
  column.gap(words.empty() ? 0 : kGap);
  column.callout(words, text_size, column.ui().theme.danger, "news-grave");
}

/// In brief, results keep their place by giving up the turn's heading and the dice of all but the last roll.
Column news_at_size(AppState& app, float width, float room, float text_size, bool brief) {
  Column column(app.ui, width);
  const Scene& scene = app.scene();
  const auto rolls = std::ranges::count_if(scene.news, has_roll);
  auto rolls_to_come = rolls;
  for (int index = 0; index < count_of(scene.news); ++index) {
    const Report& report = at(scene.news, index);
    const bool earlier_roll = has_roll(report) && --rolls_to_come > 0;
    if (!brief || !report.heading) {
      add_report(app, column, brief && earlier_roll ? Report{.side = report.side, .text = report.text} : report,
                 text_size, "news-" + std::to_string(index));
    }
  }
  if (brief) {
    add_grave_news(column, scene, text_size);
  }
  const bool opening = scene.answers == 0 || (scene.turn <= 1 && rolls == 0);
  if (opening && !scene.over && scene.prompt.subject == kNone && !app.battle().guide() && room > column.height() + 60) {
    add_briefing_offer(app, column, room);
  }
  return column;
}

}  // namespace

void add_report(AppState& app, Column& column, const Report& report, float text_size, const std::string& id) {
  add_report(column, report, text_size, id, app.scene().sides,
             rules_opener(app, joined({report.working, report.text}, " ")));
}

void add_report(Column& column, const Report& report, float text_size, const std::string& id,
                const std::vector<SceneSide>& sides, const Action& open) {
  Ui& ui = column.ui();
  const Colour accent = report.side == kNone ? ui.theme.soft_ink : ui.theme.lettering(at(sides, report.side).colour);
  column.gap(text_size * 0.65F);
  if (report.heading) {
    column.text(report.text, serif(text_size + 2, accent), id);
    return;
  }
  if (report.announcement) {
    column.callout(report.text, text_size, ui.theme.gold, id);
    return;
  }
  // Where there is width to spare, the dice stand beside the words and save a line.
  const float die = std::round(text_size * 2.1F);
  const bool beside = column.width() > 640 && !report.dice.empty();
  Column words(ui, (column.width() - kIndent) * (beside ? 0.6F : 1));
  words.text(report.text, has_roll(report) ? bold(text_size, ui.theme.ink) : sans(text_size, ui.theme.ink));
  if (!beside && !report.dice.empty()) {
    add_dice(words, report.dice, die);
  }
  words.gap(3);
  words.text(report.working,
             sans(std::max(text_size * 0.78F, 12.5F), ui.theme.soft_ink).marked(Marking::NamesAndTerms));
  if (beside) {
    Column dice(ui, column.width() - kIndent - words.width() - kGap);
    add_dice(dice, report.dice, die);
    Column both(ui, column.width() - kIndent);
    both.side_by_side({words, dice}, kGap);
    words = both;
  }
  column.add(words.height(), [&ui, speech = spoken(report), words, accent, id, open](Rect area) {
    if (!ui.canvas.shows(area)) {
      return;
    }
    if (open) {
      ui.controls.add(area, {.action = open});
    }
    ui.canvas.fill({area.x, area.y + 3, 3, area.height - 5}, accent.faded(0.8F), 1.5F);
    words.draw({area.x + kIndent, area.y});
    ui.controls.add_text(area, id, speech);
  });
}

Column lay_out_news(AppState& app, float width, float room, float text_size) {
  if (const std::optional<Inspection>& inspection = app.view.inspection; inspection) {
    Column column(app.ui, width);
    add_inspection(app, column, *inspection);
    return column;
  }
  // Long news would fit at no size, and each try costs a tap some time.
  if (real(app.scene().news.size()) * kSmallestText * 2 > room) {
    return news_at_size(app, width, room, kSmallestText, true);
  }
  Column news = news_at_size(app, width, room, text_size, false);
  while (news.height() > room && text_size > kSmallestText) {
    text_size = std::max(text_size - 2, kSmallestText);
    news = news_at_size(app, width, room, text_size, false);
  }
  return news.height() > room ? news_at_size(app, width, room, text_size, true) : news;
}

void draw_news(AppState& app, const Column& news, Rect area, Colour backdrop) {
  const std::optional<Inspection>& inspection = app.view.inspection;
  draw_scrolling(news, area,
                 {.id = inspection ? "inspection" : "news",
                  .version = inspection ? inspection->cell : app.battle().revision(),
                  .from_end = !inspection,
                  .buttons = false,
                  .backdrop = backdrop});
}

}  // namespace adjutant::ui
