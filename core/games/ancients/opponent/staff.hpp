#pragma once

#include "core/games/ancients/field/victory.hpp"
#include "core/games/ancients/game.hpp"
#include "core/games/ancients/opponent/appraisal.hpp"
#include "core/opponent/ratings.hpp"

namespace adjutant::ancients {

/// The rules of thumb of the ancients game. core/opponent/staff.hpp has the contract.
class Staff {
 public:
  explicit Staff(const Setting& setting) : setting_(setting), prospects_(setting) {}

  // staff.cpp
  int greedy(const State& state, const Question& question, Generator& generator);
  int colonel(const State& state, const Question& question, int style, Generator& generator);
  void shortlist(const State& state, const Question& question, int style, Generator& generator, Shortlist& shortlist);
  [[nodiscard]] static bool far_enough(const State& start, const State& state, int seat);
  [[nodiscard]] double prospects(const State& state, int seat) const;
  // words/reasons.cpp
  std::string reason(const State& state, const Question& question, int option);

 private:
  void rate(const State& state, const Question& question, Temper temper);
  void rate_moves(const State& state, const Question& question, Temper temper);
  void rate_challenge(const State& state, const Question& question, Temper temper);
  /// That a side would win at once, by the best challenge with so many markers.
  double gamble(const State& state, int side, int markers);

  const Setting& setting_;
  Prospects prospects_;
  Ratings ratings_;
  Memo<double, 8> gambles_;
};

// kills.cpp
/// How the active side spends its markers when it does not gamble on victory. Empty if it saves them all.
///
/// It saves up for the strongest stand that it needs, which leaves the weak ones to be beaten for more markers. While
/// it holds the camp, it goes instead for the stands that still keep the enemy from being overrun.
Split planned_kills(const Setting& setting, const State& state, const Needs& needs);

}  // namespace adjutant::ancients
