// What a turn brings unasked: the weather, dusk and reinforcements. A game's Step has its setting, state and question,
// `offer` for an answer, and `announce` for a common event.
#pragma once

#include "core/engine/question.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

/// Its answers have the verb `Weather`, and a `weather`.
void ask_weather(const auto& step, int seat, const ChanceKey& key) {
  auto& question = step.question;
  question.topic = decltype(question.topic)::Weather;
  question.source = Source::Draw;
  question.seat = seat;
  question.key = key;
  step.setting.background().for_each_drift(step.state.weather, [&](WeatherId next, int weight) {
    step.offer({.verb = decltype(question.options[0].verb)::Weather, .weather = next});
    question.weights.push_back(weight);
  });
}

void announce_weather(const auto& step) {
  step.announce({.kind = CommonEvent::Kind::WeatherChanged, .weather = step.state.weather});
}

/// Warns of dusk as the last round begins, and calls `bring_on(unit)` for each whose turn has come, whether or not it
/// has arrived already.
void start_turn(const auto& step, int previous_turn, auto bring_on) {
  const auto& setting = step.setting;
  const int last_round = setting.dusk_turn() - setting.round + 1;
  if (previous_turn < last_round && step.state.turn >= last_round)
    step.announce({.kind = CommonEvent::Kind::DuskNears});
  if (!setting.keeps().reinforcements) return;
  for (std::int16_t unit = 0; const auto& member : setting.roster) {
    if (member.arrives > 0 && member.arrives <= step.state.turn) bring_on(unit);
    ++unit;
  }
}

/// As a turn ends: true if it was the last. The game then judges the battle.
bool night_falls(const auto& step) {
  if (step.state.turn < step.setting.dusk_turn()) return false;
  step.state.nightfall = true;
  step.announce({.kind = CommonEvent::Kind::NightFell});
  return true;
}

}  // namespace adjutant
