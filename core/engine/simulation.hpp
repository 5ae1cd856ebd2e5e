#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/engine/battle.hpp"

namespace adjutant {

struct SimulationPlan {
  int games = 1;  ///< Game n has the seed options.seed + n, so a run can be split by seed.
  int max_turns = 5000;
  std::vector<std::string> players;  ///< One for each side; empty for all random.
  int effort = kFullEffort;          ///< Of a marshal's search.
  bool keep_last = false;
  bool apart = false;  ///< Each side has a device, and the usual standing orders.
  /// If set, every game is played with its journal, and shown to this when it stops.
  std::function<void(const Battle&)> each;
};

struct SimulationResult {
  int finished = 0;
  int draws = 0;
  std::int64_t answers = 0;
  std::int64_t work = 0;     ///< The steps of a rulebook's formulas that were worked out. 0 in any other game.
  std::int64_t letters = 0;  ///< With SimulationPlan::apart, as are the turns. An invitation counts, and its reply.
  std::int64_t turns = 0;
  std::vector<int> wins;         ///< By side.
  std::unique_ptr<Battle> last;  ///< With SimulationPlan::keep_last.
};

}  // namespace adjutant
