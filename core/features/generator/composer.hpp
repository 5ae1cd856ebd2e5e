// Makes a battle from a seed, and balances it by playing it.
#pragma once

#include <map>

#include "core/engine/simulation.hpp"
#include "core/features/generator/balance.hpp"
#include "core/features/generator/outline.hpp"

namespace adjutant::generator {

/// Its trials are bounded by a count of their work, never by the clock, so a request always gives the same battle.
class Composer {
 public:
  /// Throws InputError.
  explicit Composer(const Request& request);

  /// Plays a few trials. True when there are no more. Throws InputError.
  bool step();
  /// The scenario, as fair as is known so far.
  [[nodiscard]] std::string toml() const;
  /// What the trials found, in a sentence.
  [[nodiscard]] std::string verdict() const;
  [[nodiscard]] int trials() const { return trials_; }

 private:
  struct Record {
    int games = 0;
    std::array<int, kSides> wins{};
  };

  SimulationResult play(int handicap, int games, int turns);

  Outline outline_;
  Balance balance_;
  std::map<int, Record> records_;  ///< By handicap.
  std::int64_t game_cost_ = 0;
  std::int64_t spent_ = 0;
  int trials_ = 0;
};

}  // namespace adjutant::generator
