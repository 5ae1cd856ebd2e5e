// Keeping the awards up to date. A game's census(visit) calls visit(member, cell, lost) for each piece. The cell is
// kNone for one that is not on the map.
#pragma once

#include <ranges>

#include "core/wargame/extras.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

/// In place of the side whose turn begins, in a game whose turns are both sides'.
inline constexpr int kBothSides = kSides;

void announce_award(const auto& step, CommonEvent::Kind kind, int award, int side, int amount, int unit = 0) {
  step.announce({.kind = kind,
                 .unit = static_cast<std::int16_t>(unit),
                 .amount = amount,
                 .which = static_cast<std::int8_t>(award),
                 .side = static_cast<std::int8_t>(side)});
}

/// At a table, who is on a place stands as it was last told.
void count_for_awards(const auto& setting, WargameState& state, auto census, bool knows_cells) {
  const auto is_counted = [&](const Award& award) {
    return award.kind == ObjectiveKind::Destroy || (award.kind == ObjectiveKind::Hold && knows_cells);
  };
  for (const auto& [award, tally] : std::views::zip(setting.awards, state.awards)) {
    if (is_counted(award)) tally.count = {};
  }
  census([&](int member, int cell, bool lost) {
    const int side = setting.roster[member].side;
    for (const auto& [award, tally] : std::views::zip(setting.awards, state.awards)) {
      if (!is_counted(award) || !award.units[member]) continue;
      if (award.kind == ObjectiveKind::Destroy ? lost : award.covers(cell))
        ++tally.count[award.kind == ObjectiveKind::Destroy ? enemy_of(side) : side];
    }
  });
}

/// With everybody where the scenario has them.
void open_awards(const auto& setting, WargameState& state) {
  const auto as_set_out = [&](auto visit) {
    for (int id = 0; const auto& member : setting.roster)
      visit(id++, member.arrives > 0 || member.spare ? kNone : member.start, false);
  };
  count_for_awards(setting, state, as_set_out, true);
  for (const auto& [award, tally] : std::views::zip(setting.awards, state.awards)) {
    for (int side = 0; side < kSides && award.at_start; ++side)
      tally.earned[side] = static_cast<std::int16_t>(award.times(tally, side));
  }
}

void set_earned(const auto& step, int award, int side, int earned) {
  const int change = earned - std::exchange(step.state.awards[award].earned[side], static_cast<std::int16_t>(earned));
  if (change != 0)
    announce_award(step, change > 0 ? CommonEvent::Kind::AwardGained : CommonEvent::Kind::AwardLost, award, side,
                   std::abs(change));
}

/// `starting` is the side whose turn begins, kBothSides or kNone.
void judge_awards(const auto& step, auto census, int starting = kNone) {
  const Awards& awards = step.setting.awards;
  if (awards.empty()) return;
  count_for_awards(step.setting, step.state, census, step.state.on_map);
  for (int id = 0; id < std::ssize(awards); ++id) {
    for (int side = 0; side < kSides; ++side)
      set_earned(step, id, side,
                 awards[id].judged(step.state.awards[id], side, starting == side || starting == kBothSides));
  }
}

/// For a card that a side has played or, with none, as its turn begins.
void move_markers(const auto& step, int side, const std::string& card = {}) {
  for (int id = 0; id < std::ssize(step.setting.awards); ++id) {
    const Award& award = step.setting.awards[id];
    if (award.kind != ObjectiveKind::Marker || (side != kBothSides && side != award.side)) continue;
    std::int16_t& steps = step.state.awards[id].count[award.side];
    if (steps < award.needed && (card.empty() ? award.cards.empty() : std::ranges::contains(award.cards, card)))
      announce_award(step, CommonEvent::Kind::MarkerMoved, id, award.side, ++steps);
  }
}

/// The game takes the unit off the field.
void count_exit(const auto& step, int award, int member, int amount = 1) {
  const int side = step.setting.roster[member].side;
  std::int16_t& count = step.state.awards[award].count[side];
  count = static_cast<std::int16_t>(std::min(count + amount, kMaxAwardCount));
  announce_award(step, CommonEvent::Kind::Exited, award, side, amount, member);
}

}  // namespace adjutant
