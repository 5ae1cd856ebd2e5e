// One row of a form, for each kind of field.

#include "core/features/workshop/items.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using workshop::Draft;
using workshop::Field;

constexpr float kRow = 48;

std::string id_of(const Field& field) { return "field-" + joined(field.path, "."); }
std::string label_of(const Field& field) {
  return field.was.empty() ? field.label : fmt::format("{} ({})", field.label, field.was);
}

Column words_of(Ui& ui, const Field& field, float width) {
  Column words(ui, width);
  words.text(label_of(field), bold(15, field.was.empty() ? ui.theme.ink : ui.theme.primary));
  words.text(field.about, sans(13.5F, ui.theme.soft_ink), "about-" + id_of(field));
  return words;
}

/// Beside its words if they have room, or else under them.
void add_row(Column& column, const Field& field, float width, float height, const Column::Draw& draw) {
  const bool beside = column.width() - width >= 110;
  Column words = words_of(column.ui(), field, column.width() - (beside ? width + 12 : 0));
  column.gap(12);
  if (!beside) {
    words.gap(6);
    words.add(height, draw);
    return column.side_by_side({words}, 0);
  }
  column.add(std::max(words.height(), height), [=](Rect area) {
    words.draw({area.x, area.centre().y - words.height() / 2});
    draw(Rect::around(area.cut_right(width).centre(), width, height));
  });
}

void add_link(Column& column, const Field& field, const Action& action) {
  Ui& ui = column.ui();
  const float value_width =
      field.shown.empty() ? 0 : std::min(ui.text.width(field.shown, sans(15, {})) + 10, column.width() * 0.45F);
  const Column words = words_of(ui, field, column.width() - value_width - 56);
  column.gap(kGap);
  column.add(std::max(words.height() + 16, kButtonHeight), [=, &ui](Rect area) {
    if (!ui.canvas.shows(area)) {
      return;
    }
    const Control control{.id = id_of(field), .name = joined({label_of(field), field.shown}, ": "), .action = action};
    draw_plate(ui, area, Tone::Plain, ui.controls.add(area, control));
    words.draw({area.x + 14, area.centre().y - words.height() / 2});
    draw_icon(ui.canvas, Icon::Forward, area.cut_right(36).centre(), 16, ui.theme.soft_ink);
    ui.text.line(area.cut_right(value_width), field.shown, sans(15, ui.theme.soft_ink).right_aligned());
  });
}

void add_typed(AppState& app, Column& column, const Field& field) {
  const bool prose = field.kind == Field::Kind::Prose;
  const auto edit = [&app, path = field.path, words = field.kind == Field::Kind::Words](const std::string& text) {
    app.editor->type(
        [&](Draft& draft) { words ? workshop::set_words(draft, path, text) : draft.set(path, Node::of(text)); });
  };
  const Control control{.id = id_of(field),
                        .name = field.label,
                        .role = prose ? Twin::Role::TextArea : Twin::Role::TextField,
                        .value = field.shown,
                        .edit = edit};
  const float width = prose || column.width() < 500 ? column.width() : column.width() / 2;
  add_row(column, field, width, prose ? (field.tall ? 4 : 2.2F) * kRow : kRow,
          [&ui = app.ui, control](Rect area) { text_field(ui, area, control); });
}

void add_typed_number(AppState& app, Column& column, const Field& field) {
  const auto set = [&app, field](std::optional<long long> number) {
    app.editor->type([&](Draft& draft) {
      if (number) {
        return draft.set(field.path, Node::of(*number));
      }
      draft.change([&](Node& root) {
        workshop::open_path(root, draft.shape(), parent_of(field.path)).erase(field.path.back());
      });
    });
  };
  const Control control{
      .id = id_of(field), .name = field.label, .value = field.shown, .edit = [&app, set](const std::string& text) {
        const std::string plain = replaced(replaced(replaced(text, "−", "-"), "+", ""), " ", "");
        if (plain.empty() || plain == "-" || parse_integer(plain)) {
          return set(parse_integer(plain));
        }
        app.editor->type([&](Draft&) {
          throw InputError(fmt::format("“{}” is not a whole number.", tidy_line(text, Archive::kMaxName)));
        });
      }};
  add_row(column, field, 4 * kRow + 16, kRow, [=, &ui = app.ui](Rect area) {
    for (const int step : {-1, 1}) {
      button(ui, step < 0 ? area.cut_left(kRow) : area.cut_right(kRow),
             {.label = step < 0 ? "−" : "+",
              .text_size = 22,
              .control = {.id = id_of(field) + (step < 0 ? "-less" : "-more"),
                          .name = format_either(step < 0, "{}: 1 less", "{}: 1 more", field.label),
                          .action = [=] { set(field.number + step); }}});
    }
    text_field(ui, area.inset(4, 0), control);
  });
}

void add_choice(AppState& app, Column& column, const Field& field) {
  Setting setting{.id = id_of(field),
                  .label = label_of(field),
                  .values = {"Off", "On"},
                  .chosen = static_cast<int>(field.number),
                  .about = field.about};
  if (field.kind == Field::Kind::Choice) {
    setting.values.clear();
    for (const workshop::Option& option : field.options) {
      setting.chosen = option.name == field.shown ? count_of(setting.values) : setting.chosen;
      setting.values.push_back(option.name);
    }
  }
  setting.choose = [&app, field](int index) {
    const Node value = field.kind == Field::Kind::Flag ? Node::flag(index == 1) : Node::of(at(field.options, index).id);
    app.editor->edit([&](Draft& draft) { draft.set(field.path, value); });
  };
  add_switch(column, setting);
}

}  // namespace

Action editing(AppState& app, std::function<void(Draft&)> change) {
  return [&app, change = std::move(change)] { app.editor->edit(change); };
}

void add_buttons(Column& column, const std::vector<Button>& buttons, float least_width) {
  column.gap(10);
  column.grid(count_of(buttons), std::min(column.fitting(least_width, kGap), count_of(buttons)), kRow + 4, kGap,
              [&ui = column.ui(), buttons](int index, Rect cell) { button(ui, cell, at(buttons, index)); });
}

void add_stepper(Column& column, const Field& field, const std::function<void(std::int64_t)>& set) {
  constexpr int kWideRange = 60;
  const std::vector<int> steps =
      field.high - field.low > kWideRange ? std::vector{-10, -1, 0, 1, 10} : std::vector{-1, 0, 1};
  add_row(column, field, real(steps.size()) * (kRow + 4), kRow, [=, &ui = column.ui()](Rect area) {
    for (int index = 0; const int step : steps) {
      const Rect cell = area.column(index++, count_of(steps), 4);
      if (step == 0) {
        ui.text.centred(cell.centre(), field.shown, bold(19, ui.theme.ink));
        ui.controls.add_text(cell, id_of(field), fmt::format("{}: {}", label_of(field), field.shown));
        continue;
      }
      const std::int64_t next = std::clamp(field.number + step, field.low, field.high);
      const std::string size = std::abs(step) > 1 ? fmt::to_string(std::abs(step)) : "";
      const Control control{.id = format_either(step < 0, "{}-less{}", "{}-more{}", id_of(field), size),
                            .name = format_either(step < 0, "{}: {} less", "{}: {} more", field.label, std::abs(step)),
                            .disabled = next == field.number,
                            .action = [set, next] { set(next); }};
      const Colour ink = draw_plate(ui, cell, Tone::Plain, ui.controls.add(cell, control));
      ui.text.centred(cell.centre(), (step < 0 ? "−" : "+") + size,
                      bold(size.empty() ? 22 : 15, ink.faded(control.disabled ? 0.3F : 1)));
    }
  });
}

void add_field(AppState& app, Column& column, const Field& field) {
  switch (field.kind) {
    case Field::Kind::Flag:
    case Field::Kind::Choice:
      return add_choice(app, column, field);
    case Field::Kind::Number:
      if (field.typed) {
        return add_typed_number(app, column, field);
      }
      return add_stepper(column, field, [&app, path = field.path](std::int64_t number) {
        app.editor->edit([&](Draft& draft) { draft.set(path, Node::of(number)); });
      });
    case Field::Kind::Text:
    case Field::Kind::Prose:
    case Field::Kind::Words:
      return add_typed(app, column, field);
    case Field::Kind::Cells:
      if (workshop::has_map(app.editor->draft())) {
        add_link(column, field, [&app, path = field.path] { app.editor->mark(path); });
      }
      return;
    case Field::Kind::Link:
      return add_link(column, field, [&app, page = field.on_parents_page ? parent_of(field.path) : field.path] {
        app.editor->go(page);
      });
  }
}

}  // namespace adjutant::ui
