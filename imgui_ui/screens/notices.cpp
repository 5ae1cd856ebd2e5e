#include "imgui_ui/screens/notices.hpp"

#include "imgui_ui/campaign/settling.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/result/result_screen.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

constexpr float kTallestWords = 110;

void add_notice(Column& column, const std::string& id, const Notice& notice, const std::vector<Button>& buttons) {
  Ui& ui = column.ui();
  const TextStyle style = bold(ui.narrow() ? 14 : 16, ui.theme.ink);
  float room = column.width() - 28;
  for (const Button& spec : buttons) {
    room -= natural_width(ui, spec) + kGap;
  }
  const float words = std::min(ui.text.height(notice.text, style, room), kTallestWords);
  column.add(std::max(words + 16, kButtonHeight), [=, &ui](Rect area) {
    const Colour accent = notice.error ? ui.theme.danger : ui.theme.gold;
    ui.canvas.fill(area, ui.theme.panel.towards(accent, 0.2F));
    ui.canvas.fill({area.x, area.bottom() - 2, area.width, 2}, accent);
    area.cut_left(16);
    const Rect message = area.cut_left(room + 4);
    ui.text.paragraph(Rect::around(message.centre(), message.width, words), notice.text, style);
    ui.controls.add_text(message, id, notice.text, Twin::Role::Alert);
    for (const Button& spec : buttons) {
      const float width = natural_width(ui, spec);
      button(ui, Rect::around(area.cut_left(width + kGap).centre() - Vec{0, 2}, width, kSmallestControl), spec);
    }
  });
}

void add_erasure_warning(AppState& app, Column& column) {
  std::vector<Button> buttons{
      {.label = "OK", .control = {.id = "dismiss-erasure", .action = [&app] { app.knows_of_erasure = true; }}}};
  if (!app.ui.narrow() && !has_nothing_stored(app)) {
    buttons.insert(buttons.begin(),
                   export_button("back-up-now", "Back up", Tone::Plain, [&app] { return app.library.back_up(); }));
  }
  add_notice(column, "erasure",
             {.text = "Safari erases this tab's battles after 7 days without a visit. To keep them, tap Share, then "
                      "Add to Home Screen, and play there. Or back up when you stop."},
             buttons);
}

}  // namespace

void draw_typed_digits(Ui& ui, Rect screen) {
  if (ui.controls.typed().empty()) {
    return;
  }
  const std::string words = fmt::format("{}…  type another digit, or Enter", ui.controls.typed());
  const Vec centre{screen.centre().x, screen.y + 58};
  draw_tag(ui, centre, words, bold(20, ui.theme.panel), ui.theme.ink);
  ui.controls.add_text(Rect::around(centre, 280, 28), "typed", words, Twin::Role::Alert);
}

Column lay_out_notices(AppState& app, float width) {
  Column column(app.ui, width);
  if (app.library.current() != nullptr && app.battle().save_result() == SaveResult::Refused) {
    add_notice(column, "not-saved",
               {.text = "Not saved: export now. This browser's storage is full or blocked.", .error = true},
               {export_button("export-unsaved", "Export", Tone::Plain)});
  }
  if (app.campaigns.current() != nullptr && !app.campaigns.current()->saved) {
    add_notice(
        column, "campaign-not-saved",
        {.text = "The campaign is not saved: export now. This browser's storage is full or blocked.", .error = true},
        {export_button("export-unsaved-campaign", "Export", Tone::Plain,
                       [&app] { return app.campaigns.export_file(); })});
  }
  if (!app.editor && app.library.current() != nullptr && (app.scene().over || shows_result(app)) &&
      !app.campaigns.waiting_for_open_battle().empty()) {
    add_notice(
        column, "campaign-waits",
        {.text = app.scene().over ? "The campaign waits for this battle." : "The campaign can take it as it stands."},
        {return_button(app, true)});
  }
  if (app.host.erases_storage() && !app.knows_of_erasure) {
    add_erasure_warning(app, column);
  }
  if (app.notice.text.empty()) {
    return column;
  }
  add_notice(column, "notice", app.notice,
             {{.label = "OK", .control = {.id = "dismiss", .action = [&app] { app.notice = {}; }}}});
  return column;
}

}  // namespace adjutant::ui
