#pragma once

// What a wargame supplies for greedy, colonel and marshal to play it.

#include <concepts>
#include <string>
#include <vector>

#include "core/engine/game.hpp"
#include "core/opponent/mind.hpp"

namespace adjutant {

/// A way to play the rest of a turn: this option now, and then as the colonel does in this style.
struct Plan {
  int option = 0;
  int style = 0;  ///< The game's own code for it. 0 is the colonel's usual way.

  bool operator==(const Plan&) const = default;
};

/// The plans that are worth weighing at one question, and how hard.
struct Shortlist {
  std::vector<Plan> plans;  ///< The colonel's own comes first. With only that, there is no search.
  int answers = 0;          ///< How many may be tried out, at full effort.
  /// What rating one option costs in a battle of this size, roughly in nanoseconds. It bounds a turn's work.
  int option_cost = 1;
  double margin = 0;  ///< By how much, in prospects, another plan must beat the first.
};

/// A staff is made from a setting and may keep tables and scratch space, but no choice may depend on what it was asked
/// before. Its states are sampled from a view, so the other seats' secrets in them are guesses.
///
/// It may also have `credit(state, question, answer, first, seat)`: what an answer in a try-out adds to its prospects.
template <class Staff, class G>
concept StaffFor = std::constructible_from<Staff, const typename G::Setting&> &&
                   requires(Staff staff, const G::State& state, const G::Question& question, Generator& generator,
                            Shortlist& shortlist, int style, int seat, int option) {
                     { staff.greedy(state, question, generator) } -> std::same_as<int>;
                     { staff.colonel(state, question, style, generator) } -> std::same_as<int>;
                     // `style` is that of the plan last chosen in this turn.
                     staff.shortlist(state, question, style, generator, shortlist);
                     // Whether a try-out from the first state has gone far enough by the second.
                     { staff.far_enough(state, state, seat) } -> std::same_as<bool>;
                     // How well things stand for the seat's side, in any unit. The battle may be over.
                     { staff.prospects(state, seat) } -> std::same_as<double>;
                     { staff.reason(state, question, option) } -> std::same_as<std::string>;
                   };

}  // namespace adjutant
