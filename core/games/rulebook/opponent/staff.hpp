#pragma once

#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/opponent/appraisal.hpp"
#include "core/opponent/staff.hpp"

namespace adjutant::rulebook {

/// The computer's judgement, for any rulebook. Any of these may throw Unfinished.
class Staff {
 public:
  explicit Staff(const Setting& setting) : setting_(setting) {}

  int greedy(const State& state, const Question& question, Generator& generator);
  int colonel(const State& state, const Question& question, int style, Generator& generator);
  void shortlist(const State& state, const Question& question, int style, Generator& generator, Shortlist& shortlist);
  static bool far_enough(const State& start, const State& now, int seat);
  double prospects(const State& state, int seat);
  double credit(const State& state, const Question& question, const Answer& answer, bool first, int seat);
  // reasons.cpp
  std::string reason(const State& state, const Question& question, int option);

 private:
  const Setting& setting_;
  bool tries_out_ = false;  ///< It serves a marshal, so the colonel is asked only in try-outs.
};

/// Of a step's choices, the one that does most for whoever chooses.
int best_choice(const Setting& setting, const State& state, const Question& question);

}  // namespace adjutant::rulebook
