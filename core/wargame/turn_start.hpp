// What a turn brings unasked: the weather, dusk and reinforcements. A game's Step has its setting, state and question,
// `offer` for an answer, and `announce` for a common event.
#pragma once

#include "core/engine/question.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant {

/// The turn that is about to begin, and the side that has it.
struct ComingTurn {
  int turn = 0;
  int side = kBothSides;
};

/// The next arrival that may come in that turn and has not been tried, or kNone.
int arrival_to_try(const auto& setting, const WargameState& state, ComingTurn coming) {
  for (int id = 0; id < std::ssize(setting.arrivals); ++id) {
    const Arrival& arrival = setting.arrivals[id];
    const bool tried = state.ways_in[id] != 0 || (state.arrivals_tried >> static_cast<unsigned>(id) & 1U) != 0;
    const bool called = arrival.when == kNone || std::ranges::max(state.awards[arrival.when].earned) > 0;
    if (!tried && called && !arrival.ways.empty() && coming.turn >= arrival.turn &&
        (coming.side == kBothSides || coming.side == arrival.side))
      return id;
  }
  return kNone;
}

/// Whether anything is left to chance before it begins.
bool has_draws(const auto& step, ComingTurn coming) {
  return step.setting.keeps().weather || arrival_to_try(step.setting, step.state, coming) != kNone;
}

/// Each arrival, and then the weather. The answers have the verb `Weather`. An arrival's has no `weather`, but its
/// `way`, from 1.
template <class Answer, class Number>
void ask_draws(const auto& step, int seat, ChanceKey key, ComingTurn coming, Number Answer::* way) {
  auto& question = step.question;
  question.topic = decltype(question.topic)::Weather;
  question.source = Source::Draw;
  question.seat = seat;
  const auto offer = [&](WeatherId weather, int which, int weight) {
    Answer answer{.verb = decltype(answer.verb)::Weather, .weather = weather};
    answer.*way = static_cast<Number>(which);
    step.offer(answer);
    question.weights.push_back(weight);
  };
  if (const int id = arrival_to_try(step.setting, step.state, coming); id != kNone) {
    const Arrival& arrival = step.setting.arrivals[id];
    const auto ways = static_cast<int>(arrival.ways.size());
    key.repeat = id + 1;
    if (arrival.roll > 1) offer(kNone, 0, (arrival.roll - 1) * ways);
    for (int which = 1; which <= ways; ++which) offer(kNone, which, Arrival::kDie + 1 - arrival.roll);
  } else if (step.setting.keeps().weather) {
    step.setting.background().for_each_drift(step.state.weather,
                                             [&](WeatherId next, int weight) { offer(next, 0, weight); });
  } else {
    offer(step.state.weather, 0, 1);
  }
  question.key = key;
}

/// True if the answer was about an arrival, and so more is to be drawn.
bool takes_arrival(const auto& step, WeatherId weather, int way, ComingTurn coming) {
  if (weather != kNone) {
    step.state.arrivals_tried = 0;
    return false;
  }
  const int id = arrival_to_try(step.setting, step.state, coming);
  const Arrival& arrival = step.setting.arrivals[id];
  step.state.arrivals_tried |= 1U << static_cast<unsigned>(id);
  step.state.ways_in[id] = static_cast<std::int8_t>(way);
  if (way == 0 && !arrival.secret) announce_award(step, CommonEvent::Kind::Delayed, id, arrival.side, 0);
  if (way > 0 && arrival.ways[way - 1].edge != MapEdge::None)
    announce_award(step, CommonEvent::Kind::Sighted, id, arrival.side, static_cast<int>(arrival.ways[way - 1].edge));
  return true;
}

/// Where a reinforcement comes on, or as near as there is room.
int entry_cell(const auto& setting, const WargameState& state, int unit) {
  const RosterEntry& member = setting.roster[unit];
  if (member.arrival == kNone || state.ways_in[member.arrival] == 0) return member.start;
  const auto& cells = setting.arrivals[member.arrival].ways[state.ways_in[member.arrival] - 1].cells;
  return cells.empty() ? member.start : cells.at(unit);
}

/// Calls `bring_on(unit)` for each whose time has come, whether or not it has arrived already.
void bring_on_due(const auto& step, auto bring_on) {
  for (std::int16_t unit = 0; const auto& member : step.setting.roster) {
    if (member.arrival != kNone ? step.state.ways_in[member.arrival] != 0
                                : member.arrives > 0 && member.arrives <= step.state.turn)
      bring_on(unit);
    ++unit;
  }
}

void announce_weather(const auto& step) {
  step.announce({.kind = CommonEvent::Kind::WeatherChanged, .weather = step.state.weather});
}

/// Warns of dusk as the last round begins, and brings on those who are due.
void start_turn(const auto& step, int previous_turn, auto bring_on) {
  const auto& setting = step.setting;
  const int last_round = setting.dusk_turn() - setting.round + 1;
  if (previous_turn < last_round && step.state.turn >= last_round)
    step.announce({.kind = CommonEvent::Kind::DuskNears});
  bring_on_due(step, bring_on);
}

/// As a turn ends: true if it was the last. The game then judges the battle.
bool night_falls(const auto& step) {
  if (step.state.turn < step.setting.dusk_turn()) return false;
  step.state.nightfall = true;
  step.announce({.kind = CommonEvent::Kind::NightFell});
  return true;
}

}  // namespace adjutant
