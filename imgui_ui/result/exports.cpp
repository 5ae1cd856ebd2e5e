#include "imgui_ui/result/exports.hpp"

#include "core/features/assessor/pages/markup.hpp"
#include "core/features/assessor/pages/pages.hpp"
#include "imgui_ui/art/armies.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

/// In base64. It is always on light paper, and large enough for the units' names.
std::string map_picture(AppState& app, const SceneMap& map, const Scene& scene, PictureFormat format) {
  constexpr float kCellWidth = 92;
  constexpr float kLongestSide = 2048;
  const Rect sheet = sheet_bounds(map);
  const float scale = std::min(kCellWidth, kLongestSide / std::max(sheet.width, sheet.height));
  const bool small = std::max(sheet.width, sheet.height) * scale * 2 <= kLongestSide;
  const PictureSize size{static_cast<int>(sheet.width * scale), static_cast<int>(sheet.height * scale),
                         small ? 2.F : 1.F};
  Scene shown = with_pictograms_of(*app.battle().info().manifest, scene);
  for (ScenePiece& piece : shown.pieces) {
    piece.ordered = piece.spent = false;
  }
  return app.host.picture_of(size, format, [&] {
    Ui& ui = app.ui;
    ui.theme = light_theme();
    ui.canvas.begin_frame();
    ui.canvas.fill(ui.canvas.screen(), ui.theme.page);
    draw_position(ui, Pen(ui.canvas, sheet.top_left() * -scale, scale), map, shown);
  });
}

std::string file_name(AppState& app, std::string_view ending) {
  return fmt::format("{}-{}", file_stem(app.battle().name()), ending);
}

ExportedFile report_as(AppState& app, assessor::Markup markup) {
  const OpenBattle& battle = app.battle();
  return {file_name(app, markup == assessor::Markup::Markdown ? "report.md" : "report.txt"),
          assessor::report_post(battle.battle(), battle.name(), battle.notebook(), markup)};
}

}  // namespace

ExportedFile report_file(AppState& app) {
  const OpenBattle& battle = app.battle();
  const assessor::ReportPictures pictures{
      .map = [&app](const SceneMap& map,
                    const Scene& scene) { return map_picture(app, map, scene, PictureFormat::Jpeg); },
      .photograph = [&app](const std::string& id) { return app.host.has_photograph(id) ? photograph_gap(id) : ""; }};
  return {file_name(app, "report.html"),
          assessor::report_page(battle.battle(), battle.name(), battle.notebook(), pictures)};
}

ExportedFile position_file(AppState& app) {
  return {file_name(app, "position.html"), assessor::position_page(app.battle().battle(), app.battle().name())};
}

Button picture_button(AppState& app, const Scene& scene) {
  Button spec = export_button("save-picture", "Save a picture", Tone::Plain, [&app, &scene]() -> ExportedFile {
    return {file_name(app, fmt::format("{}-{}.png", lower_case(scene.turn_name), std::max(scene.turn, 1))),
            map_picture(app, app.battle().info().map.value(), scene, PictureFormat::Png)};
  });
  spec.icon = Icon::Map;
  spec.control.disabled = !app.battle().info().map || !assessor::has_positions(scene);
  return spec;
}

Dialog CopyReportSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Copy the report", 560);
  const auto offer = [&](const char* id, const char* label, const char* detail, std::function<ExportedFile()> file) {
    add_wide_button(dialog.body(), {.label = label,
                                    .detail = detail,
                                    .control = {.id = id, .role = Twin::Role::CopyButton, .file = std::move(file)}});
  };
  offer("copy-rich", "Rich text", "With its pictures, for a blog or a mail", [&app] {
    ExportedFile file = report_file(app);
    file.plain = report_as(app, assessor::Markup::Markdown).text;
    return file;
  });
  offer("copy-markdown", "Markdown", "For a chat or a static site",
        [&app] { return report_as(app, assessor::Markup::Markdown); });
  offer("copy-bbcode", "BBCode", "For a forum", [&app] { return report_as(app, assessor::Markup::BbCode); });
  dialog.body().gap(14);
  dialog.body().text(
      "Markdown and BBCode cannot hold pictures, so they mark where each goes. Replay saves any turn's map to upload.",
      sans(14, app.ui.theme.soft_ink), "copy-help");
  return dialog;
}

}  // namespace adjutant::ui
