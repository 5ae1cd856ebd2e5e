// What every wargame's `describe`, `scene` and `narrate` start from.
#pragma once

#include "core/engine/game.hpp"
#include "core/scene/scene.hpp"
#include "core/wargame/extras_words.hpp"
#include "core/wargame/setting.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

/// "Due on turn 3: the Guards and the Buffs."
std::string arrivals_briefing(const auto& setting) {
  std::map<int, std::vector<std::string>> due;
  for (const RosterEntry& member : setting.roster) {
    if (member.arrives > 0 && member.arrival == kNone) due[member.arrives].push_back(member.name);
  }
  std::string text;
  for (const auto& [turn, names] : due)
    text = joined({text, fmt::format("Due on {} {}: {}.", setting.word("turn"), turn, listed(names))}, " ");
  return text;
}

/// `reference` need not tell of the background. `unsaid` is as for common_info.
BattleInfo wargame_info(const auto& setting, std::optional<SceneMap> map, Reference reference,
                        const std::vector<std::string>& unsaid = {}) {
  BattleInfo info = common_info(setting, unsaid);
  const std::string dusk = setting.ends_by_limit() ? ""
                                                   : setting.background().dusk_briefing(setting.keeps(), setting.round,
                                                                                        setting.word("turn"));
  info.briefing = joined({info.briefing, arrivals_briefing(setting), dusk}, "\n\n");
  info.reference = std::move(reference);
  setting.background().add_to(info.reference, setting.keeps(), dusk);
  info.rolls = setting.background().rolls;
  info.meeting = setting.survivors.meeting;
  for (const RosterEntry& member : setting.roster) {
    if (member.fielded < member.strength) info.reduced[member.number] = member.fielded;
    if (map) info.starting_cells.push_back(member.arrives > 0 || member.spare ? kNone : member.start);
  }
  info.map = std::move(map);
  ExtrasWords(setting).describe(info);
  return info;
}

/// `describe(objective, cell)` gives the sentence for the cell, or nothing to leave it unmarked.
void mark_objectives(const auto& setting, SceneMap& map, auto describe) {
  for (int cell = 0; cell < std::ssize(map.cells); ++cell) {
    for (int side = 0; side < kSides; ++side) {
      const int objective = setting.objective_at(cell, side);
      const std::string sentence = objective == kNone ? "" : describe(setting.objectives[objective], cell);
      if (sentence.empty()) continue;
      map.cells[cell].objective_for = side;
      map.cells[cell].effects += " " + sentence;
    }
  }
}

/// With its seats and sides named, and no pieces.
Scene wargame_scene(const auto& setting, const WargameState& state, int active_seat, const Standing& standing) {
  Scene scene{.turn = state.turn,
              .turn_name = capitalised(setting.word("turn")),
              .active_seat = active_seat,
              .conditions = setting.background().conditions(setting.keeps(), state.turn, state.weather),
              .over = state.over(),
              .winner = state.winner};
  for (int seat = 0; seat < setting.seats(); ++seat)
    scene.seats.push_back(
        {.name = setting.seat_names[seat], .side = setting.seat_sides[seat], .colour = setting.seat_colours[seat]});
  for (int side = 0; side < kSides; ++side) {
    scene.sides.push_back({.name = setting.side_name(side),
                           .colour = std::ranges::find(scene.seats, side, &SceneSeat::side)->colour,
                           .score = standing[side].points,
                           .target = standing[side].needed,
                           .progress = standing[side]});
  }
  return scene;
}

/// At its full strength, and off the map.
inline ScenePiece roster_piece(const RosterEntry& member) {
  return {.number = member.number,
          .name = member.name,
          .type = member.type_name,
          .command = member.command,
          .seat = member.seat,
          .side = member.side,
          .leader = member.leader,
          .strength = member.strength,
          .full_strength = member.strength};
}

/// Its text is empty if there is nothing to say. `weather_effects` gives what a weather does in this game.
Report common_report(const auto& setting, const CommonEvent& event, auto weather_effects) {
  Report report{.announcement = true, .text = ExtrasWords(setting).sentence(event)};
  if (!report.text.empty()) {
    if (event.kind >= CommonEvent::Kind::AwardGained) report.side = int{event.side};
  } else if (event.kind == CommonEvent::Kind::WeatherChanged) {
    const Weather& weather = setting.background().weathers[event.weather];
    report.text = joined({weather.news.empty() ? weather.name + "." : weather.news, weather_effects(weather)}, " ");
  } else if (event.kind == CommonEvent::Kind::Arrived) {
    const RosterEntry& member = setting.roster[event.unit];
    report.side = int{member.side};
    const std::string strength =
        event.amount == 0
            ? ""
            : fmt::format(" ({})", counted(event.amount, setting.word("strength"), setting.word("strengths")));
    report.text =
        format_either(event.cell == kNone, "Reinforcements arrive: {}{}.", "Reinforcements arrive: {}{} at {}.",
                      member.name, strength, event.cell == kNone ? "" : setting.board.name(event.cell));
    if (setting.options.story)
      report.text = fmt::format("Help has come for {}: {}!", setting.seat_names[member.seat], member.name);
  } else if (event.kind == CommonEvent::Kind::DuskNears) {
    report.text =
        fmt::format("The light is failing: night falls after {} {}.", setting.word("turn"), setting.dusk_turn());
  } else if (event.kind == CommonEvent::Kind::NightFell) {
    report.text = "Night falls, and the fighting ends.";
  }
  return report;
}

}  // namespace adjutant
