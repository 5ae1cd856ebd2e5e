// A formula, built by tapping names and read back in English.

#include "core/features/workshop/rulebook_parts.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using Name = FormulaHelp::Name;

constexpr const char* kOtherNames = "this rule";
constexpr const char* kFunctions = "tables and sums";

Action rewriting(Editor& editor, std::function<std::string(const std::string&)> change) {
  return [&editor, change = std::move(change)] {
    editor.edit(
        [&](workshop::Draft& draft) { draft.set(editor.path(), Node::of(change(draft.value(editor.path()).text))); });
  };
}

Button word_button(Editor& editor, const std::string& word, const std::string& label) {
  const auto add = [word, sentence = editor.page().sentence](const std::string& text) {
    return workshop::extended(text, word, sentence);
  };
  return {.label = label, .text_size = 15, .control = {.id = "word-" + word, .action = rewriting(editor, add)}};
}

void add_keys(Column& column, const std::vector<Button>& keys, float least_width) {
  column.gap(6);
  column.grid(count_of(keys), column.fitting(least_width, 4), kSmallestControl, 4,
              [&ui = column.ui(), keys](int index, Rect cell) { button(ui, cell, at(keys, index)); });
}

void add_signs(Editor& editor, Column& column) {
  std::vector<Button> digits;
  for (const char digit : std::string_view("1234567890")) {
    digits.push_back(word_button(editor, {digit}, {digit}));
  }
  for (const auto& [sign, label] : {std::pair("+", "+"), {"-", "−"}, {"*", "×"}, {"/", "÷"}}) {
    digits.push_back(word_button(editor, sign, label));
  }
  add_keys(column, digits, kSmallestControl);
  std::vector<Button> words;
  for (const auto& [sign, label] : {std::pair("and", "and"),
                                    {"or", "or"},
                                    {"not", "not"},
                                    {"=", "is"},
                                    {">=", "at least"},
                                    {"<=", "at most"},
                                    {">", "over"},
                                    {"<", "under"}}) {
    words.push_back(word_button(editor, sign, label));
  }
  add_keys(column, words, 84);
}

std::vector<Button> function_buttons(Editor& editor) {
  std::vector<Button> buttons;
  for (const Node& table : editor.draft().root()["rules"]["tables"].children) {
    buttons.push_back(word_button(editor, table.key + "(", fmt::format("Look up {}(", workshop::item_name(table, 0))));
  }
  for (const auto& [word, label] : {std::pair("(", "("),
                                    {")", ")"},
                                    {",", ","},
                                    {"min(", "The lesser of ("},
                                    {"max(", "The greater of ("},
                                    {"round_up(", "Rounded up ("},
                                    {"ratio(", "The ratio of ("},
                                    {"remainder(", "The remainder of ("},
                                    {"if(", "If ("},
                                    {"count(", "Count ("},
                                    {"sum(", "Total ("}}) {
    buttons.push_back(word_button(editor, word, label));
  }
  return buttons;
}

/// Those of the unit, the target and so on go together.
std::string group_of(const Name& name) {
  const std::string first = name.text.substr(0, name.text.find('.'));
  return is_among(" unit target each command army enemy officer weather ", first) ? first : kOtherNames;
}

void add_names(Editor& editor, Column& column) {
  const std::vector<Name>& names = editor.page().formula->names;
  std::vector<std::string> groups;
  for (const Name& name : names) {
    if (!std::ranges::contains(groups, group_of(name))) {
      groups.push_back(group_of(name));
    }
  }
  if (!editor.page().sentence) {
    groups.emplace_back(kFunctions);
  }
  const std::string shown =
      std::ranges::contains(groups, editor.name_group) || groups.empty() ? editor.name_group : groups.front();
  column.gap(14);
  column.heading("Names");
  add_keys(column,
           collected(groups,
                     [&](const std::string& group) {
                       return Button{.label = capitalised(group),
                                     .tone = group == shown ? Tone::Chosen : Tone::Quiet,
                                     .text_size = 14,
                                     .control = {.id = "names-" + key_for(group),
                                                 .checked = group == shown,
                                                 .action = [&editor, group] { editor.name_group = group; }}};
                     }),
           112);
  std::vector<Button> buttons = shown == kFunctions ? function_buttons(editor) : std::vector<Button>{};
  for (const Name& name : names) {
    if (group_of(name) == shown) {
      buttons.push_back(word_button(editor, name.text, capitalised(name.english)));
    }
  }
  column.gap(12);
  add_keys(column, buttons, 220);
}

}  // namespace

void add_formula_builder(AppState& app, Column& column) {
  Editor& editor = *app.editor;
  const FormulaHelp& help = *editor.page().formula;
  const std::string text = editor.draft().value(editor.path()).text;
  const Control field{
      .id = "formula", .name = editor.page().title, .value = text, .edit = [&editor](const std::string& typed) {
        editor.type([&](workshop::Draft& draft) { draft.set(editor.path(), Node::of(typed)); });
      }};
  column.gap(kGap);
  column.add(48, [&ui = app.ui, &editor, field](Rect area) {
    tool_button(ui, area.cut_right(56), Icon::Delete, "Clear",
                {.id = "formula-clear",
                 .disabled = field.value.empty(),
                 .action = rewriting(editor, [](const std::string&) { return ""; })});
    tool_button(ui, area.cut_right(56), Icon::Back, "Last",
                {.id = "formula-back",
                 .name = "Rub out the last word",
                 .disabled = field.value.empty(),
                 .action = rewriting(editor, workshop::shortened)});
    text_field(ui, area, field);
  });
  // Of one height, so that no key moves under a finger.
  const std::string words = !help.problem.empty()
                                ? workshop::in_editors_words(editor.draft().schema(), help.problem)
                                : (text.empty() ? "Tap names and signs below, or type." : capitalised(help.english));
  column.gap(6);
  column.add(60, [&ui = app.ui, words, amiss = !help.problem.empty()](Rect area) {
    ui.canvas.fill(area, (amiss ? ui.theme.danger : ui.theme.gold).faded(0.14F), kRadius);
    area = area.inset(12, 4);
    const TextStyle style =
        sans(ui.text.height(words, sans(16, {}), area.width) > area.height ? 12.5F : 16, ui.theme.ink);
    ui.text.paragraph(
        Rect::around(area.centre(), area.width, std::min(ui.text.height(words, style, area.width), area.height)), words,
        style);
    ui.controls.add_text(area, "formula-english", words);
  });
  if (!editor.page().sentence) {
    add_signs(editor, column);
  }
  add_names(editor, column);
}

}  // namespace adjutant::ui
