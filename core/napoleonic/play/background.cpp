#include "core/napoleonic/play/background.hpp"

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

void bring_reinforcements(const Step& step) {
  for (const PieceId piece : step.state.piece_ids()) {
    const Member& member = step.setting.members[piece];
    if (step.piece(piece).status != Status::Awaited || member.arrives > step.state.turn) continue;
    const Hex hex = step.state.on_map ? nearest_room(step.now(), piece) : Hex{kNone};
    if (step.state.on_map && hex == kNone) continue;
    bring_on(step, piece, hex, member.fielded);
    step.emit({.kind = Happening::Arrived, .piece = piece, .to = step.state.on_map ? hex : member.start});
  }
}

}  // namespace

void ask_weather(const Step& step) {
  step.ask(Topic::Weather, step.state.seat);
  step.question.source = Source::Draw;
  step.question.key = step.key(Purpose::Weather, kNone);
  step.setting.rules.background.for_each_drift(step.state.weather, [&](WeatherId next, int weight) {
    step.offer({.verb = Verb::Weather, .value = next});
    step.question.weights.push_back(weight);
  });
}

void announce(const Step& step, int previous_turn, bool weather_changed) {
  if (weather_changed) step.emit({.kind = Happening::WeatherChanged, .weather = step.state.weather});
  if (step.setting.rules.switches.background.reinforcements) bring_reinforcements(step);
  const int last_round = step.setting.last_turn() - step.setting.seats() + 1;
  if (previous_turn < last_round && step.state.turn >= last_round) step.emit({.kind = Happening::DuskNears});
}

bool night_falls(const Step& step) {
  if (step.state.turn < step.setting.last_turn()) return false;
  step.state.nightfall = true;
  step.emit({.kind = Happening::NightFell});
  check_victory(step);
  if (step.state.winner == kNone) step.emit({.kind = Happening::Drawn});
  return true;
}

}  // namespace adjutant::napoleonic
