#include "imgui_ui/state/computer.hpp"

namespace adjutant::ui {
namespace {

/// Short enough for a tap to be felt at once.
constexpr double kSliceMs = 10;

/// How long the scene should stay before the computer's next answer: longer if there is something to read.
double pause_ms(AppState& app) {
  constexpr std::array kByPace{2.0, 1.0, 0.0};
  const Scene& scene = app.scene();
  const bool fought =
      std::ranges::any_of(scene.motions, [](const Motion& motion) { return motion.kind != Motion::Kind::Move; });
  const double usual = fought ? 2200 : (scene.motions.empty() && !scene.tiles ? 500 : 1000);
  // A turn that is only there to be watched must not flash by.
  return usual * std::max(kByPace.at(static_cast<std::size_t>(app.settings.pace())), scene.watching ? 0.5 : 0.0);
}

}  // namespace

bool computer_has_work(AppState& app) {
  if (app.library.current() == nullptr || app.sheet || app.result || app.editor ||
      app.battle().save_result() == SaveResult::ChangedElsewhere) {
    return false;
  }
  return app.scene().hint_pending || app.battle().guide_needs_hint() ||
         ((app.scene().computer_to_play || app.scene().watching) && !app.view.computer.paused);
}

std::optional<double> work_for_computer(AppState& app) {
  if (!computer_has_work(app)) {
    return std::nullopt;
  }
  if (app.battle().guide_needs_hint()) {
    app.battle().begin_guides_hint();
  }
  ComputerView& view = app.view.computer;
  const double start = app.host.milliseconds();
  if (view.revision != app.battle().revision()) {
    view.revision = app.battle().revision();
    view.due_ms = start + pause_ms(app);
  }
  bool done = false;
  double now = start;
  for (; !done && now < start + kSliceMs; now = app.host.milliseconds()) {
    done = app.battle().think();
  }
  view.thought_ms += now - start;
  if (!done) {
    return 0;
  }
  if (app.scene().hint_pending) {
    app.battle().show_hint();
  } else if (now < view.due_ms) {
    return view.due_ms - now;
  } else if (app.scene().watching) {
    app.battle().watch_next();
  } else {
    app.battle().play_computer();
  }
  return std::nullopt;
}

}  // namespace adjutant::ui
