// Choosing a number to sweep, and plotting what comes of it.

#include "core/features/lab/questions.hpp"
#include "core/features/lab/words/wording.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/lab/lab_sheet.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

void add_range(Column& column, LabState::Plan& plan, int now) {
  constexpr int kFurthest = 30'000;
  column.text(fmt::format("The rules have {}.", now), sans(14, column.ui().theme.soft_ink), "sweep-now");
  for (int end = 0; const char* label : {"From", "To"}) {
    int& value = plan.range.at(end++);
    add_stepper(column,
                {.path = {"sweep", lower_case(label)},
                 .label = label,
                 .shown = fmt::to_string(value),
                 .number = value,
                 .low = -kFurthest,
                 .high = kFurthest},
                [&value](std::int64_t number) { value = static_cast<int>(number); });
  }
}

/// A line for each figure, with a whisker for each interval.
void draw_plot(Ui& ui, const lab::Findings& findings, const std::vector<const lab::Figure*>& figures, Rect area) {
  const lab::Figure& first = *figures.front();
  double top = 1;
  Rect key = area.cut_top(26);
  for (const lab::Figure* figure : figures) {
    for (const lab::Estimate& estimate : figure->by_set) {
      top = std::max(top, std::ceil(estimate.bounded() ? estimate.high : estimate.value));
    }
  }
  const Rect scale = area.cut_left(46);
  const Rect axis = area.cut_bottom(22);
  const auto y_of = [&](double value) {
    return area.bottom() - (area.height - 8) * real(std::clamp(value / top, 0.0, 1.0));
  };
  const auto x_of = [&](int set) { return area.column(set, findings.sets(), 0).centre().x; };
  for (const double level : {0.0, top / 2, top}) {
    ui.canvas.fill({area.x, y_of(level), area.width, 1}, ui.theme.rule.faded(level == 0 ? 1 : 0.5F));
    ui.text.centred({scale.centre().x, y_of(level)}, lab::value_words(first, level), sans(12, ui.theme.soft_ink));
  }
  for (int set = 0; set < findings.sets(); ++set) {
    ui.text.centred({x_of(set), axis.centre().y + 2}, at(findings.legend.rules, set), bold(13, ui.theme.ink));
  }
  for (int index = 0; const lab::Figure* figure : figures) {
    const Colour colour =
        figure->side == kNone ? ui.theme.soft_ink : ui.theme.lettering(at(findings.legend.sides, figure->side).colour);
    // The second is drawn hollow, so that they differ without colour.
    const auto dot = [&, hollow = index % 2 == 1](Vec centre) {
      ui.canvas.fill(Rect::around(centre, 10, 10), hollow ? ui.theme.panel : colour, 5);
      ui.canvas.outline(Rect::around(centre, 10, 10), colour, 5, 2);
    };
    const float aside = (real(index) - real(count_of(figures) - 1) / 2) * 6;
    Path line;
    for (int set = 0; const lab::Estimate& estimate : figure->by_set) {
      line.push_back({x_of(set++) + aside, y_of(estimate.value)});
      if (estimate.bounded()) {
        ui.canvas.fill({line.back().x - 0.75F, y_of(estimate.high), 1.5F, y_of(estimate.low) - y_of(estimate.high)},
                       colour.faded(0.55F));
      }
    }
    ui.canvas.stroke(line, colour, 2, false);
    std::ranges::for_each(line, dot);
    const std::string name = capitalised(figure->name);
    Rect label =
        key.cut_left(std::min(ui.text.width(name, bold(14, colour)) + 36, area.width / real(count_of(figures)) + 20));
    ui.controls.add_text(label, "figure-" + figure->id, lab::figure_sentence(findings, *figure));
    dot(label.cut_left(18).centre());
    ui.text.line(label, name, ui.text.shrunk(name, bold(14, colour), label.width - 6, 10));
    ++index;
  }
}

}  // namespace

void add_sweep_choice(AppState& app, Column& column) {
  LabState::Plan& plan = app.lab.plan;
  column.gap(20);
  column.heading("Which number?");
  const Node* rules = nullptr;
  try {
    rules = &app.lab.rules_of(scenario_toml(app, plan.scenario),
                              under_house_rules(app, plan.rules[0], plan.house_rules[0]));
  } catch (const InputError& error) {
    return column.callout(error.what(), 15, app.ui.theme.danger, "sweep-problem");
  }
  const Node& chosen = rules->at(plan.swept);
  column.text(lab::number_label(*rules, plan.swept), bold(16, app.ui.theme.ink), "sweep-rule");
  if (const std::optional<int> now = lab::number_in(chosen)) {
    add_range(column, plan, *now);
  }
  std::vector<Button> buttons;
  for (const Node* part : lab::parts_with_numbers(chosen)) {
    const std::optional<int> number = lab::number_in(*part);
    const auto choose = [&plan, key = part->key, now = number.value_or(0)] {
      const int either_way = std::max(std::abs(now) / 2, 2);
      plan.swept.push_back(key);
      plan.range = {now > 0 ? std::max(now - either_way, 1) : now - either_way, now + either_way};
    };
    buttons.push_back({.label = lab::rule_name(*part),
                       .detail = number ? fmt::to_string(*number) : "",
                       .text_size = 15,
                       .control = {.id = "sweep-" + part->key, .action = choose}});
  }
  if (!plan.swept.empty()) {
    buttons.push_back({.label = "Back",
                       .icon = Icon::Back,
                       .tone = Tone::Aside,
                       .text_size = 15,
                       .control = {.id = "sweep-back", .action = [&plan] { plan.swept.pop_back(); }}});
  }
  add_buttons(column, buttons, 150);
}

void add_sweep_plots(Column& column, const lab::Findings& findings) {
  const auto add_plot = [&](const std::string& title, float height, auto wanted) {
    std::vector<const lab::Figure*> figures;
    for (const auto* list : {&findings.outcomes, &findings.averages}) {
      for (const lab::Figure& figure : *list) {
        if (wanted(figure)) {
          figures.push_back(&figure);
        }
      }
    }
    column.gap(20);
    column.heading(title);
    column.add(height, [&ui = column.ui(), &findings, figures](Rect area) { draw_plot(ui, findings, figures, area); });
  };
  column.text(fmt::format("Along the bottom: {}.", uncapitalised(findings.legend.swept)),
              sans(15, column.ui().theme.ink), "lab-swept");
  add_plot("Who wins, with 95% intervals", 250,
           [](const lab::Figure& figure) { return figure.id.starts_with("wins-"); });
  add_plot("Losses", 190, [](const lab::Figure& figure) { return figure.id.starts_with("losses-"); });
  add_plot("Length", 160, [](const lab::Figure& figure) { return figure.id == "turns"; });
}

}  // namespace adjutant::ui
