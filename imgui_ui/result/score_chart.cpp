#include "core/features/assessor/phrases.hpp"
#include "imgui_ui/art/counter.hpp"
#include "imgui_ui/result/result.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// The score, which is also the key to the lines.
void draw_key(Ui& ui, const assessor::Record& record, int chapter, Rect area) {
  for (int side = 0; side < kSides; ++side) {
    const SceneSide& shown = at(record.scene.sides, side);
    const Colour colour = ui.theme.lettering(shown.colour);
    const std::string words =
        fmt::format("{}: {}", shown.name, assessor::progress_words(record, record.standing_at(chapter), side));
    Rect line = area.cut_top(21);
    ui.controls.add_text(line, fmt::format("standing-{}", side), words);
    Pen(ui.canvas, line.cut_left(20).centre() - Vec{3, 0}, 6).fill(counter_shape(side), colour);
    ui.text.line(line, words, ui.text.shrunk(words, bold(15, colour), line.width, 12));
  }
}

}  // namespace

void draw_score_chart(AppState& app, Rect area) {
  Ui& ui = app.ui;
  const Result& result = *app.result;
  const assessor::Record& record = result.record;
  const bool replay = result.tab == Result::Tab::Replay;
  draw_key(ui, record, replay ? result.chapter : record.chapters(), area.cut_top(48));

  const Rect plot = area.inset(12, 9);
  const float pitch = plot.width / real(std::max(record.chapters(), 1));
  const auto jump = [&app, plot, pitch] {
    const Vec tap = app.ui.controls.pointer();
    replay_from(app, static_cast<int>(std::lround((tap.x - plot.x) / pitch)));
  };
  ui.controls.add(area, {.action = jump});
  ui.canvas.fill(area, ui.theme.raised, 6);
  ui.canvas.outline(area, ui.theme.rule, 6);
  for (const float share : {0.F, 0.5F, 1.F}) {
    ui.canvas.fill({plot.x, plot.y + plot.height * share, plot.width, 1}, ui.theme.rule.faded(0.6F));
  }
  if (!replay) {
    const TextStyle label = sans(12, ui.theme.soft_ink);
    ui.text.line({plot.x, plot.y + 2, plot.width, 16}, "Victory", label);
    ui.text.line({plot.x, plot.bottom() - 20, plot.width - 12, 16},
                 fmt::format("{} {}", capitalised(record.history.measures.turn.one), record.scene.turn),
                 label.right_aligned());
  }
  for (const assessor::TurningPoint& point : result.assessment.turning_points) {
    ui.canvas.fill({plot.x + pitch * real(point.chapter), plot.y, std::max(pitch, 2.F), plot.height},
                   ui.theme.gold.faded(0.25F));
  }
  for (int side = 0; side < kSides; ++side) {
    Path line;
    for (int chapter = 0; chapter <= record.chapters(); ++chapter) {
      const float share = real(assessor::percent(at(record.standing_at(chapter), side))) / 100;
      // One runs a little lower, so that a level score shows both.
      line.push_back({plot.x + pitch * real(chapter), plot.bottom() - plot.height * share + real(2 * side - 1)});
    }
    const Colour colour = ui.theme.lettering(at(record.scene.sides, side).colour);
    ui.canvas.stroke(line, colour, 2.2F);
    Pen(ui.canvas, replay ? at(line, result.chapter) : line.back(), 5).fill(counter_shape(side), colour);
  }
  if (replay) {
    ui.canvas.fill({plot.x + pitch * real(result.chapter) - 0.5F, area.y, 1, area.height}, ui.theme.ink);
  }
}

}  // namespace adjutant::ui
