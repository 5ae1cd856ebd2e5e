#include "imgui_ui/sheets/how_to_play.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/art/sketch.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/sheets/choose_battle.hpp"
#include "imgui_ui/sheets/own_rules.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// It shows one of: what a search finds, the rules behind a text, or a chapter.
struct HowToPlaySheet {
  teaching::Handbook handbook;
  Scene scene;
  bool squares = false;
  std::string title;
  std::string game;  ///< Empty in a battle.
  std::string about;
  std::string chapter;  ///< Empty for the first, which the contents follow.
  std::string typed;

  HowToPlaySheet(const Battle& battle, teaching::Handbook rules)
      : handbook(std::move(rules)),
        scene(with_pictograms_of(*battle.info().manifest, battle.scene_at(0))),
        squares(battle.info().map && battle.info().map->squares),
        title(battle.info().manifest->title) {}

  Dialog lay_out(AppState& app, Rect screen);

 private:
  void add_topic(Column& body, int place, bool with_chapter) const;
  void add_found(Column& body, std::vector<int> found, const std::string& if_none) const;
  void add_contents(AppState& app, Column& body);
  Action turning_to(AppState& app, const std::string& wanted);
};

void HowToPlaySheet::add_topic(Column& body, int place, bool with_chapter) const {
  Ui& ui = body.ui();
  const teaching::Topic& topic = at(handbook.topics(), place);
  const std::string id = fmt::format("topic-{}", place);
  body.gap(26);
  if (with_chapter) {
    body.heading(topic.chapter);
  }
  body.text(topic.title, serif(22, ui.theme.ink), id);
  body.gap(4);
  body.text(topic.plain, sans(17, ui.theme.ink), id + "-plain");
  body.gap(6);
  body.text(topic.rule, topic.plain.empty() ? sans(16, ui.theme.ink) : sans(15, ui.theme.soft_ink), id + "-rule");
  add_rule_section(body, {.grid = topic.grid}, id);
  body.gap(6);
  add_diagrams(body, topic, scene, squares, id);
}

void HowToPlaySheet::add_found(Column& body, std::vector<int> found, const std::string& if_none) const {
  constexpr std::size_t kMostShown = 25;
  const TextStyle note = sans(16, body.ui().theme.soft_ink);
  body.gap(14);
  body.text(found.empty() ? if_none : "", note, "nothing-found");
  for (const int place : found | std::views::take(kMostShown)) {
    add_topic(body, place, true);
  }
  body.gap(14);
  body.text(found.size() > kMostShown ? "There is more. Search for it by name." : "", note, "more-found");
}

Action HowToPlaySheet::turning_to(AppState& app, const std::string& wanted) {
  return [&app, this, wanted] {
    about = typed = "";
    chapter = wanted;
    app.ui.scrolls.erase("dialog");
  };
}

void HowToPlaySheet::add_contents(AppState& app, Column& body) {
  std::vector<Button> buttons;
  for (const std::string& each : handbook.chapters() | std::views::drop(1)) {
    buttons.push_back(option_button("chapter-" + key_for(each) + std::to_string(buttons.size()), each, "", false,
                                    turning_to(app, each)));
  }
  body.gap(26);
  body.heading("Every rule");
  add_buttons(body, buttons, 150);
  if (!game.empty()) {
    body.gap(26);
    body.heading("Another game");
    add_game_choice(app, body, game, [&app](const std::string& other) { open_how_to_play(app, other); });
  }
}

Dialog HowToPlaySheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, fmt::format("How to play: {}", title), 820);
  dialog.fill_screen();
  Column& body = dialog.body();
  Control field = text_control("search", "Search the rules", typed);
  field.edit = [&app, this](const std::string& words) {
    typed = words;
    app.ui.scrolls.erase("dialog");
  };
  dialog.header().add(54, [&ui = app.ui, field](Rect area) {
    area.cut_bottom(6);
    ui.text.line(area.cut_left(70), "Search", bold(16, ui.theme.ink));
    text_field(ui, area, field);
  });
  const bool searching = !tidy_line(typed, Archive::kMaxName).empty();
  if (searching) {
    add_found(body, handbook.search(typed), "No rule has those words. Try fewer, or others.");
  } else if (!about.empty()) {
    body.gap(12);
    body.text(about, sans(15, app.ui.theme.soft_ink).marked(Marking::NamesAndTerms), "rules-about");
    add_found(body, handbook.topics_in(about), "That names no rule. Search for one, or see the contents.");
  } else {
    for (int place = 0; place < count_of(handbook.topics()); ++place) {
      if (at(handbook.topics(), place).chapter == (chapter.empty() ? handbook.topics().front().chapter : chapter)) {
        add_topic(body, place, false);
      }
    }
  }
  const bool at_start = !searching && about.empty() && chapter.empty();
  if (at_start) {
    add_contents(app, body);
  }
  // The contents are at the foot of the first chapter.
  const Action to_contents = [&app, at_start, turn = turning_to(app, "")] {
    turn();
    app.ui.scrolls["dialog"] = {at_start ? std::numeric_limits<float>::max() : 0, app.sheets_opened};
  };
  dialog.add_button({.label = at_start ? "Every rule" : "From the start",
                     .icon = Icon::Book,
                     .control = {.id = "contents", .action = to_contents}});
  if (!game.empty() && own_game(app, game) == nullptr && teaching::has_guide(game_module(game).manifest())) {
    dialog.add_button({.label = "Learn by playing",
                       .tone = Tone::Primary,
                       .control = {.id = "guided", .action = [&app, this] { begin_guided_battle(app, game); }}});
  }
  return dialog;
}

}  // namespace

void open_how_to_play(AppState& app, const std::string& game) {
  if (app.library.current() != nullptr) {
    app.open_sheet(HowToPlaySheet(app.battle().battle(), app.battle().handbook()));
    return;
  }
  const Scenarios scenarios = scenarios_of(app, game);
  require(!scenarios.empty(), "That game cannot be played yet. Open it under My own games to see why.");
  const ScenarioInfo& first = scenarios.front();
  const std::unique_ptr<Battle> battle = start_battle(scenario_toml(app, first.id), usual_options(first));
  HowToPlaySheet sheet(*battle, teaching::Handbook(*battle));
  sheet.game = game;
  sheet.title = title_of_game(app, game);
  app.open_sheet(std::move(sheet));
}

Action rules_opener(AppState& app, const std::string& text) {
  return [&app, text] {
    HowToPlaySheet sheet(app.battle().battle(), app.battle().handbook());
    sheet.about = sheet.handbook.topics_in(text).empty() ? "" : text;
    app.open_sheet(std::move(sheet));
  };
}

std::string what_is_asked(const Scene& scene) {
  return joined({scene.prompt.question, scene.prompt.help, scene.prompt.working}, " ");
}

Marking marking_of_rules(AppState& app) {
  return app.battle().info().options.story ? Marking::Names : Marking::NamesAndTerms;
}

}  // namespace adjutant::ui
