// What the computer remembers of a table that it cannot see. The rules never read it.
#pragma once

#include <string>
#include <vector>

#include "core/base/ids.hpp"

namespace adjutant {

class Archive;

/// Units are places in the roster. A save may hold any numbers, so whoever reads these checks them first.
struct TableNotes {
  /// Where it takes one unit to be.
  struct Guess {
    int cell = kNone;
    int facing = kNone;
    int doubt = 0;     ///< Moves that it may have made unseen.
    int moved = 0;     ///< Cells, in this turn.
    int moved_in = 0;  ///< The go.

    bool operator==(const Guess&) const = default;
  };

  struct Order {
    enum class Status : std::uint8_t { Given, Done, Refused, Replaced };

    int unit = 0;
    int from = kNone;
    int to = kNone;  ///< kNone if it stays where it is.
    int facing = kNone;
    int action = kNone;  ///< In the game's own numbers; kNone for a plain move.
    int target = kNone;
    bool moves_later = false;  ///< Only if its action lets it.
    Status status = Status::Given;

    bool operator==(const Order&) const = default;
  };

  /// One wing's part in the plan.
  struct Task {
    enum class Role : std::uint8_t { Attack, Hold, Wait };

    Role role = Role::Attack;
    int cell = kNone;  ///< What it takes or holds. An attack with none is on the nearest enemy.
    int until = 0;     ///< The round in which it stops holding or waiting.

    bool operator==(const Task&) const = default;
  };

  std::vector<Guess> guesses;
  std::vector<Task> plan;
  std::vector<Order> orders;
  int turn = 0;
  int go = kNone;        ///< That the orders are for; kNone once it is over.
  int enemy_moves = 0;   ///< That the doubts allow for.
  int boldness = 0;      ///< How much of its move the enemy uses to come on, in hundredths.
  int asked = 0;         ///< In this turn.
  bool curious = false;  ///< The enemy has moved since it last gave orders.
  std::string new_plan;  ///< In words, if it has just been made or changed. The log tells it once the battle is over.

  bool operator==(const TableNotes&) const = default;
  void fields(Archive& archive);
};

}  // namespace adjutant
