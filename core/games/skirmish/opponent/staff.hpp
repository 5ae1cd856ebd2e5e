#pragma once

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/opponent/appraisal.hpp"
#include "core/opponent/ratings.hpp"

namespace adjutant::skirmish {

/// The rules of thumb of the skirmish. core/opponent/staff.hpp has the contract.
class Staff {
 public:
  explicit Staff(const Setting& setting) : setting_(setting), appraisal_(setting) {}

  // staff.cpp
  int greedy(const State& state, const Question& question, Generator& generator);
  int colonel(const State& state, const Question& question, int style, Generator& generator);
  void shortlist(const State& state, const Question& question, int style, Generator& generator, Shortlist& shortlist);
  [[nodiscard]] static bool far_enough(const State& start, const State& state, int seat);
  double prospects(const State& state, int seat);
  // words/reasons.cpp
  std::string reason(const State& state, const Question& question, int option);

 private:
  void rate(const State& state, const Question& question, Temper temper);
  double split_worth(const Situation& now, Party party);
  double progress(const Situation& now, int side);

  const Setting& setting_;
  Appraisal appraisal_;
  Ratings ratings_;
};

}  // namespace adjutant::skirmish
