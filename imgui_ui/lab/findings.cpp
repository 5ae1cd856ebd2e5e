// A run's conclusions, figures and plots.

#include "core/features/lab/words/wording.hpp"
#include "imgui_ui/lab/lab_sheet.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kLine = 24;

/// The first of two sets is drawn hollow, so that they differ without colour.
void draw_mark(Ui& ui, Rect area, Colour colour, bool hollow, float radius) {
  ui.canvas.fill(area, hollow ? ui.theme.panel.towards(colour, 0.18F) : colour, radius);
  ui.canvas.outline(area, colour, radius, hollow ? 1.5F : 1);
}

Colour colour_of(const Ui& ui, const lab::Findings& findings, int side) {
  return side == kNone ? ui.theme.gold : ui.theme.lettering(at(findings.legend.sides, side).colour);
}

/// From none to all, with a bar as far as the share and whiskers for its interval.
void draw_share(Ui& ui, Rect area, const lab::Estimate& estimate, Colour colour, bool hollow) {
  const auto x_of = [&](double share) { return area.x + area.width * real(share); };
  const float middle = area.centre().y;
  ui.canvas.fill({area.x, middle - 7, area.width, 14}, ui.theme.rule.faded(0.3F), 2);
  draw_mark(ui, {area.x, middle - 7, std::max(x_of(estimate.value) - area.x, 2.F), 14}, colour, hollow, 2);
  ui.canvas.fill({x_of(estimate.low), middle - 1, x_of(estimate.high) - x_of(estimate.low), 2}, ui.theme.ink);
  for (const double end : {estimate.low, estimate.high}) {
    ui.canvas.fill({x_of(end) - 1, middle - 9, 2, 18}, ui.theme.ink);
  }
}

void draw_figure(Ui& ui, const lab::Findings& findings, const lab::Figure& figure, Rect area) {
  ui.controls.add_text(area, "figure-" + figure.id, lab::figure_sentence(findings, figure));
  ui.canvas.fill({area.x, area.bottom() + 3, area.width, 1}, ui.theme.rule.faded(0.5F));
  const bool wide = area.width > 700;
  ui.text.line(wide ? area.cut_left(250) : area.cut_top(kLine), capitalised(figure.name), bold(15, ui.theme.ink));
  if (figure.difference) {
    const bool real_one = figure.difference->verdict == lab::Verdict::Real;
    const TextStyle verdict = real_one ? bold(15, ui.theme.ink) : sans(15, ui.theme.soft_ink);
    Rect cell = wide ? area.cut_right(230) : area.cut_bottom(kLine);
    ui.text.line(wide ? cell.cut_top(kLine) : cell.cut_right(120),
                 capitalised(lab::verdict_words(figure.difference->verdict)), verdict.right_aligned());
    const TextStyle change = sans(14, ui.theme.soft_ink);
    ui.text.line(cell, lab::difference_words(figure), wide ? change.right_aligned() : change);
  }
  for (int set = 0; const lab::Estimate& estimate : figure.by_set) {
    Rect line = area.cut_top(kLine);
    if (findings.sets() > 1) {
      ui.text.line(line.cut_left(20), lab::set_letter(set), bold(13, ui.theme.soft_ink));
    }
    ui.text.line(line.cut_left(60), lab::value_words(figure, estimate.value), bold(15, ui.theme.ink));
    ui.text.line(line.cut_left(140), lab::interval_words(figure, estimate), sans(14, ui.theme.soft_ink));
    if (figure.kind == lab::Figure::Kind::Share) {
      draw_share(ui, line, estimate, colour_of(ui, findings, figure.side), set + 1 < findings.sets());
    }
    ++set;
  }
}

void add_figures(Column& column, const lab::Findings& findings, const std::vector<lab::Figure>& figures) {
  const int lines = findings.sets() + (column.width() > 700 ? 0 : findings.sets());
  for (const lab::Figure& figure : figures) {
    column.add(real(lines) * kLine,
               [&ui = column.ui(), &findings, &figure](Rect area) { draw_figure(ui, findings, figure, area); });
    column.gap(7);
  }
}

/// The lengths, or one side's losses.
void draw_histogram(Ui& ui, const lab::Findings& findings, int side, Rect area) {
  const lab::Histogram& histogram = side == kNone ? findings.length : findings.losses;
  const int first = side == kNone ? 0 : side * findings.sets();
  const std::string title = capitalised(at(findings.averages, side + 1).name);
  std::string spoken = fmt::format("{}.", title);
  int tallest = 1;
  for (int set = 0; set < findings.sets(); ++set) {
    spoken += fmt::format(" {}{}", findings.sets() > 1 ? fmt::format("{}: ", lab::set_letter(set)) : "",
                          lab::histogram_words(histogram, first + set));
    tallest = std::max(tallest, std::ranges::max(at(histogram.counts, first + set)));
  }
  ui.controls.add_text(area, fmt::format("plot-{}", side + 1), spoken);
  ui.text.line(area.cut_top(kLine), title, bold(14, ui.theme.ink));
  ui.text.line(area.cut_top(16), counted(tallest, lab::game_word(findings.legend)), sans(11.5F, ui.theme.soft_ink));
  const Rect axis = area.cut_bottom(20);
  ui.canvas.fill({area.x, area.y, area.width, 1}, ui.theme.rule.faded(0.6F));
  for (int bin = 0; bin < histogram.bins(); ++bin) {
    const Rect slot = area.column(bin, histogram.bins(), 3);
    for (int set = 0; set < findings.sets(); ++set) {
      const int count = at(at(histogram.counts, first + set), bin);
      if (count > 0) {
        draw_mark(
            ui,
            slot.column(set, findings.sets(), 1).cut_bottom(std::max(slot.height * real(count) / real(tallest), 2.F)),
            colour_of(ui, findings, side), set + 1 < findings.sets(), 1);
      }
    }
    if (slot.width > 26 || bin % 2 == 0) {
      const bool beyond = histogram.open_ended && bin + 1 == histogram.bins();
      ui.text.centred({histogram.width > 1 ? slot.x + 4 : slot.centre().x, axis.centre().y},
                      fmt::format("{}{}", histogram.start_of(bin), beyond ? "+" : ""), sans(12, ui.theme.soft_ink));
    }
  }
  ui.canvas.fill({axis.x, axis.y, axis.width, 1}, ui.theme.soft_ink);
}

}  // namespace

void add_findings(Column& column, const lab::Findings& findings) {
  Ui& ui = column.ui();
  column.callout(joined(lab::conclusions(findings), " "), ui.narrow() ? 15 : 17, ui.theme.gold, "lab-conclusions");
  if (findings.enquiry == lab::Enquiry::Sweep) {
    return add_sweep_plots(column, findings);
  }
  if (findings.enquiry == lab::Enquiry::Duels) {
    return add_duels_table(column, findings);
  }
  for (int set = 0; set < findings.sets(); ++set) {
    const std::string letter =
        findings.sets() > 1 ? format_either(set == 0, "{}, drawn hollow: ", "{}, drawn solid: ", lab::set_letter(set))
                            : "Rules: ";
    column.text(letter + at(findings.legend.rules, set), sans(14, ui.theme.soft_ink), fmt::format("lab-rules-{}", set));
  }
  column.gap(14);
  column.heading("Who wins, with 95% intervals");
  add_figures(column, findings, findings.outcomes);
  if (!findings.legend.never.empty()) {
    column.gap(20);
    column.heading("What never happened");
    column.text(findings.never.empty() ? "Every rule came up." : "", sans(15, ui.theme.ink), "lab-never");
    for (int index = 0; const std::string& sentence : findings.never) {
      column.gap(4);
      column.text(sentence, sans(15, ui.theme.ink), fmt::format("lab-never-{}", index++));
    }
  }
  column.gap(20);
  column.heading("Length and losses");
  const int plots = count_of(findings.legend.sides) + 1;
  column.grid(plots, std::min(column.fitting(230, 24), 3), 160, 24,
              [&ui, &findings](int index, Rect cell) { draw_histogram(ui, findings, index - 1, cell); });
  column.gap(20);
  column.heading("On average");
  add_figures(column, findings, findings.averages);
}

}  // namespace adjutant::ui
