// A page of a draft: its fields, or the values to pick from, and what can be done to it.

#include "core/features/workshop/adoption.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/nations.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/own_rules.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

using workshop::Draft;

void add_options(AppState& app, Column& column, const workshop::Page& page) {
  std::vector<Button> buttons;
  for (const workshop::Option& option : page.options) {
    const bool picked = std::ranges::contains(page.picked, option.id);
    const auto choose = [&editor = *app.editor, id = option.id] {
      editor.edit([&](Draft& draft) { workshop::pick(draft, editor.path(), id); });
      if (!editor.page().many) {
        editor.back();
      }
    };
    buttons.push_back({.label = option.name,
                       .tone = picked ? Tone::Chosen : Tone::Plain,
                       .text_size = 16,
                       .control = {.id = "option-" + option.id, .checked = picked, .action = choose}});
  }
  add_buttons(column, buttons, 220);
}

/// An action that makes or moves an item, and shows it in place of the page if that is the item's own.
Action rearranging(Editor& editor, std::function<NodePath(Draft&)> change, bool instead) {
  return [&editor, change = std::move(change), instead] {
    NodePath item;
    editor.edit([&](Draft& draft) { item = change(draft); });
    if (instead) {
      editor.back();
    }
    if (editor.draft().value(item).kind == Node::Kind::Table ||
        (editor.draft().shape().at(item)->formula && editor.draft().shape().at(parent_of(item))->keyed)) {
      editor.go(item);
    }
  };
}

void add_army_buttons(AppState& app, Column& column, const std::string& army) {
  Editor& editor = *app.editor;
  const NodePath units = editor.draft().armies() / army / editor.draft().schema().units;
  const std::size_t count = editor.draft().value(units).children.size();
  const auto copy = [units, count](Draft& draft) { workshop::copy_item(draft, units / fmt::to_string(count - 1)); };
  const auto csv = [&editor, army] {
    const std::string name = editor.draft().root().at(editor.draft().armies())[army]["name"].text;
    return ExportedFile{file_stem(name) + ".csv", workshop::army_csv(editor.draft(), army)};
  };
  add_buttons(column, {{.label = "Paste an army list",
                        .tone = count == 0 ? Tone::Primary : Tone::Plain,
                        .control = {.id = "army-list", .action = [&app, army] { open_army_list(app, army); }}},
                       {.label = "Copy last unit",
                        .control = {.id = "copy-last", .disabled = count == 0, .action = editing(app, copy)}},
                       export_button("export-army", "Export as CSV", Tone::Plain, csv)});
  column.gap(16);
}

void add_house_rules_to_adopt(AppState& app, Column& column) {
  std::vector<Button> buttons;
  for (const workshop::OwnFile& file : app.own_files.files()) {
    if (!file.is_house_rules_for(app.editor->draft().schema().game)) {
      continue;
    }
    const auto adopt = [&editor = *app.editor, toml = file.toml] {
      editor.edit([&](Draft& draft) { workshop::adopt_types(draft, Draft(toml)); });
      editor.show(Editor::Tab::Changes);
    };
    buttons.push_back({.label = fmt::format("Take from “{}”", file.title),
                       .detail = "Its new unit types and grounds, and no other rule",
                       .text_size = 16,
                       .control = {.id = "adopt-" + file.id, .action = adopt}});
  }
  if (!buttons.empty()) {
    add_buttons(column, buttons, 300);
    column.gap(kGap);
  }
}

Control name_field(Editor& editor) {
  return {.id = "new-name",
          .name = "Name of the new one",
          .value = editor.new_name,
          .edit = [&editor](const std::string& text) { editor.new_name = text; }};
}

void add_nations_to_copy(AppState& app, Column& column) {
  Editor& editor = *app.editor;
  column.gap(12);
  column.heading("Copy a nation");
  column.text("Name the new one, such as Bavarian, and tap the one that it is most like.", sans(15, app.ui.theme.ink),
              "copy-advice");
  column.gap(kGap);
  column.add(kButtonHeight, [&app, &editor](Rect area) { text_field(app.ui, area, name_field(editor)); });
  std::vector<Button> buttons;
  for (const Node& nation : editor.draft().value(editor.path()).children) {
    const auto copy = [&editor, id = nation.key](Draft& draft) {
      return workshop::copy_nation(draft, id, editor.new_name);
    };
    if (nation["troops"].text.empty()) {
      buttons.push_back({.label = nation["name"].text,
                         .text_size = 16,
                         .control = {.id = "copy-nation-" + nation.key, .action = rearranging(editor, copy, false)}});
    }
  }
  add_buttons(column, buttons, 150);
  column.gap(20);
  column.heading("The nations");
}

void add_adding(AppState& app, Column& column) {
  Editor& editor = *app.editor;
  const Button add{
      .label = "Add",
      .control = {
          .id = "add",
          .action = rearranging(
              editor, [&editor](Draft& draft) { return workshop::add_item(draft, editor.path(), editor.new_name); },
              false)}};
  column.gap(20);
  const bool of_stats = editor.draft().shape().at(editor.path())->open;
  column.heading(of_stats ? "Name a new stat" : (editor.page().needs_name ? "Name a new one" : "Another"));
  column.add(kButtonHeight, [&app, &editor, add](Rect area) {
    if (editor.page().needs_name) {
      text_field(app.ui, area.cut_left(area.width - 120), name_field(editor));
      area.cut_left(kGap);
    }
    button(app.ui, area, add);
  });
}

void add_effects_to_add(Editor& editor, Column& column) {
  std::vector<Button> buttons;
  for (const auto& [id, name] : editor.page().to_add) {
    const auto add = [&editor, id](Draft& draft) { return workshop::add_effect(draft, editor.path(), id); };
    buttons.push_back(
        {.label = name, .text_size = 16, .control = {.id = "add-" + id, .action = rearranging(editor, add, false)}});
  }
  if (!buttons.empty()) {
    column.gap(20);
    column.heading("Which?");
    add_buttons(column, buttons, 220);
  }
}

void add_fields(AppState& app, Column& column) {
  Editor& editor = *app.editor;
  for (const workshop::Field& field : editor.page().fields) {
    if (!field.seldom || editor.shows_all) {
      add_field(app, column, field);
    }
  }
  if (!editor.shows_all && std::ranges::any_of(editor.page().fields, &workshop::Field::seldom)) {
    add_buttons(column, {{.label = "More settings",
                          .tone = Tone::Aside,
                          .control = {.id = "more-settings", .action = [&editor] { editor.shows_all = true; }}}});
  }
}

void add_item_buttons(AppState& app, Column& column) {
  Editor& editor = *app.editor;
  const workshop::Page& page = editor.page();
  const NodePath path = editor.path();
  std::vector<Button> buttons;
  if (page.can_copy) {
    buttons.push_back(
        {.label = "Make a copy",
         .control = {
             .id = "copy",
             .action = rearranging(editor, [path](Draft& draft) { return workshop::copy_item(draft, path); }, true)}});
  }
  for (const int by : page.can_reorder ? std::vector{-1, 1} : std::vector<int>{}) {
    buttons.push_back(
        {.label = by < 0 ? "Move earlier" : "Move later",
         .control = {.id = by < 0 ? "earlier" : "later",
                     .action = rearranging(
                         editor, [path, by](Draft& draft) { return workshop::move_item(draft, path, by); }, true)}});
  }
  if (page.can_remove) {
    const bool is_list = editor.draft().shape().at(path)->has_items();
    const auto remove = [&editor, is_list, item = is_list ? page.fields.back().path : path] {
      if (!is_list) {
        editor.back();
      }
      editor.edit([&](Draft& draft) { workshop::remove_item(draft, item); });
    };
    buttons.push_back({.label = is_list ? "Remove the last" : "Remove",
                       .tone = Tone::Danger,
                       .control = {.id = "remove", .action = remove}});
  }
  if (path.empty() && editor.draft().kind() == workshop::DraftKind::HouseRules) {
    buttons.push_back(
        {.label = "Start a new version",
         .detail = "This one is kept as it is",
         .control = {.id = "new-version", .action = [&app] { edit_copy(app, app.editor->draft().toml()); }}});
  }
  column.gap(20);
  add_buttons(column, buttons, 140);
}

void draw_page_title(AppState& app, Rect area) {
  Editor& editor = *app.editor;
  button(app.ui, area.cut_left(104),
         {.label = "Back",
          .icon = Icon::Back,
          .show_key = false,
          .control = {.id = "back", .key = "Escape", .action = [&editor] { editor.back(); }}});
  area.cut_left(16);
  app.ui.text.line(area, editor.page().title, serif(22, app.ui.theme.ink));
  app.ui.controls.add_text(area, "page-title", editor.page().title, Twin::Role::Heading);
}

}  // namespace

void draw_form(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Editor& editor = *app.editor;
  const workshop::Page& page = editor.page();
  const NodePath& path = editor.path();
  area = Rect::around(area.centre(), std::min(area.width - 32, 760.F), area.height - 16);
  if (!editor.on_first_page()) {
    draw_page_title(app, area.cut_top(48));
    area.cut_top(10);
  }
  Column column(ui, area.width);
  const bool unchanged = editor.tab() == Editor::Tab::Changes && page.fields.empty();
  column.text(unchanged ? "No rule differs from the base yet." : page.about, sans(15, ui.theme.soft_ink), "page-about");
  const workshop::Schema& schema = editor.draft().schema();
  if (!editor.draft().has_forms()) {
    column.callout("The text has a fault that keeps it from being shown as forms. Tap Show me.", 16, ui.theme.danger,
                   "no-forms");
    return column.draw(area.top_left());
  }
  const NodePath armies = editor.draft().armies();
  if (path.size() > armies.size() && std::ranges::equal(armies, std::span(path).first(armies.size())) &&
      (path.size() == armies.size() + 1 || path.back() == schema.units)) {
    add_army_buttons(app, column, path[armies.size()]);
  }
  if (page.formula) {
    add_formula_builder(app, column);
  }
  if (editor.tab() == Editor::Tab::Rules && editor.on_first_page() &&
      editor.draft().kind() == workshop::DraftKind::Scenario) {
    add_house_rules_to_adopt(app, column);
  }
  const bool of_nations = path == NodePath{"rules", "nations"};
  if (of_nations) {
    add_nations_to_copy(app, column);
  }
  add_options(app, column, page);
  add_fields(app, column);
  add_effects_to_add(*app.editor, column);
  if (const ReferenceSection& read = editor.read_back(); !read.title.empty()) {
    column.gap(20);
    column.heading("It reads");
    add_rule_section(column, read, "reads");
  }
  if (page.can_add && !of_nations) {
    add_adding(app, column);
  }
  add_item_buttons(app, column);
  column.add(kGap, [](Rect) {});
  // Each depth keeps its place, so that Back returns to where a long list was left.
  const int version = static_cast<int>(std::hash<std::string>{}(joined(path, ".")) / 2);
  draw_scrolling(column, area,
                 {.id = fmt::format("form-{}-{}", static_cast<int>(editor.tab()), path.size()),
                  .version = version,
                  .backdrop = ui.theme.page});
}

}  // namespace adjutant::ui
