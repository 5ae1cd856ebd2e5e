// The draft's map, and the tools that change it.

#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/items.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/art/place_names.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/battle/camera.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using workshop::BoardSize;
using workshop::Draft;
using Tool = Editor::Tool;

void add_advice(Column& panel, const std::string& words) {
  panel.text(words, sans(15, panel.ui().theme.ink), "tool-advice");
  panel.gap(kGap);
}

/// Those that come by an edge are nowhere on the map.
void add_arrivals(Editor& editor, Column& panel) {
  const NodePath path = editor.draft().battle_path() / "arrivals";
  std::vector<Button> buttons;
  for (const Node& arrival : editor.draft().value(path).children) {
    const std::string place = fmt::to_string(buttons.size());
    buttons.push_back(option_button(
        "arrival-" + place, arrival["command"].text,
        joined({fmt::format("from turn {}", arrival.number_or("turn", 2)), listed(arrival["edges"].words(), "or")}),
        false, [&editor, item = path / place] { editor.go(item); }));
  }
  if (!buttons.empty()) {
    panel.gap(14);
    panel.heading("Arriving later");
    add_buttons(panel, buttons, 160);
  }
}

void add_units_tool(AppState& app, Column& panel) {
  Editor& editor = *app.editor;
  const workshop::Board& board = editor.board();
  const int held = editor.piece_in_hand();
  if (board.units.empty()) {
    add_advice(panel, "There are no units yet. Paint the ground first, or raise the armies.");
    return add_buttons(
        panel, {option_button("to-armies", "Raise the armies", "", false, [&editor] { editor.show_armies(); })});
  }
  add_advice(panel, held == kNone
                        ? "Tap a unit, and then where it is to stand."
                        : fmt::format("Tap where {} is to stand.",
                                      editor.moves_command ? "its command" : at(board.scene.pieces, held).name));
  std::vector<Button> waiting;
  for (int place = 0; place < count_of(board.scene.pieces); ++place) {
    if (const ScenePiece& piece = at(board.scene.pieces, place); piece.cell == kNone && !piece.awaited) {
      const NodePath field = at(board.units, place) / editor.draft().schema().cell;
      waiting.push_back(option_button(fmt::format("place-{}", piece.number), piece.name,
                                      at(board.scene.seats, piece.seat).name, place == held,
                                      [&editor, field] { editor.marking = field; }));
    }
  }
  if (held != kNone) {
    const NodePath unit = at(board.units, held);
    const auto copy = [&editor, unit](Draft& draft) {
      editor.marking = workshop::copy_item(draft, unit) / draft.schema().cell;
    };
    add_buttons(panel,
                {option_button("edit-unit", "Its details", "", false, [&editor, unit] { editor.go(unit); }),
                 option_button("copy-unit", "Copy it", "", false, editing(app, copy))},
                130);
    if (const std::string& command = at(board.scene.pieces, held).command; !command.empty()) {
      add_buttons(panel, {option_button("move-command", "Its whole command", command, editor.moves_command,
                                        [&editor] { editor.moves_command = !editor.moves_command; })});
    }
  }
  add_arrivals(editor, panel);
  if (!waiting.empty()) {
    panel.gap(14);
    panel.heading("Not on the map yet");
    const auto set_out = [&editor](Draft& draft) {
      workshop::set_out(draft);
      editor.marking.clear();
    };
    add_buttons(panel, {{.label = "Set them out for me",
                         .tone = Tone::Primary,
                         .control = {.id = "set-out", .action = editing(app, set_out)}}});
    add_buttons(panel, waiting, 130);
  }
}

void add_terrain_tool(AppState& app, Column& panel) {
  Editor& editor = *app.editor;
  const bool of_road = editor.ground() == Editor::kRoad;
  add_advice(panel, of_road ? "Drag along the road, or tap its ends and bends in turn. Two fingers move the map."
                            : "Choose a ground, and tap or drag to paint it. A second tap clears it.");
  std::vector<Button> buttons{option_button("draw-road", "Draw a road", "", of_road,
                                            [&editor] { editor.take_ground(std::string(Editor::kRoad)); })};
  const NodePath roads = editor.draft().battle_path() / "roads";
  const std::size_t count = editor.draft().value(roads).children.size();
  buttons.push_back(option_button(
      "remove-road", "Remove last road", "", false,
      editing(app, [roads, count](Draft& draft) { workshop::remove_item(draft, roads / fmt::to_string(count - 1)); })));
  buttons.back().control.disabled = count == 0;
  for (const Node& ground : editor.draft().root()["rules"]["grounds"].children) {
    buttons.push_back(option_button("ground-" + ground.key, capitalised(workshop::item_name(ground, 0)), "",
                                    ground.key == editor.ground(),
                                    [&editor, id = ground.key] { editor.take_ground(id); }));
  }
  add_buttons(panel, buttons, 130);
}

void add_names_tool(AppState& app, Column& panel) {
  Editor& editor = *app.editor;
  add_advice(panel, "Tap the map to name a place, or to change its name.");
  if (editor.marking.empty()) {
    return;
  }
  const NodePath place = parent_of(editor.marking);
  add_field(app, panel, workshop::field_at(editor.draft(), place / "name"));
  const auto remove = [&editor, place](Draft& draft) {
    editor.marking.clear();
    workshop::remove_item(draft, place);
  };
  add_buttons(panel, {{.label = "Remove this name",
                       .tone = Tone::Danger,
                       .control = {.id = "remove", .action = editing(app, remove)}}});
}

void add_goals_tool(AppState& app, Column& panel) {
  Editor& editor = *app.editor;
  const Draft& draft = editor.draft();
  const std::vector<NodePath> goals = workshop::goal_fields(draft);
  add_advice(panel, goals.empty() ? "Add an objective below, and then mark it on the map."
                                  : "Choose what to mark, and tap or drag. A second tap takes a mark away.");
  for (const NodePath& path : goals) {
    const workshop::Field field = workshop::field_at(draft, path);
    const std::string owner = capitalised(workshop::field_at(draft, parent_of(path)).label);
    add_buttons(panel,
                {option_button("mark-" + joined(path, "."), fmt::format("{}: {}", owner, lower_case(field.label)),
                               field.shown, path == editor.marking, [&editor, path] { editor.marking = path; })});
  }
  add_field(app, panel, workshop::field_at(draft, draft.battle_path() / "objectives"));
  if (!draft.schema().layout_has("banners") && draft.schema().layout_has("baselines")) {
    add_field(app, panel, workshop::field_at(draft, draft.battle_path() / "sides"));
  }
  panel.gap(14);
  panel.heading("Or add one for either side");
  static constexpr std::array<std::array<const char*, 3>, 4> kQuick{{{"majority", "Hold most of", "the ridge"},
                                                                     {"all", "Hold all of", "the village"},
                                                                     {"any", "Hold any of", "the crossing"},
                                                                     {"exit", "Leave by", "the road"}}};
  std::vector<Button> buttons;
  for (const auto& [needs, label, name] : kQuick) {
    const auto add = [&editor, needs, name](Draft& changed) {
      editor.marking = workshop::add_objective(changed, name, needs) / changed.schema().objective_cells;
    };
    buttons.push_back(option_button(fmt::format("add-goal-{}", needs), label, name, false, editing(app, add)));
  }
  add_buttons(panel, buttons, 130);
}

void add_size_tool(AppState& app, Column& panel) {
  const Draft& draft = app.editor->draft();
  const BoardSize size = app.editor->board().size;
  const auto [least, most] = workshop::size_limits(draft.schema());
  const auto resize = [&app](BoardSize wanted) {
    app.editor->edit([&](Draft& changed) { workshop::resize(changed, wanted); });
  };
  for (const auto& [label, part] : {std::pair{"Columns", &BoardSize::columns}, {"Rows", &BoardSize::rows}}) {
    add_stepper(panel,
                {.path = {lower_case(label)},
                 .label = label,
                 .shown = fmt::to_string(size.*part),
                 .number = size.*part,
                 .low = least.*part,
                 .high = most.*part},
                [resize, size, part](std::int64_t number) {
                  BoardSize wanted = size;
                  wanted.*part = static_cast<int>(number);
                  resize(wanted);
                });
  }
  if (draft.schema().grids.size() > 1) {
    add_switch(panel, {.id = "grid",
                       .label = "Grid",
                       .values = {"Hexes", "Squares"},
                       .chosen = size.squares ? 1 : 0,
                       .choose = [resize, size](int index) { resize({size.columns, size.rows, index == 1}); }});
  }
  for (const workshop::Field& field : workshop::page_at(draft, draft.battle_path() / "map").fields) {
    add_field(app, panel, field);
  }
  panel.gap(20);
  add_buttons(panel, {{.label = "Do without a map",
                       .detail = "For play at a table",
                       .control = {.id = "no-map", .action = editing(app, workshop::remove_map)}}});
}

/// For a rulebook that has several battles: names the one that is shown, and goes on to the next.
void draw_battle_choice(AppState& app, Rect& area) {
  Editor& editor = *app.editor;
  const std::vector<Node>& battles = editor.draft().root()["scenarios"].children;
  if (battles.size() < 2) {
    return;
  }
  const int shown = index_where(battles, [&](const Node& battle) { return battle.key == editor.draft().scenario; });
  const auto next = [&app, key = at(battles, (shown + 1) % count_of(battles)).key] {
    app.editor->show_battle(key);
    app.view.camera = {};
  };
  button(app.ui, area.cut_top(48),
         {.label = workshop::item_name(at(battles, shown), 0),
          .detail = "Tap for the next battle",
          .text_size = 15,
          .control = {.id = "next-battle", .action = next}});
  area.cut_top(kGap);
}

void draw_tools(AppState& app, Rect area) {
  struct Kit {
    Tool tool;
    const char* name;
    void (*add)(AppState&, Column&);
  };
  Editor& editor = *app.editor;
  std::vector<Kit> kits{{Tool::Units, "Units", add_units_tool},
                        {Tool::Terrain, "Ground", add_terrain_tool},
                        {Tool::Names, "Names", add_names_tool},
                        {Tool::Goals, "Goals", add_goals_tool},
                        {Tool::Size, "Size", add_size_tool}};
  std::erase_if(
      kits, [&](const Kit& kit) { return kit.tool == Tool::Names && !editor.draft().schema().layout_has("terrain"); });
  app.ui.canvas.fill(area, app.ui.theme.panel);
  area = area.inset(14, 10);
  Column panel(app.ui, area.width);
  std::vector<Button> tabs;
  for (const Kit& kit : kits) {
    tabs.push_back(option_button("tool-" + lower_case(kit.name), kit.name, "", kit.tool == editor.tool(),
                                 [&editor, tool = kit.tool] { editor.take_tool(tool); }));
    if (kit.tool == editor.tool()) {
      kit.add(app, panel);
    }
  }
  draw_battle_choice(app, area);
  segmented(app.ui, area.cut_top(48), tabs);
  area.cut_top(12);
  draw_scrolling(panel, area,
                 {.id = "tools", .version = static_cast<int>(editor.tool()), .backdrop = app.ui.theme.panel});
}

void draw_board(AppState& app, Rect area) {
  Ui& ui = app.ui;
  Editor& editor = *app.editor;
  const workshop::Board& board = editor.board();
  Viewport viewport(app.view.camera, board.map, area.inset(8));
  const Pen pen = viewport.pen(ui.canvas);
  ui.canvas.push_clip(area);
  draw_ground(ui, pen, board.map, board.scene, CellNames::All);
  const Node marked = editor.marking.empty() ? Node{} : editor.draft().value(editor.marking);
  const auto ring = [&](int cell, Colour colour) {
    if (cell != kNone) {
      pen.at(centre_of(at(board.map.cells, cell))).outline(tiling_of(board.map).outline(0.92F), colour, 0.08F);
    }
  };
  for (const std::string& name : marked.children.empty() ? std::vector{marked.text} : marked.words()) {
    ring(board.cell_named(name), ui.theme.gold);
  }
  ring(editor.road_end(), ui.theme.gold);
  ring(editor.problem().value_or(workshop::Problem{}).cell, ui.theme.danger);
  draw_place_names(ui, pen, board.map, occupied_cells(board.scene));
  std::vector<std::string> holders(board.map.cells.size());
  for (const bool leaders : {false, true}) {
    for (const ScenePiece& piece : board.scene.pieces) {
      if (piece.leader == leaders && piece.cell != kNone) {
        std::string& here = holders.at(piece.cell);
        const Stand stand = stand_of(board.map, piece, !here.empty());
        draw_counter(ui, board.scene, piece, pen.on_screen(centre_of(at(board.map.cells, piece.cell)) + stand.offset),
                     stand.size * pen.scale());
        here = joined({here, piece.name});
      }
    }
  }

  ui.controls.add_surface(area, [viewport, &editor](const Input& gesture) mutable {
    if (gesture.stroke == 0 || !editor.draws()) {
      return viewport.follow(gesture);
    }
    if (gesture.coasting) {
      return;
    }
    editor.drag(gesture.stroke, viewport.cell_at({gesture.x, gesture.y}),
                viewport.cell_at({gesture.zoom_x, gesture.zoom_y}));
  });
  for (int index = 0; const SceneCell& cell : board.map.cells) {
    ui.controls.add(target_of(pen, board.map, cell), {.id = "cell-" + cell.name,
                                                      .name = joined({cell.name, cell.ground, at(holders, index)}),
                                                      .action = [&editor, index] { editor.tap(index); }});
    ++index;
  }
  draw_fit_button(app, viewport, area);
  ui.canvas.pop_clip();
}

}  // namespace

void draw_map_tab(AppState& app, Rect area) {
  Editor& editor = *app.editor;
  if (!editor.has_battle() || !workshop::has_map(editor.draft())) {
    Column words(app.ui, std::min(area.width - 32, 440.F));
    if (!editor.draft().has_forms()) {
      add_advice(words, "The text has a fault that keeps its maps from being shown. Tap Show me.");
    } else if (!editor.has_battle()) {
      add_advice(words, "A map belongs to a battle, and this game has none yet.");
      add_buttons(words, {option_button("to-battles", "Add a battle", "", false,
                                        [&editor] { editor.show(Editor::Tab::Battles); })});
    } else {
      add_advice(words,
                 "This battle has no map, so it is played at a table. With a map it can be played on the screen too, "
                 "and tried in the lab.");
      add_buttons(words, {{.label = "Give it a map",
                           .control = {.id = "give-map", .action = editing(app, workshop::give_map)}}});
      Rect top = Rect::around(area.centre(), words.width(), area.height - 20);
      draw_battle_choice(app, top);
    }
    return words.draw(Rect::around(area.centre(), words.width(), words.height()).top_left());
  }
  const Rect tools = area.width > area.height ? area.cut_right(380) : area.cut_bottom(area.height * 0.42F);
  draw_board(app, area);
  draw_tools(app, tools);
}

}  // namespace adjutant::ui
