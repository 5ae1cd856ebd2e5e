#include "imgui_ui/sheets/setting_rows.hpp"

#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {
namespace {

constexpr float kSettingHeight = 48;
constexpr float kBetweenRows = 12;

TextStyle about_style(const Ui& ui) { return sans(13.5F, ui.theme.soft_ink); }

Column::Draw control_of(Ui& ui, const Setting& setting) {
  std::vector<Button> segments;
  for (int index = 0; const std::string& value : setting.values) {
    segments.push_back(
        {.label = value,
         .text_size = 16,
         .control = {.id = setting.id + "-" + std::to_string(index),
                     .name = fmt::format("{}: {}", setting.label, value),
                     .key = index == (setting.chosen + 1) % std::ssize(setting.values) ? setting.key : "",
                     .checked = index == setting.chosen,
                     .disabled = setting.disabled,
                     .action = [choose = setting.choose, index] { choose(index); }}});
    ++index;
  }
  return [&ui, segments](Rect area) { segmented(ui, area, segments); };
}

}  // namespace

void add_labelled(Column& column, const std::string& label, const std::string& about, const Column::Draw& draw,
                  const std::string& id) {
  Ui& ui = column.ui();
  const float indent = ui.narrow() ? 100 : 136;
  Column caption(ui, indent - kGap);
  caption.text(label, bold(15, ui.theme.ink));
  Column control(ui, column.width() - indent);
  control.add(kSettingHeight, draw);
  control.gap(6);
  control.text(about, about_style(ui), "about-" + (id.empty() ? label : id));
  column.gap(kBetweenRows);
  column.add(control.height(), [=](Rect area) {
    caption.draw({area.x, area.y + (kSettingHeight - caption.height()) / 2});
    control.draw({area.x + indent, area.y});
  });
}

void add_setting(Column& column, const Setting& setting) {
  add_labelled(column, setting.label, setting.about, control_of(column.ui(), setting), setting.id);
}

void add_switch(Column& column, const Setting& setting) {
  Ui& ui = column.ui();
  constexpr float kPairWidth = 116;
  const bool beside =
      setting.values.size() <= 2 && ui.text.width(joined(setting.values, ""), bold(16, {})) + 40 <= kPairWidth;
  Column words(ui, column.width() - (beside ? kPairWidth + kBetweenRows : 0));
  words.text(setting.label, bold(15, setting.disabled ? ui.theme.soft_ink : ui.theme.ink));
  words.text(setting.about, about_style(ui), "about-" + setting.id);
  column.gap(kBetweenRows);
  if (!beside) {
    words.gap(6);
    words.add(kSettingHeight, control_of(ui, setting));
    column.side_by_side({words}, 0);
    return;
  }
  column.add(std::max(words.height(), kSettingHeight), [words, draw = control_of(ui, setting)](Rect area) {
    words.draw({area.x, area.centre().y - words.height() / 2});
    draw(Rect::around(area.cut_right(kPairWidth).centre(), kPairWidth, kSettingHeight));
  });
}

}  // namespace adjutant::ui
