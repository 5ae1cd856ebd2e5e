// Combat unloads foot, and foot that gets no order reloads. A table is asked about all of it on one form.

#include "core/games/command_hex/play/turn.hpp"

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {
namespace {

bool is_idle_and_unloaded(const Situation& now, PieceId unit) {
  return now.is_active(unit) && now.piece(unit).unloaded && !now.piece(unit).turn.ordered;
}

bool is_in_contact(const Situation& now, PieceId unit) {
  if (now.state.on_map) return now.touches_enemy_unit(unit);
  return std::ranges::any_of(now.state.engagements,
                             [&](const Engagement& melee) { return melee.has(unit) && !melee.parted; });
}

bool table_knows_better(const Step& step) {
  return !step.state.on_map && (step.setting.rules.switches.no_reload_in_contact ||
                                std::ranges::any_of(step.state.plays, &Play::gives_orders));
}

void reload(const Step& step) {
  for (const PieceId unit : step.state.piece_ids()) {
    if (!waits_to_reload(step.now(), unit)) continue;
    step.piece(unit).unloaded = false;
    step.emit({.kind = Happening::Reloaded, .piece = unit});
  }
  step.pop();
}

}  // namespace

void unload(const Step& step, PieceId unit) {
  Piece& piece = step.piece(unit);
  if (!needs_loading(step.setting, unit) || !piece.in_play() || piece.unloaded) return;
  piece.unloaded = true;
  step.emit({.kind = Happening::Unloaded, .piece = unit});
}

bool begin_reloading(const Step& step, TurnFrame& frame) {
  if (frame.reloaded || !step.setting.rules.switches.reloading) return false;
  frame.reloaded = true;
  step.push(ReloadFrame{});
  return true;
}

bool waits_to_reload(const Situation& now, PieceId unit) {
  const bool usually = !now.setting.rules.switches.no_reload_in_contact || !is_in_contact(now, unit);
  return is_idle_and_unloaded(now, unit) && usually != now.piece(unit).turn.reload_overruled;
}

void run(const Step& step, ReloadFrame& /*frame*/) {
  if (!table_knows_better(step)) return reload(step);
  step.ask(Topic::Reload, step.state.seat);
  step.question.source = Source::Fact;
  step.offer({.verb = Verb::Done});
  for (const PieceId unit : step.state.piece_ids()) {
    if (!is_idle_and_unloaded(step.now(), unit)) continue;
    step.offer({.verb = Verb::Reload, .piece = unit, .value = 1});
    step.offer({.verb = Verb::Reload, .piece = unit, .value = 0});
  }
}

void take(const Step& step, ReloadFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return reload(step);
  bool& overruled = step.piece(answer.piece).turn.reload_overruled;
  if (waits_to_reload(step.now(), answer.piece) != (answer.value != 0)) overruled = !overruled;
}

}  // namespace adjutant::command_hex
