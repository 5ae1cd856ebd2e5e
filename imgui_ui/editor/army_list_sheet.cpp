#include "core/features/workshop/rulebook_parts.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

std::string name_of(const workshop::Draft& draft, const workshop::Recruit& unit) {
  const std::string& name = draft.root()["rules"][draft.schema().types][unit.type]["name"].text;
  return name.empty() ? workshop::kind_name(draft, unit.type) : name;
}

/// "5 line, 2 light, 1 leader"
std::string tally_of(const workshop::Draft& draft, const std::vector<workshop::Recruit>& units) {
  std::vector<std::string> parts;
  for (const workshop::Recruit& unit : units) {
    const auto count = std::ranges::count(units, unit.type, &workshop::Recruit::type);
    const std::string part = fmt::format("{} × {}", count, name_of(draft, unit));
    if (!std::ranges::contains(parts, part)) {
      parts.push_back(part);
    }
  }
  return joined(parts);
}

void add_nations(const ListBox& box, Column& body) {
  std::vector<Button> buttons;
  for (const std::string& nation : workshop::nations_in(*box.draft)) {
    const bool chosen = nation == box.entry->nation;
    const std::string& name = box.draft->root()["rules"]["nations"][nation]["name"].text;
    buttons.push_back({.label = name.empty() ? words_for(nation) : name,
                       .tone = chosen ? Tone::Chosen : Tone::Plain,
                       .text_size = 15,
                       .control = {.id = "nation-" + nation, .checked = chosen, .action = [box, nation] {
                                     Editor::ListEntry changed = *box.entry;
                                     changed.nation = nation;
                                     box.read(changed);
                                   }}});
  }
  add_buttons(body, buttons, 110);
}

void add_query(const ListBox& box, Column& body) {
  const workshop::UnknownWord::Query& query = *box.entry->query;
  body.callout(format_either(query.column, "What does the column “{}” hold?", "Which type is “{}”?",
                             tidy_line(query.word, Archive::kMaxName)),
               15, body.ui().theme.gold, "list-query");
  std::vector<Button> buttons;
  for (const workshop::Option& option : query.options) {
    const auto settle = [box, column = query.column, key = key_for(query.word), id = option.id] {
      Editor::ListEntry changed = *box.entry;
      (column ? changed.meanings.columns : changed.meanings.types)[key] = id;
      box.read(changed);
    };
    buttons.push_back(
        {.label = option.name, .text_size = 15, .control = {.id = "meaning-" + option.id, .action = settle}});
  }
  add_buttons(body, buttons, 150);
}

/// So that a wrong tap can be seen, and taken back.
void add_meanings(const ListBox& box, Column& body) {
  std::vector<std::string> lines;
  for (const auto& [word, type] : box.entry->meanings.types) {
    lines.push_back(fmt::format("“{}” as {}", words_for(word), name_of(*box.draft, {.type = type})));
  }
  for (const auto& [heading, column] : box.entry->meanings.columns) {
    lines.push_back(fmt::format("“{}” as {}", words_for(heading), column));
  }
  if (lines.empty()) {
    return;
  }
  const auto forget = [box] {
    Editor::ListEntry changed = *box.entry;
    changed.meanings = {};
    box.read(changed);
  };
  add_buttons(body, {{.label = "Ask me again",
                      .detail = fmt::format("Reading {}", listed(lines)),
                      .text_size = 15,
                      .control = {.id = "list-ask-again", .action = forget}}});
  body.gap(kGap);
}

void add_own_armies(AppState& app, const ListBox& box, Column& body) {
  std::vector<Button> buttons;
  for (const auto& [id, army] : app.library.collection().armies()) {
    if (army.game != box.draft->schema().game || army.members.empty()) {
      continue;
    }
    const auto draw_on = [box, &army] {
      box.read({box.entry->army, box.entry->nation, replaced(collection::list_of(army), "\uFEFF", "")});
    };
    buttons.push_back({.label = army.name,
                       .detail = "From My armies",
                       .icon = Icon::Armies,
                       .control = {.id = "draw-on-" + id, .action = draw_on}});
  }
  add_buttons(body, buttons, 220);
}

std::string codes_of(const workshop::Schema& schema) {
  std::vector<std::string> codes;
  for (const Node& code : schema.words["codes"].children) {
    codes.push_back(fmt::format("{} {}", code.key, lower_case(words_for(code.text))));
  }
  return joined(codes, " · ");
}

std::string own_words_of(const workshop::Draft& draft) {
  std::vector<std::string> columns{"name", "type", "command", "quantity", "tags"};
  columns.append_range(collected(workshop::ratings_in(draft.root()["rules"], false), &workshop::Option::name));
  return lower_case(fmt::format(
      "{}\n{}",
      joined(collected(draft.types().children, [](const Node& type) { return workshop::item_name(type, 0); }), " · "),
      joined(columns, " · ")));
}

/// The one that the army's name or first unit speaks of; or else one that no army has yet.
std::string likely_nation(const workshop::Draft& draft, const std::string& army) {
  const Node& armies = draft.root()[draft.schema().armies];
  const auto speaks_of = [&](const Node& each, const std::string& nation) {
    return key_for(fmt::format("{} {}", each["name"].text, each[draft.schema().units]["0"]["type"].text))
        .contains(nation);
  };
  const std::vector<std::string> nations = workshop::nations_in(draft);
  const auto likelihood = [&](const std::string& nation) {
    const bool taken = std::ranges::any_of(armies.children, [&](const Node& each) { return speaks_of(each, nation); });
    return speaks_of(armies[army], nation) ? 2 : static_cast<int>(!taken);
  };
  return nations.empty() ? "" : *std::ranges::max_element(nations, {}, likelihood);
}

}  // namespace

void open_army_list(AppState& app, const std::string& army) {
  Editor& editor = *app.editor;
  // A stray tap closes the sheet, and must not cost what was typed.
  const bool unfinished = editor.list_entry().army == army && !editor.list_entry().text.empty();
  editor.read_list(unfinished ? editor.list_entry() : Editor::ListEntry{army, likely_nation(editor.draft(), army)});
  app.open_sheet(ArmyListSheet{});
}

void add_list_box(AppState& app, Column& body, const ListBox& box) {
  Ui& ui = app.ui;
  const Editor::ListEntry& list_entry = *box.entry;
  const workshop::Schema& schema = box.draft->schema();
  body.text(
      schema.by_rulebook
          ? fmt::format("Type a number and a type for each kind of unit, such as {}. Or paste a table with the columns "
                        "name and type, and any of your own.",
                        workshop::shorthand_example(*box.draft))
          : "Type a number and a code for each kind of unit, or paste a table with the columns name, type and blocks.",
      sans(15, ui.theme.ink), "list-advice");
  body.gap(10);
  const Control field{.id = "list-text",
                      .name = "Army list",
                      .role = Twin::Role::TextArea,
                      .value = list_entry.text,
                      .edit = [box](const std::string& text) {
                        Editor::ListEntry changed = *box.entry;
                        changed.text = text;
                        if (text.empty()) {
                          changed.meanings = {};
                        }
                        box.read(changed);
                      }};
  body.add(130, [&ui, field](Rect area) { text_field(ui, area, field); });
  add_nations(box, body);
  add_buttons(body, {{.label = "Open a spreadsheet's file",
                      .icon = Icon::Import,
                      .control = {.id = "open-list", .role = Twin::Role::ImportButton}}});
  add_own_armies(app, box, body);
  body.gap(12);
  if (list_entry.query) {
    add_query(box, body);
  } else {
    body.callout(list_entry.problem, 15, ui.theme.danger, "list-problem");
  }
  add_meanings(box, body);
  body.callout(tally_of(*box.draft, list_entry.list.recruits), 15, ui.theme.gold, "list-read");
  if (!list_entry.list.unread_columns.empty()) {
    body.gap(kGap);
    body.callout(fmt::format("Columns that are not read: {}", joined(list_entry.list.unread_columns)), 15,
                 ui.theme.danger, "list-unread");
  }
  if (!list_entry.list.passed_over.empty()) {
    body.gap(kGap);
    body.callout(fmt::format("Not read as units: {}", joined(list_entry.list.passed_over, " · ")), 15, ui.theme.danger,
                 "list-passed-over");
  }
  body.gap(12);
  body.heading(schema.by_rulebook ? "Types and columns" : "Codes");
  body.text(schema.by_rulebook ? own_words_of(*box.draft) : codes_of(schema), sans(14, ui.theme.soft_ink),
            "list-codes");
}

Dialog ArmyListSheet::lay_out(AppState& app, Rect screen) {
  Ui& ui = app.ui;
  Editor& editor = *app.editor;
  const Editor::ListEntry& list_entry = editor.list_entry();
  const workshop::Schema& schema = editor.draft().schema();
  const Node& army = editor.draft().root().at(editor.draft().armies())[list_entry.army];
  Dialog dialog(ui, screen, fmt::format("Army list: {}", army["name"].text), 720);
  dialog.fill_screen();
  add_list_box(app, dialog.body(), {&editor.draft(), &list_entry, [&editor](Editor::ListEntry entry) {
                                      editor.read_list(std::move(entry));
                                    }});
  for (const bool replace : army[schema.units].children.empty() ? std::vector{false} : std::vector{true, false}) {
    const auto enlist = [&app, &editor, replace] {
      editor.edit([&](workshop::Draft& draft) {
        workshop::enlist(draft, editor.list_entry().army, editor.list_entry().list, replace);
      });
      editor.read_list({});
      app.close_sheet();
    };
    dialog.add_button({.label = replace ? "Replace the army" : "Add to the army",
                       .tone = replace ? Tone::Plain : Tone::Primary,
                       .control = {.id = replace ? "list-replace" : "list-add",
                                   .disabled = list_entry.list.recruits.empty(),
                                   .action = enlist}});
  }
  return dialog;
}

}  // namespace adjutant::ui
