// Who stands where on a map, and what follows from it.

#include "core/games/rulebook/field/reach.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::rulebook {
namespace {

/// Unless they count only at the end, they change hands when a table would be asked about them.
bool is_claimed_at_once(const Rules& rules) {
  return !rules.victory.objectives_each_turn && !rules.victory.needs && !rules.reads_objectives;
}

void shift(const Play& play, const Placing& placing, Step::Way way, bool carried) {
  Holder& holder = play.change(placing.unit);
  if (!play.setting.profiles[placing.unit].officer) {
    if (play.state.occupants[holder.cell] == placing.unit) play.state.occupants[holder.cell] = kNone;
    play.state.occupants[placing.cell] = placing.unit;
  }
  play.emit({.kind = Happening::Moved,
             .who = placing.unit,
             .part = static_cast<int>(way),
             .value = placing.facing,
             .extra = static_cast<int>(carried),
             .from = holder.cell,
             .cell = placing.cell});
  holder.cell = placing.cell;
  holder.facing = placing.facing;
  holder.moved = placing.moved;
}

void for_each_officer_at(const Play& play, Cell cell, int side, auto visit) {
  for (const HolderId officer : play.setting.profiles[play.setting.army(side)].officers) {
    if (play.state.holders[officer].on_field() && play.state.holders[officer].cell == cell) visit(officer);
  }
}

/// To the nearest unit of his command, or else of his army.
void send_to_safety(const Play& play, HolderId officer) {
  const Setting& setting = play.setting;
  const Cell from = play.state.holders[officer].cell;
  const auto badness = [&](HolderId unit) {
    return std::tuple(!play.state.holders[unit].on_field(),
                      setting.profiles[unit].command != setting.profiles[officer].command,
                      setting.terrain.distance(from, play.state.holders[unit].cell));
  };
  const Holder& escort =
      play.state.holders[std::ranges::min(setting.profiles[setting.army(setting.side(officer))].units, {}, badness)];
  if (escort.on_field() && escort.cell != from) shift(play, {officer, escort.cell}, Step::Way::Chosen, false);
}

Cell nearest_free(const Play& play, HolderId unit) {
  Evaluator evaluator = play.evaluator();
  const Cell wanted = play.state.holders[unit].cell;
  const auto badness = [&](Cell cell) {
    return std::tuple(play.state.occupants[cell] != kNone, !may_enter(evaluator, unit, play.setting.ground(cell)),
                      play.setting.terrain.distance(wanted, cell));
  };
  return play.state.occupants[wanted] == kNone ? wanted : std::ranges::min(play.setting.board.cells(), {}, badness);
}

void take_cell(const Play& play, HolderId unit) {
  if (play.setting.profiles[unit].officer) return;
  for_each_officer_at(play, play.state.holders[unit].cell, enemy_of(play.setting.side(unit)),
                      [&](HolderId officer) { send_to_safety(play, officer); });
  if (is_claimed_at_once(play.rules)) claim_objectives(play);
  play.state.unjudged = play.state.unjudged || !play.setting.awards.empty();
}

}  // namespace

void put_down(const Play& play, const Placing& placing, Step::Way way) {
  const Cell from = play.state.holders[placing.unit].cell;
  shift(play, placing, way, false);
  if (from == placing.cell) return;
  if (!play.setting.profiles[placing.unit].officer)
    for_each_officer_at(play, from, play.setting.side(placing.unit),
                        [&](HolderId officer) { shift(play, {officer, placing.cell}, way, true); });
  take_cell(play, placing.unit);
}

void settle(const Play& play, HolderId unit) {
  State& state = play.state;
  Holder& holder = state.holders[unit];
  if (!state.on_map || play.setting.profiles[unit].officer ||
      holder.on_field() == (state.occupants[holder.cell] == unit))
    return;
  if (holder.on_field()) {
    holder.cell = nearest_free(play, unit);
    state.occupants[holder.cell] = unit;
    return take_cell(play, unit);
  }
  state.occupants[holder.cell] = kNone;
  for_each_officer_at(play, holder.cell, play.setting.side(unit),
                      [&](HolderId officer) { send_to_safety(play, officer); });
  if (is_claimed_at_once(play.rules)) claim_objectives(play);
}

void judge_awards(const Play& play, int starting) {
  const auto census = [&](auto visit) {
    for (const HolderId unit : play.setting.unit_ids()) {
      const Holder& holder = play.state.holders[unit];
      visit(unit, holder.on_field() ? holder.cell : Cell{kNone}, holder.lost());
    }
  };
  adjutant::judge_awards(play, census, starting);
}

void leave_field(const Play& play, HolderId unit, int exit) {
  play.state.holders[unit].status = Status::Gone;
  note_change(play, unit);
  settle(play, unit);
  count_exit(play, exit, unit);
}

void claim_objectives(const Play& play) {
  for (int place = 0; const std::vector<Cell>& cells : play.setting.objective_cells) {
    std::array<bool, kSides> there{};
    for (const Cell cell : cells) {
      if (const HolderId unit = play.state.occupants[cell]; unit != kNone) there[play.setting.side(unit)] = true;
    }
    if (there[0] != there[1]) hand_over(play, place, static_cast<int>(there[1]));
    ++place;
  }
}

void leave_map(const Play& play) {
  Evaluator evaluator = play.evaluator();
  for (const HolderId unit : play.setting.unit_ids()) {
    for (int place = 0; const Fact& fact : play.rules.facts) {
      if (fact.on_map && fact.remember != Fact::Remember::No)
        play.state.holders[unit].remembered[place] =
            static_cast<std::int16_t>(evaluator.measure(place, play.setting.roles_of(unit, unit)));
      ++place;
    }
  }
  for (Holder& holder : play.state.holders) holder.cell = holder.origin = kNone;
  play.state.on_map = false;
  play.state.last_mover = kNone;
  find_occupants(play.setting, play.state);
}

}  // namespace adjutant::rulebook
