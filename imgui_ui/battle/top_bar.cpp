#include "imgui_ui/battle/top_bar.hpp"

#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/battle/roster.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/sheets/armies.hpp"
#include "imgui_ui/sheets/briefing.hpp"
#include "imgui_ui/sheets/how_to_play.hpp"
#include "imgui_ui/sheets/log_and_hands.hpp"
#include "imgui_ui/sheets/menu.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/sheets/own_rules.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kRowHeight = 48;

void draw_turn(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Scene& scene = app.scene();
  const std::string turn = fmt::format("{} {}", scene.turn_name, std::max(scene.turn, 1));
  std::string cards;
  for (const SceneCard& card : scene.cards_in_play) cards = joined({cards, card.name}, " + ");
  const std::string doing = scene.over ? app.battle().word("over") : joined({scene.step, cards}, " · ");
  const SceneSeat* active = scene.active_seat == kNone || scene.over ? nullptr : &at(scene.seats, scene.active_seat);
  ui.controls.add_text(area, "turn", joined({turn, active != nullptr ? active->name : "", doing}, ", "),
                       Twin::Role::Heading);

  area = area.inset(2, 3);
  Rect top = area.cut_top(24);
  const TextStyle style = serif(19, ui.theme.ink);
  ui.text.line(top.cut_left(ui.text.width(turn, style) + 8), turn, style);
  if (active != nullptr && ui.text.width(active->name, bold(14, {})) + 16 <= top.width) {
    ui.text.line(top.moved({0, 1.5F}), active->name, bold(14, ui.theme.lettering(active->colour)));
  }
  const TextStyle small = sans(13, ui.theme.soft_ink);
  const bool cramped = ui.text.width(doing, small) > area.width - 8;
  ui.text.line(area.inset(2, 0).moved({-2, 0}), cramped && !cards.empty() ? cards : doing, small);
}

/// A hanging banner for each point needed, coloured as it is won. Just their number, if they would blur together.
void draw_banners(Ui& ui, const SceneSide& side, Rect area) {
  const float pitch = std::min(area.width / real(std::max(side.target, 1)), 19.F);
  const Colour colour = ui.theme.lettering(side.colour);
  if (pitch < 6) {
    ui.text.line(area, fmt::format("of {}", side.target), sans(13, ui.theme.soft_ink));
    return;
  }
  for (int index = 0; index < side.target; ++index) {
    const Pen pen(ui.canvas, {std::round(area.x + real(index) * pitch) + 0.5F, std::round(area.y) + 0.5F}, 1);
    const float width = std::round(pitch * 0.7F);
    const Path banner{{0, 0}, {width, 0}, {width, area.height}, {width / 2, area.height * 0.72F}, {0, area.height}};
    pen.fill(banner, colour.faded(index < side.score ? 1 : 0.08F));
    pen.outline(banner, colour.faded(index < side.score ? 1 : 0.5F), 1);
  }
}

void draw_standing(Ui& ui, const SceneSide& side, int index, Rect area) {
  const bool two_lines = ui.text.width(side.standing, sans(11.5F, {})) > area.width;
  area = area.inset(0, two_lines ? 1 : 5);
  Rect top = area.cut_top(two_lines ? 16 : 19);
  Pen(ui.canvas, top.cut_left(12).centre(), 5.5F).fill(counter_shape(index), {side.colour});
  top.cut_left(4);
  ui.text.line(top, side.name, ui.text.shrunk(side.name, bold(13.5F, ui.theme.ink), top.width, 11));
  if (two_lines) {
    std::string lines = side.standing;
    if (const std::size_t comma = lines.find(", "); comma != std::string::npos) {
      lines.replace(comma, 2, "\n");
    }
    ui.text.paragraph(area, lines, sans(11, ui.theme.ink));
  } else {
    ui.text.line(area, side.standing, ui.text.shrunk(side.standing, sans(14, ui.theme.ink), area.width, 11));
  }
}

void draw_score(Ui& ui, const Scene& scene, Rect area) {
  for (int index = 0; index < count_of(scene.sides); ++index) {
    const SceneSide& side = at(scene.sides, index);
    Rect cell = area.column(index, count_of(scene.sides), 10);
    const std::string score = std::to_string(side.score);
    ui.controls.add_text(cell, "score-" + std::to_string(index), score_in_words(side));
    if (!side.standing.empty()) {
      draw_standing(ui, side, index, cell);
      continue;
    }
    const float size = cell.width > 130 ? 34 : 28;
    const Pen pen(ui.canvas, cell.cut_left(size).centre(), size / 2);
    pen.fill(counter_shape(index), {side.colour});
    pen.at({}, 0.86F).outline(counter_shape(index), kIvory.faded(0.35F), 0.06F);
    ui.text.centred(pen.on_screen({}), score, bold(size * 0.58F, kIvory));
    cell.cut_left(7);
    cell = cell.inset(0, 6);
    ui.text.line(cell.cut_top(17), side.name, ui.text.shrunk(side.name, bold(13.5F, ui.theme.ink), cell.width - 2, 11));
    draw_banners(ui, side, cell.inset(0, 2));
  }
}

struct Tool {
  Icon icon = Icon::None;
  std::string caption;
  Control control;
};

/// Only those that have something to show in this game.
std::vector<Tool> tools_for(AppState& app, bool wide) {
  const Scene& scene = app.scene();
  std::vector<Tool> tools{{Icon::Map, "Briefing", {.id = "briefing", .action = app.opener(BriefingSheet{})}}};
  if (!scene.cards_in_play.empty() || std::ranges::any_of(scene.seats, &SceneSeat::cards_held)) {
    tools.push_back(
        {Icon::Cards, app.battle().word("hands_button"), {.id = "cards", .action = app.opener(CardsSheet{})}});
  }
  if (!scene.pieces.empty()) {
    tools.push_back({Icon::Armies, "Armies", {.id = "armies", .action = app.opener(ArmiesSheet{})}});
  }
  if (!app.battle().info().rolls.empty()) {
    tools.push_back({Icon::Die, "Rolls", {.id = "rolls", .disabled = scene.over, .action = app.opener(RollsSheet{})}});
  }
  const auto open_log = [&app] { app.open_sheet(LogSheet{.log = app.battle().battle().log()}); };
  tools.push_back({Icon::Log, "Log", {.id = "log", .key = "l", .action = open_log}});
  // A narrower bar leaves these to the menu.
  if (wide) {
    tools.push_back({Icon::Book,
                     "Rules",
                     {.id = "rules-now",
                      .name = "The rules behind this question",
                      .action = rules_opener(app, what_is_asked(scene))}});
  }
  if (wide && !scene.pieces.empty() && app.battle().info().rolls.empty()) {
    tools.push_back({Icon::Camera, "Remark", {.id = "remark", .name = "Add a remark or a photograph", .action = [&app] {
                                                begin_note(app, app.scene().turn);
                                              }}});
  }
  // It keeps its place under a cover, so that the other tools do not shift.
  if (scene.correctable || (scene.covered && !scene.pieces.empty())) {
    const auto correct = [&app] {
      if (app.scene().correcting) {
        app.battle().end_correction();
      } else {
        app.battle().begin_correction();
      }
    };
    tools.push_back({Icon::Correct,
                     "Correct",
                     {.id = "correct",
                      .key = "=",
                      .checked = scene.correcting,
                      .disabled = !scene.correctable,
                      .action = correct}});
  }
  return tools;
}

void draw_undo(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const UndoOffer offer = app.scene().undo.value_or(UndoOffer{});
  const bool possible = app.scene().undo.has_value();
  const Action undo =
      offer.agreement.empty() ? Action([&app] { app.battle().undo(); }) : app.opener(UndoAgreementSheet{});
  const bool pressed = ui.controls.add(
      area,
      {.id = "undo", .name = joined({"Undo", offer.label}, " "), .key = "u", .disabled = !possible, .action = undo});
  const Colour ink = draw_plate(ui, area, possible ? Tone::Plain : Tone::Quiet, pressed).faded(possible ? 1 : 0.45F);
  ui.canvas.outline(area, ui.theme.rule.faded(0.6F), kRadius);
  area.cut_right(6);
  area = area.inset(0, 4);
  const std::string what = possible ? offer.label : "nothing yet";
  // What it takes back matters more than its icon.
  if (ui.text.height(fmt::format("Undo {}", what), bold(12.5F, ink), area.width - 38) > area.height) {
    area.cut_left(8);
  } else {
    draw_icon(ui.canvas, Icon::Undo, area.cut_left(38).centre() + Vec{1, 0}, 19, ink);
  }
  if (ui.text.width(what, sans(11, ink)) > area.width) {
    ui.text.paragraph(area.inset(0, 1), fmt::format("Undo {}", what), bold(12.5F, ink));
    return;
  }
  ui.text.line(area.cut_top(19), "Undo", bold(15, ink));
  ui.text.line(area, what, ui.text.shrunk(what, sans(13, ink.faded(0.75F)), area.width, 11));
}

}  // namespace

void draw_top_bar(AppState& app, Rect& screen) {
  Ui& ui = app.ui;
  const bool two_rows = screen.width < 760;
  const bool wide = screen.width >= 1000;
  Rect bar = screen.cut_top(two_rows ? 2 * kRowHeight + 6 : kRowHeight + 10);
  ui.canvas.fill(bar, ui.theme.panel);
  ui.canvas.fill(bar.cut_bottom(1), ui.theme.rule);
  bar = bar.inset(4, two_rows ? 2 : 4);

  const std::vector<Tool> tools = tools_for(app, screen.width >= 1100);
  const float count = real(tools.size());
  Rect first = bar.cut_top(kRowHeight);
  Rect& second = two_rows ? bar : first;
  second.cut_right(4);
  tool_button(ui, first.cut_left(kRowHeight), Icon::Menu, "",
              {.id = "menu", .name = "Menu", .key = "m", .action = app.opener(MenuSheet{})});
  const Rect undo = second.cut_right(wide ? 200 : std::min(second.width - count * 47 - 6, two_rows ? 176.F : 150.F));
  second.cut_right(6);
  const Rect rack = second.cut_right(two_rows ? second.width : count * (wide ? 52.F : 48.F));
  const bool in_words = !app.scene().sides.front().standing.empty();
  const float usual = wide ? 320 : std::min(first.width * 0.68F, 240.F);
  const Rect score = first.cut_right(in_words ? std::min(first.width * 0.68F, 480.F) : usual);
  draw_turn(app, first);
  draw_score(ui, app.scene(), score);
  for (int index = 0; const Tool& tool : tools) {
    tool_button(ui, rack.column(index++, count_of(tools), 0), tool.icon, tool.caption, tool.control);
  }
  draw_undo(app, Rect::around(undo.centre(), undo.width, kSmallestControl));
}

}  // namespace adjutant::ui
