#include <utility>

#include "core/catalogue.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kRowHeight = 48;

struct Setting {
  std::string id;
  std::string label;
  std::vector<std::string> values;
  int chosen = 0;
  std::string about;
  bool disabled = false;
  std::function<void(int)> choose;
};

/// A label with its control beside it, and a line of explanation under that.
void add_labelled(Column& body, const std::string& label, const std::string& about, const Column::Draw& draw) {
  Ui& ui = body.ui();
  const float indent = ui.narrow() ? 96 : 130;
  const TextStyle small = sans(13.5F, ui.theme.soft_ink);
  const float about_height = about.empty() ? 0 : ui.text.height(about, small, body.width() - indent) + 6;
  body.gap(12);
  body.add(kRowHeight + about_height, [=, &ui](Rect area) {
    const Rect caption = area.cut_left(indent).cut_top(kRowHeight);
    ui.text.line(caption, label, bold(15, ui.theme.ink));
    draw(area.cut_top(kRowHeight));
    area.cut_top(6);
    ui.text.paragraph(area, about, small);
  });
}

void add_setting(Column& body, const Setting& setting) {
  std::vector<Button> segments;
  for (int index = 0; const std::string& value : setting.values) {
    segments.push_back({.label = value,
                        .text_size = 16,
                        .control = {.id = setting.id + "-" + std::to_string(index),
                                    .name = setting.label + ": " + value,
                                    .checked = index == setting.chosen,
                                    .disabled = setting.disabled,
                                    .action = [choose = setting.choose, index] { choose(index); }}});
    ++index;
  }
  add_labelled(body, setting.label, setting.about,
               [&ui = body.ui(), segments](Rect area) { segmented(ui, area, segments); });
}

Setting mode_setting(Options& options) {
  const bool table = options.mode == Mode::Table;
  return {.id = "mode",
          .label = "Play",
          .values = {"On the map", "At a table"},
          .chosen = table ? 1 : 0,
          .about = table ? "You move real figures. Adjutant cues the turn and settles each attack."
                         : "The battlefield is on the screen, and Adjutant knows where everything stands.",
          .choose = [&options](int index) { options.mode = index == 1 ? Mode::Table : Mode::Map; }};
}

Setting preset_setting(Options& options, const ScenarioInfo& scenario) {
  Setting setting{.id = "preset", .label = "Rules", .choose = [&options, &scenario](int index) {
                    options.preset = at(scenario.presets, index).id;
                  }};
  for (const PresetInfo& preset : scenario.presets) {
    if (preset.id == options.preset) {
      setting.chosen = count_of(setting.values);
    }
    setting.values.push_back(preset.name);
  }
  setting.about = at(scenario.presets, setting.chosen).about;
  return setting;
}

Setting dice_setting(Options& options, const ScenarioInfo& scenario, std::size_t seat) {
  return {.id = "dice-" + std::to_string(seat),
          .label = scenario.seats[seat] + " dice",
          .values = {"The app's", "Real dice"},
          .chosen = seat < options.real_dice.size() && options.real_dice[seat] ? 1 : 0,
          .choose = [&options, seat, seats = scenario.seats.size()](int index) {
            options.real_dice.resize(seats);
            options.real_dice[seat] = index == 1;
          }};
}

Setting cards_setting(Options& options) {
  return {.id = "cards",
          .label = "Cards",
          .values = {"The app's", "Real cards"},
          .chosen = options.real_cards ? 1 : 0,
          .choose = [&options](int index) {
            options.real_cards = index == 1;
            options.secret_hands = options.secret_hands && !options.real_cards;
          }};
}

Setting hands_setting(Options& options) {
  const std::string about = options.secret_hands ? "The screen is covered while the device changes hands."
                                                 : "Everyone may see every card, so there is no passing the device.";
  return {.id = "hands",
          .label = "Hands",
          .values = {"Open", "Secret"},
          .chosen = options.real_cards ? kNone : static_cast<int>(options.secret_hands),
          .about = options.real_cards ? "You hold your own cards, and name each as you play it." : about,
          .disabled = options.real_cards,
          .choose = [&options](int index) { options.secret_hands = index == 1; }};
}

}  // namespace

Dialog set_up_sheet(Desk& desk, Rect screen) {
  const ScenarioInfo& scenario = *std::ranges::find(built_in_scenarios(), desk.sheet.subject, &ScenarioInfo::id);
  Options& options = desk.sheet.options;
  Dialog dialog(desk.ui, screen, scenario.title, 680);
  Column& body = dialog.body();
  add_labelled(body, "Name", "", [&desk](Rect area) { text_field(desk.ui, area, "name", "Name", desk.sheet.text); });
  add_setting(body, mode_setting(options));
  if (scenario.presets.size() > 1) {
    add_setting(body, preset_setting(options, scenario));
  }
  for (std::size_t seat = 0; seat < scenario.seats.size(); ++seat) {
    add_setting(body, dice_setting(options, scenario, seat));
  }
  add_setting(body, cards_setting(options));
  add_setting(body, hands_setting(options));

  const auto begin = [&desk] {
    desk.sheet.options.seed = desk.host.random();
    desk.library.start(desk.sheet.subject, desk.sheet.options, desk.sheet.text);
  };
  dialog.add_button({.label = "Begin the battle",
                     .tone = Tone::Primary,
                     .control = {.id = "begin", .key = "Enter", .action = begin}});
  return dialog;
}

}  // namespace adjutant::ui
