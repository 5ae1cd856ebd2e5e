#include "imgui_ui/collection/recruits_sheet.hpp"

#include "imgui_ui/editor/editor.hpp"

namespace adjutant::ui {
namespace {

struct RecruitsSheet {
  std::string for_whom;
  workshop::Draft draft;
  std::function<void(const std::vector<workshop::Recruit>&)> take;
  Editor::ListEntry entry;

  void read(AppState& app, Editor::ListEntry typed) {
    entry = Editor::read_under(draft, std::move(typed));
    app.unfinished_list = entry.text;
  }

  Dialog lay_out(AppState& app, Rect screen) {
    Dialog dialog(app.ui, screen, "Add to " + for_whom, 720);
    dialog.fill_screen();
    add_list_box(app, dialog.body(),
                 {&draft, &entry, [&app, this](Editor::ListEntry typed) { read(app, std::move(typed)); }});
    dialog.body().gap(10);
    dialog.body().text("A table may also have the columns establishment and regimental number.",
                       sans(14, app.ui.theme.soft_ink), "list-more");
    dialog.add_button({.label = "Add them",
                       .tone = Tone::Primary,
                       .control = {.id = "list-add",
                                   .disabled = entry.list.recruits.empty(),
                                   .action = [&app, take = take, recruits = entry.list.recruits] {
                                     take(recruits);
                                     app.unfinished_list.clear();
                                   }}});
    return dialog;
  }
};

}  // namespace

void ask_for_recruits(AppState& app, const std::string& for_whom, const workshop::Draft& draft,
                      const std::string& nation, std::function<void(const std::vector<workshop::Recruit>&)> take) {
  const std::vector<std::string> nations = workshop::nations_in(draft);
  const std::string usual = nations.empty() ? "" : nations.front();
  RecruitsSheet sheet{for_whom, draft, std::move(take)};
  sheet.read(app, {.nation = std::ranges::contains(nations, nation) ? nation : usual, .text = app.unfinished_list});
  app.open_sheet(std::move(sheet));
}

bool take_list_file(AppState& app, const std::string& text) {
  const auto* open = app.sheet_shown<RecruitsSheet>();
  if (open == nullptr) {
    return false;
  }
  RecruitsSheet sheet = *open;
  sheet.read(app, {.nation = sheet.entry.nation, .text = text, .meanings = sheet.entry.meanings});
  app.open_sheet(std::move(sheet));
  return true;
}

std::optional<int> typed_figure(const std::string& text, const char* what, int least, int most) {
  const std::string digits = replaced(text, " ", "");
  if (digits.empty()) {
    return std::nullopt;
  }
  const long long figure = parse_figure(digits).value_or(least - 1);
  require(figure >= least && figure <= most, "{} is a whole number from {} to {}.", what, least, most);
  return static_cast<int>(figure);
}

}  // namespace adjutant::ui
