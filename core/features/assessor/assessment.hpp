#pragma once

// The judgement of a battle, in plain text. docs/afterwards.md states its rules.

#include "core/features/assessor/record.hpp"

namespace adjutant::assessor {

struct Verdict {
  int side = kNone;   ///< The winner, or at a halt the side that is ahead.
  std::string grade;  ///< decisive, clear, narrow or costly; with no side, draw or even.
  int margin = 0;     ///< Of that side, in percentage points.
  std::string headline;
  std::vector<std::string> reasons;
};

/// The strength of a unit, a command or an army.
struct Tally {
  std::string name;
  int started = 0;
  int lost = 0;
  int stragglers = 0;  ///< Of those lost, how many return.
  int survivors = 0;   ///< Stragglers included.
};

struct Command {
  Tally total;  ///< It has no name if it is the whole army.
  std::vector<Tally> units;
};

struct Mention {
  std::string name;
  std::string reason;
};

/// One kind of roll, against what the same dice give in 19 battles out of 20.
struct Fortune {
  std::string kind;
  int got = 0;
  double expected = 0;
  int low = 0;
  int high = 0;
  double deviations = 0;  ///< Standard deviations above what was expected.
  std::string judgement;  ///< "about average"
  std::string text;
};

struct Army {
  Tally total;
  std::vector<Command> commands;
  std::vector<std::string> leaders_lost;
  std::string straggler_rule;
  std::vector<Mention> mentions;
  std::vector<Fortune> luck;
};

struct TurningPoint {
  int chapter = 0;
  int turn = 0;
  int side = 0;  ///< Whom it favoured.
  std::string title;
  std::string text;
};

struct Phase {
  std::string title;
  std::string span;  ///< "Turns 5 to 12 · 11.00 am · Rain"
  std::vector<std::string> paragraphs;
  int last_turn = 0;
};

struct Assessment {
  Verdict verdict;
  std::array<Army, kSides> armies;
  std::vector<int> survivors;  ///< By muster, for Battle::with_survivors.
  std::vector<TurningPoint> turning_points;
  std::vector<Phase> narrative;
};

Assessment assess(const Record& record);

// Its parts.
Verdict verdict_on(const Record& record);
std::vector<int> survivors_of(const Record& record);
/// With its losses, leaders and stragglers.
Army army_of(const Record& record, int side);
std::vector<Mention> mentions_for(const Record& record, int side);
Fortune fortune_of(const Luck& luck);
std::vector<TurningPoint> turning_points_of(const Record& record);
std::vector<Phase> narrative_of(const Record& record);

}  // namespace adjutant::assessor
