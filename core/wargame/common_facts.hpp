// The editable facts that every wargame has. A game gives their limits, and what setting each does to its own state.
#pragma once

#include "core/engine/editable_facts.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

using Setter = std::function<void(int)>;

/// It comes first among a piece's facts.
void add_strength(EditableFacts& facts, int current, int most, bool awaited, Setter set);
/// Strength lost with no combat. Unlike a corrected strength, it is part of the story. `phrase` is "lose 2 blocks".
void add_losses(EditableFacts& facts, std::vector<int> amounts, const std::function<std::string(int)>& phrase,
                Setter set);
void add_position(EditableFacts& facts, std::vector<int> cells, const std::function<std::string(int)>& name,
                  Setter set);
/// More or fewer for the next roll. `thrown` is 0 unless a roll is waiting whose dice can be counted.
void add_dice(EditableFacts& facts, int thrown, const std::function<bool(int)>& may_add, const Setter& set);
/// `step` is "the moves".
void add_skip(EditableFacts& facts, const std::string& step, const std::function<void()>& skip, int which = 0);
/// `turn_after` names the turn that it would be once so many have ended.
void add_catch_up(EditableFacts& facts, int most, const std::function<std::string(int)>& turn_after, const Setter& set);
void add_step_down(EditableFacts& facts, const WargameState& state, const std::function<void()>& step_down);

/// `before` is given the new weather while the state still has the old.
void add_weather(EditableFacts& facts, const auto& step, const Setter& before = {}) {
  if (!step.setting.keeps().weather) return;
  const auto& weathers = step.setting.background().weathers;
  facts.add({.id = "weather",
             .label = "Weather",
             .values = numbers_from(0, static_cast<int>(weathers.size()) - 1),
             .current = step.state.weather,
             .name = [&weathers](int weather) { return uncapitalised(weathers[weather].name); },
             .set =
                 [step, before](int weather) {
                   if (before) before(weather);
                   step.state.weather = static_cast<WeatherId>(weather);
                   step.announce({.kind = CommonEvent::Kind::WeatherCorrected, .weather = step.state.weather});
                 }});
}

}  // namespace adjutant
