#pragma once

#include "core/games/rulebook/field/evaluator.hpp"

namespace adjutant::rulebook {

bool may_enter(Evaluator& evaluator, HolderId unit, const Ground& ground);

/// False for one that is held where it is by an enemy in contact.
bool may_leave(Evaluator& evaluator, HolderId unit);

/// What the ground and the enemy let one unit do. Costs are in half cells.
class Going {
 public:
  static constexpr int kBarred = 0;

  Going(Evaluator& evaluator, HolderId unit);

  /// Of a step in that direction, whoever is there.
  int cost(Cell to, int direction) {
    const Setting& setting = evaluator_.setting;
    std::int16_t& known = costs_[setting.terrain.grounds[to]];
    if (known == 0) known = static_cast<std::int16_t>(1 + cost_of(setting.ground(to)));
    return (known - 1) * (direction < setting.board.edges() ? 2 : 3);
  }
  /// Whether it may come into a cell from its neighbour, if only to pass through.
  bool may_step(Cell from, int direction);
  [[nodiscard]] bool may_stop(Cell cell) const;

  const bool may_contact;

 private:
  /// In whole cells.
  int cost_of(const Ground& ground);
  [[nodiscard]] bool is_in_the_way(Cell cell) const;

  Evaluator& evaluator_;
  HolderId unit_;
  int side_;
  bool officer_;
  bool passes_friends_;
  std::array<std::int16_t, kMaxGrounds> costs_{};  ///< Plus one, once each is known.
};

/// The cells that a unit could move to. One of these serves for many searches.
class Reach {
 public:
  explicit Reach(Evaluator& evaluator) : evaluator_(evaluator) {}

  /// Its own comes first. `distance` is in the rulebook's scale. They are good until the next search.
  std::span<const Cell> find(HolderId unit, int distance);

 private:
  void search(Going& going, HolderId unit, int cells, bool by_road);

  Evaluator& evaluator_;
  FixedVector<Cell, kMaxCells> found_;
  std::bitset<kMaxCells> listed_;
};

/// Where a move that nobody chooses would end. It is away from `other`, or nearer to it, or else to the nearest enemy.
/// One that is nearer stops once it is `near_enough`.
Cell end_of_forced_move(Evaluator& evaluator, HolderId unit, Step::Way way, int cells, HolderId other,
                        int near_enough = 0);

}  // namespace adjutant::rulebook
