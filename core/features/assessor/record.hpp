#pragma once

#include "core/base/ids.hpp"
#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::assessor {

/// All that the assessor knows of a battle.
struct Record {
  BattleInfo info;
  History history;
  Scene scene;  ///< As it stands now.

  /// In strength, leaders apart.
  [[nodiscard]] int started(int side) const;
  [[nodiscard]] int lost(int side) const;
  /// As a chapter began. The chapter after the last is the present.
  [[nodiscard]] const Standing& standing_at(int chapter) const;
  [[nodiscard]] const Standing& standing_after(int turn) const;
  [[nodiscard]] int chapters() const { return static_cast<int>(history.turns.size()); }
  /// That of turn 1. Dealing and setting up may have one before it.
  [[nodiscard]] int first_chapter() const { return chapters() > 1 && history.turns[0].number == 0 ? 1 : 0; }
  [[nodiscard]] bool is_leader(int unit) const { return unit != kNone && history.muster[unit].leader; }
};

/// Throws InputError for a game with no armies.
Record record_of(const Battle& battle);
/// The same with no secrets, for a battle that will not be played on.
Record whole_record_of(const Battle& battle);

inline int lost_by(const Muster& unit) { return std::max(unit.started - unit.left, 0); }
inline bool is_attack(const Deed& deed) { return deed.kind == Deed::Kind::Fired || deed.kind == Deed::Kind::Charged; }

/// The first of 0 to count - 1 that has the most merit, or kNone if none has any.
int best_of(auto count, auto merit) {
  const auto places = ids<int>(count);
  const auto best = std::ranges::max_element(places, {}, merit);
  return best != places.end() && merit(*best) > 0 ? *best : kNone;
}

/// A whole number of hundredths, from 0 to 100.
int percent(int part, int whole);
inline int percent(const Progress& progress) { return percent(progress.points, progress.needed); }

/// The part of a log that tells of one turn.
std::vector<Report> log_of_turn(const std::vector<Report>& log, int turn);

}  // namespace adjutant::assessor
