#include "imgui_ui/state/computer.hpp"

namespace adjutant::ui {
namespace {

/// Short enough for a tap to be felt at once.
constexpr double kSliceMs = 10;

/// How long the scene should stay before the computer's next answer: longer if there is something to read.
double pause_ms(Desk& desk) {
  constexpr std::array kByPace{2.0, 1.0, 0.0};
  const Scene& scene = desk.scene();
  const bool fought =
      std::ranges::any_of(scene.motions, [](const Motion& motion) { return motion.kind != Motion::Kind::Move; });
  const double usual = fought ? 2200 : (scene.motions.empty() && !scene.tiles ? 500 : 1000);
  return usual * kByPace.at(static_cast<std::size_t>(desk.settings.pace()));
}

}  // namespace

bool computer_has_work(Desk& desk) {
  if (desk.library.current() == nullptr || desk.sheet || desk.result || desk.editor ||
      desk.battle().save_result() == SaveResult::ChangedElsewhere) {
    return false;
  }
  return desk.scene().hint_pending || (desk.scene().computer_to_play && !desk.view.computer.paused);
}

std::optional<double> work_for_computer(Desk& desk) {
  if (!computer_has_work(desk)) {
    return std::nullopt;
  }
  ComputerView& view = desk.view.computer;
  const double start = desk.host.milliseconds();
  if (view.revision != desk.battle().revision()) {
    view.revision = desk.battle().revision();
    view.due_ms = start + pause_ms(desk);
  }
  bool done = false;
  double now = start;
  for (; !done && now < start + kSliceMs; now = desk.host.milliseconds()) {
    done = desk.battle().think();
  }
  view.thought_ms += now - start;
  if (!done) {
    return 0;
  }
  if (desk.scene().hint_pending) {
    desk.battle().look_again();
  } else if (now < view.due_ms) {
    return view.due_ms - now;
  } else {
    desk.battle().play_computer();
  }
  return std::nullopt;
}

}  // namespace adjutant::ui
