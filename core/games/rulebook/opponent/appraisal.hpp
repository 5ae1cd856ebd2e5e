#pragma once

#include "core/games/rulebook/field/aim.hpp"
#include "core/games/rulebook/opponent/experience.hpp"
#include "core/games/rulebook/opponent/weights.hpp"

namespace adjutant::rulebook {

/// What a place is worth to a unit, in parts.
struct Prospect {
  /// The most that one attack would bring.
  struct Chance {
    double worth = 0;
    int action = kNone;
    HolderId other = kNone;
  };

  Chance now;     ///< Later in this turn.
  Chance next;    ///< In the next, after a move if the rules allow one.
  Chance danger;  ///< From all the enemy together; the worst is named.
  Chance pull;    ///< Towards enemies that are further off.
  double ground = 0;
  int objective = kNone;

  [[nodiscard]] double total() const { return now.worth + next.worth - danger.worth + pull.worth + ground; }
};

/// How one position looks to one side. It knows no rulebook: only the odds of what is in reach, and what wins.
class Appraisal {
 public:
  Appraisal(const Setting& setting, const State& state, int side, const weights::Style& style);

  Evaluator evaluator;

  /// Where its parties stand or are supposed to, with no thought for whether it is allowed.
  const Effect& effect(int action, const Roles& roles);
  /// To the side that does it.
  double gain(const Effect& effect, const Roles& roles);
  Prospect at(const Placing& placing);
  /// Whether going there would be running from an enemy who is at least as fast.
  bool would_be_followed(HolderId unit, Cell to, HolderId enemy);
  /// Whether it has an enemy to attack in this turn without moving.
  bool has_target(HolderId unit);
  bool is_armed(HolderId unit) { return !means_of(unit).weapons.empty(); }
  /// In half cells.
  int way_to_enemy(HolderId unit, Cell from);
  /// Who is left, and in what condition.
  double material();
  /// The objectives that are held.
  double ground();

 private:
  struct Weapon {
    int action = 0;
    int furthest = 0;      ///< In cells, as is the next.
    int lead = 0;          ///< How far the unit may move first, within a turn.
    bool to_come = false;  ///< In this turn, after the unit's present move.
    bool forced = false;
  };

  /// What one unit can do, and what it has to gain and fear. Each is worked out when it is first needed.
  struct Means {
    std::uint64_t condition = 0;
    bool known = false;
    double pace = 0;  ///< Cells in a turn.
    FixedVector<Weapon, 8> weapons;
    bool surveyed = false;
    std::array<Prospect::Chance, 2> targets;  ///< Its two best in the next turn.
  };

  /// What does not depend on where the unit in hand goes.
  struct Bearings {
    struct Lure {
      HolderId enemy = kNone;
      double worth = 0;
      std::span<const std::int16_t> ways;
      int reach = 0;  ///< In cells: the furthest from which either could attack the other.
    };
    struct Goal {
      double worth = 0;
      double others = 0;  ///< How nearly its friends have it already.
      std::span<const std::int16_t> ways;
    };

    HolderId unit = kNone;
    double left = 0;  ///< What it is still worth.
    std::vector<Lure> lures;
    FixedVector<Goal, kMaxObjectives> goals;
  };

  const Means& means_of(HolderId unit);
  std::uint64_t condition_of(HolderId unit);
  void place_in_turn(HolderId unit, Weapon& weapon, int march);
  std::optional<double> strike(const Weapon& weapon, HolderId unit, HolderId target);
  std::optional<double> charge(const Weapon& weapon, HolderId unit, HolderId target);
  Prospect::Chance next_turn(HolderId unit, HolderId target);
  double best_elsewhere(HolderId enemy, HolderId besides);
  double at_close_quarters(HolderId unit, HolderId enemy);
  [[nodiscard]] double nearness(HolderId unit, int half_cells);
  void take_bearings(HolderId unit);
  void weigh_ground(Cell cell, Prospect& prospect);

  const Setting& setting_;
  const State& state_;
  Experience& experience_;
  int side_;
  int turns_left_;
  double caution_;
  double urgency_;
  std::vector<Means> means_;
  Bearings bearings_;
};

}  // namespace adjutant::rulebook
