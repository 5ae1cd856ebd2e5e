#include "imgui_ui/battle/background.hpp"

#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {
namespace {

constexpr float kStripHeight = 26;
constexpr float kMargin = 14;

void draw_strip_item(Ui& ui, Rect area, const std::string& id, const std::string& words, const TextStyle& style) {
  if (!words.empty()) {
    ui.text.line(area, words, ui.text.shrunk(words, style, area.width, 11));
    ui.controls.add_text(area, id, words);
  }
}

Rect cut_strip(Ui& ui, Rect& screen) {
  Rect strip = screen.cut_top(kStripHeight);
  ui.canvas.fill(strip, ui.theme.panel.towards(ui.theme.page, 0.5F));
  ui.canvas.fill(strip.cut_bottom(1), ui.theme.rule);
  return strip.inset(kMargin, 0);
}

void draw_conditions(Ui& ui, const Scene& scene, Rect& screen) {
  const TextStyle style = bold(14, ui.theme.ink);
  Rect strip;
  if (!scene.conditions.empty()) {
    strip = cut_strip(ui, screen);
    draw_strip_item(ui, strip.cut_left(std::min(ui.text.width(scene.conditions, style) + kMargin, strip.width)),
                    "conditions", scene.conditions, style);
  }
  const TextStyle plain = sans(14, ui.theme.ink);
  // As many to a strip as can be read at the smallest size.
  std::vector<std::string> lines;
  for (const std::string& tally : scene.tallies) {
    const std::string longer = lines.empty() ? "" : joined({lines.back(), tally}, "  ·  ");
    if (lines.empty() || ui.text.width(longer, sans(11, {})) > screen.width - 2 * kMargin) {
      lines.push_back(tally);
    } else {
      lines.back() = longer;
    }
  }
  for (int line = 0; const std::string& tallies : lines) {
    if (ui.text.width(tallies, plain) > strip.width) {
      strip = cut_strip(ui, screen);
    }
    draw_strip_item(ui, strip.cut_left(std::min(ui.text.width(tallies, plain) + kMargin, strip.width)),
                    line++ == 0 ? "tallies" : fmt::format("tallies-{}", line), tallies, plain);
  }
  for (const SceneSide& side : scene.sides) {
    if (side.handicap.empty()) {
      continue;
    }
    const std::string words = fmt::format("{}: {}", side.name, side.handicap);
    const bool shares = ui.text.width(words, style) <= strip.width;
    draw_strip_item(ui, shares ? strip : cut_strip(ui, screen), "handicap", words,
                    {style.face, style.size, ui.theme.lettering(side.colour), shares ? Align::Right : Align::Left});
  }
}

void draw_announcement(AppState& app, const std::string& words, Rect& screen) {
  constexpr float kTallest = 110;
  Ui& ui = app.ui;
  const TextStyle style = serif(ui.narrow() ? 18 : 25, kSoot);
  const float room = screen.width - 2 * kMargin - 36 - kButtonHeight;
  const float height = std::min(ui.text.height(words, style, room), kTallest);
  Rect band = screen.cut_top(std::max(height + 14, kButtonHeight));
  ui.canvas.fill(band, kBraid);
  ui.canvas.fill({band.x, band.bottom() - 2, band.width, 2}, kSoot.faded(0.5F));
  band.cut_left(kMargin);
  draw_icon(ui.canvas, Icon::Info, band.cut_left(36).centre() - Vec{5, 0}, 26, kSoot);
  const Rect message = band.cut_left(room);
  ui.text.paragraph(Rect::around(message.centre(), message.width, height), words, style);
  ui.controls.add_text(message, "announcement", words, Twin::Role::Alert);
  button(ui, Rect::around(band.centre() - Vec{0, 2}, kButtonHeight, kSmallestControl),
         {.label = "OK", .control = {.id = "heed", .action = [&app] { app.view.announced_at = kNone; }}});
}

}  // namespace

void draw_background(AppState& app, Rect& screen) {
  const Scene& scene = app.scene();
  // A menu of corrections needs the room.
  if (scene.correcting) {
    return;
  }
  draw_conditions(app.ui, scene, screen);

  std::string words;
  for (const Report& report : scene.news) {
    words = joined({words, report.announcement ? report.text : ""}, " ");
  }
  BattleView& view = app.view;
  if (words != view.announcement) {
    view.announcement = words;
    view.announced_at = scene.answers;
  }
  if (!words.empty() && view.announced_at == scene.answers && !scene.over) {
    draw_announcement(app, words, screen);
  }
}

}  // namespace adjutant::ui
