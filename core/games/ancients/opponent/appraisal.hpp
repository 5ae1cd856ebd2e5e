#pragma once

// What a square is worth to a stand.

#include "core/games/ancients/field/combat.hpp"
#include "core/games/ancients/opponent/weights.hpp"
#include "core/opponent/memo.hpp"

namespace adjutant::ancients {

/// How ready an officer is to fight. It is a Plan's style.
enum class Temper : std::uint8_t { Steady, Bold, Wary, Reckless };

/// What a combat can be expected to bring its attacker.
struct Prospect {
  double win = 0;
  double markers = 0;  ///< Inflicted, less suffered.
};

/// Remembers the arithmetic of like combats.
class Prospects {
 public:
  explicit Prospects(const Setting& setting) : setting_(setting) {}

  Prospect of(const Combat& combat);
  /// With what it means to either side to have that stand off the field.
  double worth(const Combat& combat);

 private:
  const Setting& setting_;
  Memo<Prospect, 10> known_;
};

/// What it is worth to have a stand on the field and not in the rally zone.
double worth_on_field(const Setting& setting, StandId stand);

struct Post {
  double worth = 0;
  StandId target = kNone;
  Combat combat;  ///< Against that target.
};

class Appraisal {
 public:
  Appraisal(const Setting& setting, const State& state, Prospects& prospects, Temper temper);

  /// `spare` is the points that it would have left, with which it could still turn.
  Post post(StandId stand, Square square, int facing, int spare);
  double attack(StandId stand, StandId target);
  [[nodiscard]] int distance_to_enemy(int side, Square square) const;

 private:
  /// Along rows and columns.
  [[nodiscard]] int steps_between(Square from, Square to) const;
  [[nodiscard]] double camp_worth(int owner) const;
  /// Each side's last stand sits in the other's camp, where it could stay for ever.
  [[nodiscard]] bool is_deadlocked() const;

  [[nodiscard]] Combat combat_from(StandId stand, Square square, StandId target, int flankers) const;
  /// Roughly how many more stands could come up beside it in this bound.
  [[nodiscard]] int could_join(StandId target, StandId but) const;
  /// What the stand adds to the attack on a target. `readiness` is 1 if it faces it, and 0 if it cannot.
  Post part_against(StandId target, StandId stand, Square square, double readiness);
  double worth(const Combat& combat);
  double exposure(StandId stand, Square square);
  /// For being near weaker enemies, and clear of stronger ones.
  double matchups(StandId stand, Square square);

  const Setting& setting_;
  const State& state_;
  Field field_;
  Prospects& prospects_;
  Temper temper_;
  std::array<StandId, kSides> holder_{};              ///< Of each side's camp.
  std::array<StandId, kSides> raider_{kNone, kNone};  ///< Each side's stand that makes for the other's camp.
};

}  // namespace adjutant::ancients
