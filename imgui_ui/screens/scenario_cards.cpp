#include "imgui_ui/screens/scenario_cards.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/art/armies.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/games/tiles.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/screens/battle_finder.hpp"
#include "imgui_ui/sheets/choose_battle.hpp"
#include "imgui_ui/sheets/set_up.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

constexpr float kPadding = 14;
constexpr float kBetweenCards = 16;

constexpr float kWaysHeight = kButtonHeight + 48 + kGap;

void draw_ways_to_start(AppState& app, const ScenarioInfo& scenario, Rect area) {
  const Options usual = usual_options(scenario);
  const auto way = [&](const std::string& id, const std::string& label, const std::string& name,
                       Action action) -> Button {
    return {.label = label,
            .text_size = 15,
            .control = {.id = fmt::format("{}-{}", id, scenario.id),
                        .name = fmt::format("{}: {}", name, scenario.title),
                        .action = std::move(action)}};
  };
  const auto start = [&](Mode mode, const std::string& label) {
    return way(mode == Mode::Map ? "start-map" : "start-table", label, label, [&app, mode, usual, id = scenario.id] {
      app.library.start(scenario_toml(app, id),
                        {.mode = mode, .seed = app.host.random(), .secret_hands = usual.secret_hands});
    });
  };
  Button computer = way("against-computer", "Against the computer", "Against the computer", [&app, id = scenario.id] {
    choose_battle(app, Purpose::Computer, game_of_scenario(app, id), id);
  });
  computer.tone = Tone::Primary;
  computer.text_size = 17;
  button(app.ui, area.cut_top(kButtonHeight), computer);
  area.cut_top(kGap);

  std::vector<Button> others{start(usual.mode, "Play")};
  if (scenario.ways.map && scenario.ways.table) {
    others = {start(Mode::Map, "On the map"), start(Mode::Table, "At a table")};
  }
  others.push_back(way("set-up", "Set up…", "Set up",
                       app.opener(SetUpSheet{.scenario_id = scenario.id, .name = scenario.title, .options = usual})));
  for (int index = 0; const Button& spec : others) {
    button(app.ui, area.column(index++, count_of(others), kGap), spec);
  }
}

/// Long battles are given to the nearest half hour.
std::string duration(int minutes) {
  const int halves = (minutes + 15) / 30;
  return minutes < 120 ? counted(minutes, "minute") : fmt::format("{}{} hours", halves / 2, halves % 2 == 0 ? "" : "½");
}

Column describe(Ui& ui, const ScenarioInfo& scenario, bool name_game, float width) {
  Column words(ui, width);
  words.text(scenario.title, serif(24, ui.theme.ink), "scenario-" + scenario.id);
  words.gap(4);
  words.text(joined({name_game ? scenario.game_title : "", size_of(scenario)}, " · "), bold(13, ui.theme.soft_ink));
  words.gap(8);
  words.text(scenario.summary, sans(15, ui.theme.ink), "summary-" + scenario.id);
  return words;
}

void add_tab_row(Column& page, const std::vector<Button>& tabs) {
  page.add(48, [&ui = page.ui(), tabs](Rect area) {
    const float beside = std::max(area.width - real(tabs.size()) * 220, 0.F) / 2;
    for (const Rect side : {area.cut_left(beside), area.cut_right(beside)}) {
      ui.canvas.fill(Rect::around(side.centre(), side.width, 1), ui.theme.rule);
    }
    segmented(ui, area, tabs);
  });
}

/// For a battle that has no map: its armies, face to face.
void draw_parade(Ui& ui, const Scene& scene, Rect area) {
  constexpr int kMostInRank = 7;
  const float size = std::min(area.width / (kMostInRank + 1.5F), area.height / 5.5F);
  for (int side = 0; side < count_of(scene.sides); ++side) {
    std::vector<ScenePiece> army = scene.pieces;
    std::erase_if(army, [&](const ScenePiece& piece) { return piece.side != side || piece.unused; });
    army.resize(std::min<std::size_t>(army.size(), 2 * kMostInRank));
    for (int place = 0; const ScenePiece& piece : army) {
      const int rank = place / kMostInRank;
      const int in_rank = std::min(count_of(army) - rank * kMostInRank, kMostInRank);
      const Vec offset{(real(place % kMostInRank) - real(in_rank - 1) / 2) * size * 1.12F,
                       (0.85F + real(rank) * 1.2F) * size * (side == 0 ? 1.F : -1.F)};
      draw_token(ui, scene, piece, area.centre() + offset, size);
      ++place;
    }
  }
}

/// Of a long list: the player's own, those to learn with, and the largest.
Scenarios few_to_show(Scenarios scenarios) {
  constexpr int kMostShownWhole = 6;
  if (std::ranges::count_if(scenarios, is_built_in) > kMostShownWhole) {
    const std::string largest = std::ranges::find_if(scenarios | std::views::reverse, is_built_in)->get().id;
    std::erase_if(scenarios, [&](const ScenarioInfo& scenario) {
      return is_built_in(scenario) && !scenario.campaign.empty() && scenario.id != largest;
    });
  }
  return scenarios;
}

/// What the game is, and the way to change it.
void add_rulebook_row(AppState& app, Column& page, const std::string& game) {
  const workshop::OwnFile* own = own_game(app, game);
  if (own == nullptr && built_in_rulebook(game).empty()) {
    return;
  }
  std::vector<Button> buttons;
  if (own != nullptr) {
    buttons.push_back({.label = "Edit the rules",
                       .icon = Icon::Rename,
                       .control = {.id = "edit-game", .action = [&app, file = *own] { edit_file(app, file); }}});
  }
  buttons.push_back({.label = own != nullptr ? "Make a copy" : "Make it mine",
                     .icon = Icon::Cards,
                     .control = {.id = "make-it-mine", .action = [&app, game, text = own != nullptr ? own->toml : ""] {
                                   edit_copy(app, text.empty() ? rulebook_with_scenarios(game) : text);
                                   app.editor->keep();
                                 }}});
  const bool beside = page.width() > 760;
  Column row(app.ui, beside ? real(buttons.size()) * 190 : page.width());
  add_buttons(row, buttons, 150);
  Column words(app.ui, beside ? page.width() - row.width() - 16 : page.width());
  words.text(own != nullptr ? own->about : game_module(game).manifest().about, sans(16, app.ui.theme.ink),
             "game-about");
  words.callout(own != nullptr && !own->problem.empty() ? fmt::format("It cannot be played yet. {}", own->problem) : "",
                15, app.ui.theme.danger, "game-problem");
  if (beside) {
    page.side_by_side({words, row}, 16);
  } else {
    page.side_by_side({words}, 0);
    page.gap(kGap);
    page.side_by_side({row}, 0);
  }
  page.gap(14);
}

}  // namespace

std::string size_of(const ScenarioInfo& scenario) {
  const std::string units = scenario.units > 0 ? counted(scenario.units, "unit") : "";
  return capitalised(joined(
      {units, fmt::format("about {}", duration(scenario.minutes)), scenario.uneven.empty() ? "" : "uneven"}, " · "));
}

void draw_preview(Ui& ui, const Preview& preview, Rect area) {
  if (preview.scene.tiles) {
    draw_tiles_picture(ui, area);
  } else if (!preview.info.map) {
    ui.canvas.fill(area, ui.theme.map.paper, kRadius);
    draw_parade(ui, preview.scene, area);
  } else {
    draw_opening_position(ui, preview.info, preview.scene, area);
  }
}

void add_cards(AppState& app, Column& page, const Scenarios& scenarios, bool name_games) {
  if (scenarios.empty()) {
    return;
  }
  Ui& ui = app.ui;
  const bool one_row = page.fitting(340, kBetweenCards) >= count_of(scenarios);
  const int across = one_row ? count_of(scenarios) : page.fitting(460, kBetweenCards);
  const float inner = Rect{0, 0, page.width(), 0}.column(0, across, kBetweenCards).width - 2 * kPadding;
  const bool beside = inner > 420;
  const float picture_width = beside ? std::min(inner * 0.5F, 290.F) : inner;
  const float picture_height = picture_width * (beside ? 0.66F : 0.58F);

  std::vector<Column> descriptions;
  float tallest = 0;
  for (const ScenarioInfo& scenario : scenarios) {
    descriptions.push_back(describe(ui, scenario, name_games, beside ? inner - picture_width - kPadding : inner));
    tallest = std::max(tallest, descriptions.back().height());
  }
  const float content = beside ? std::max(tallest, picture_height) : tallest + picture_height + kPadding;

  page.grid(count_of(scenarios), across, content + kWaysHeight + 3 * kPadding, kBetweenCards,
            [=, &app, &ui](int index, Rect card) {
              if (!ui.canvas.shows(card)) {
                return;
              }
              ui.canvas.shadow(card, 12, 4);
              ui.canvas.fill(card, ui.theme.panel, 12);
              ui.canvas.outline(card, ui.theme.rule, 12);
              Rect inside = card.inset(kPadding);
              const Rect buttons = inside.cut_bottom(kWaysHeight);
              draw_preview(ui, preview_of(app, at(scenarios, index).get().id),
                           {inside.x, inside.y, picture_width, picture_height});
              const Vec past_picture = beside ? Vec{picture_width + kPadding, 0} : Vec{0, picture_height + kPadding};
              at(descriptions, index).draw(inside.top_left() + past_picture);
              draw_ways_to_start(app, at(scenarios, index), buttons);
            });
}

void add_game_tabs(AppState& app, Column& page, const std::string& shown,
                   const std::function<void(const std::string&)>& show,
                   const std::function<bool(const std::string&)>& offered) {
  std::array<std::vector<Button>, 2> shelves;
  const auto add_tab = [&](bool by_rulebook, const std::string& game, const std::string& title) {
    if (offered && !offered(game)) {
      return;
    }
    shelves.at(by_rulebook ? 1 : 0)
        .push_back(
            {.label = title,
             .text_size = page.ui().narrow() ? 16.F : 18.F,
             .control = {.id = "game-" + game, .checked = game == shown, .action = [show, game] { show(game); }}});
  };
  for (const auto& game : games()) {
    add_tab(game->manifest().by_rulebook, game->manifest().id, game->manifest().title);
  }
  for (const workshop::OwnFile& file : app.own_files.files()) {
    if (file.kind == workshop::DraftKind::Rulebook) {
      add_tab(true, file.id, file.title);
    }
  }
  for (const std::vector<Button>& tabs : shelves) {
    const int rows = (count_of(tabs) - 1) / page.fitting(tabs.size() > 5 && !page.ui().narrow() ? 150 : 110, 0) + 1;
    for (int row = 0; row < rows; ++row) {
      page.gap(6);
      add_tab_row(page, {tabs.begin() + count_of(tabs) * row / rows, tabs.begin() + count_of(tabs) * (row + 1) / rows});
    }
  }
  page.gap(12);
}

void add_game_choice(AppState& app, Column& column, const std::string& shown,
                     const std::function<void(const std::string&)>& show,
                     const std::function<bool(const std::string&)>& offered) {
  std::vector<std::string> ids = collected(games(), [](const auto& game) { return game->manifest().id; });
  ids.append_range(app.own_files.files() | std::views::transform(&workshop::OwnFile::id) |
                   std::views::filter([&](const std::string& id) { return own_game(app, id) != nullptr; }));
  std::erase_if(ids, [&](const std::string& id) { return offered && !offered(id); });
  add_buttons(column,
              collected(ids,
                        [&](const std::string& id) {
                          return option_button("choose-game-" + id, title_of_game(app, id), "", id == shown,
                                               [show, id] { show(id); });
                        }),
              150);
}

std::vector<std::string> side_names(AppState& app, const ScenarioInfo& scenario, const Options& options) {
  if (!scenario.ways.table) {
    return seat_names(scenario, options);
  }
  std::vector<std::string> names;
  for (const SceneSide& side : preview_of(app, scenario.id).scene.sides) {
    names.push_back(side.name);
  }
  return names;
}

const Preview& preview_of(AppState& app, const std::string& id) {
  if (!app.previews.contains(id)) {
    const std::unique_ptr<Battle> battle =
        start_battle(scenario_toml(app, id), {.mode = usual_options(scenario_with(app, id)).mode});
    app.previews[id] = {battle->info(), with_pictograms_of(*battle->info().manifest, battle->scene())};
  }
  return app.previews.at(id);
}

void add_scenario_cards(AppState& app, Column& page) {
  const std::string shown = game_to_show(app);
  add_game_tabs(app, page, shown, [&app](const std::string& game) { app.game_shown = game; });
  add_rulebook_row(app, page, shown);
  const Scenarios all = scenarios_of(app, shown);
  const Scenarios few = few_to_show(all);
  add_cards(app, page, few, false);
  if (few.size() < all.size()) {
    add_buttons(page, {{.label = fmt::format("All {} battles…", all.size()),
                        .detail = "By campaign, size and time",
                        .control = {.id = "all-battles", .action = app.opener(BattleFinder{.game = shown})}}});
  }
}

}  // namespace adjutant::ui
