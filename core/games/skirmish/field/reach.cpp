#include "core/games/skirmish/field/reach.hpp"

namespace adjutant::skirmish {

Reach::Reach(const Survey& survey, Party party)
    : survey_(survey), side_(survey.now().side(party.group)), start_(survey.now().group(party.group).cell) {
  const Situation& now = survey.now();
  for (int charge = 0; charge < now.state.charges.size(); ++charge) avoided_ |= now.barred_by(party, charge);
  const int pace = now.pace(party);
  for (const bool wet : {false, true}) {
    if (wet && !met_crossing_) break;
    spread(MoveKind::Plain, pace, wet);
    if (now.setting.is_path(start_)) spread(MoveKind::Path, pace + now.rules().path_bonus, wet);
    if (met_bog_) spread(MoveKind::Bog, (pace + 1) / 2, wet);
  }
}

void Reach::note(Cell cell, unsigned bit, bool wet) {
  if ((dry_[cell] | wet_[cell]) == 0) cells_.push_back(cell);
  (wet ? wet_ : dry_)[cell] |= bit;
}

void Reach::spread(MoveKind kind, int allowance, bool wet) {
  const Setting& setting = survey_.now().setting;
  const int directions = setting.board.directions();
  // One more than what is left of the move on arriving, so that 0 is a cell not reached.
  std::array<std::int8_t, kMaxCells> best{};
  best[start_] = small(allowance + 1);
  note(start_, kStand, wet);
  for (int left = allowance; left > 0; --left) {
    // Cells that this adds have less left, so a later round takes them.
    for (const Cell from : cells_) {
      if (best[from] != left + 1) continue;
      leaves_field_ = leaves_field_ || setting.rows_from_baseline(side_, from) == 0;
      const bool low = !setting.ground(from).hill;
      for (int direction = 0; direction < directions; ++direction) {
        const Cell to = survey_.step(side_, from, direction);
        if (to == kNone || best[to] >= left || avoided_[setting.tiles[to]]) continue;
        const Ground& ground = setting.ground(to);
        met_bog_ = met_bog_ || ground.halves_move;
        if ((kind == MoveKind::Path && !setting.is_path(to)) || (kind != MoveKind::Bog && ground.halves_move)) continue;
        const int spare = left - (ground.hill && low ? setting.rules.uphill_cost : 1) - ground.extra_cost;
        if (spare < best[to]) continue;
        if (survey_.has_enemy_of(side_, to)) {
          note(from, 1U << direction, wet);
        } else if (ground.crossing && setting.rules.switches.crossings && !wet) {
          met_crossing_ = true;
        } else {
          best[to] = small(spare + 1);
          note(to, kStand, wet);
        }
      }
    }
  }
}

}  // namespace adjutant::skirmish
