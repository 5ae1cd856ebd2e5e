#include "core/features/assessor/record.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace adjutant::assessor {

int Record::started(int side) const {
  int total = 0;
  for (const Muster& unit : history.muster) total += unit.side == side && !unit.leader ? unit.started : 0;
  return total;
}

int Record::lost(int side) const {
  int total = 0;
  for (const Muster& unit : history.muster) total += unit.side == side && !unit.leader ? lost_by(unit) : 0;
  return total;
}

const Standing& Record::standing_at(int chapter) const {
  return chapter < chapters() ? history.turns[chapter].standing : history.standing;
}

const Standing& Record::standing_after(int turn) const {
  const int later = index_where(history.turns, [turn](const History::Turn& each) { return each.number > turn; });
  return later == kNone ? history.standing : history.turns[later].standing;
}

namespace {

Record record_with(const Battle& battle, std::optional<History> history) {
  if (!history) throw InputError("This game has no armies, so there is nothing to assess.");
  // A target that is rolled for is not known as the battle begins.
  for (History::Turn& turn : history->turns) {
    for (int side = 0; side < kSides; ++side) {
      if (turn.standing[side].points == 0) turn.standing[side].needed = history->standing[side].needed;
    }
  }
  return {.info = battle.info(), .history = std::move(*history), .scene = battle.scene()};
}

}  // namespace

Record record_of(const Battle& battle) { return record_with(battle, battle.history()); }

Record whole_record_of(const Battle& battle) { return record_with(battle, battle.whole_history()); }

int percent(int part, int whole) { return whole <= 0 ? 0 : std::clamp((200 * part + whole) / (2 * whole), 0, 100); }

std::vector<Report> log_of_turn(const std::vector<Report>& log, int turn) {
  std::vector<Report> part;
  int reached = 0;  // A remark, such as an agreed undo, may not know its turn.
  for (const Report& report : log) {
    reached = std::max(reached, report.turn);
    if (std::max(reached, 1) == std::max(turn, 1) && !report.heading) part.push_back(report);
  }
  return part;
}

}  // namespace adjutant::assessor
