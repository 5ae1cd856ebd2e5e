#pragma once

// What the lab is asked to play.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/engine/simulation.hpp"
#include "core/files/document.hpp"
#include "core/scene/history.hpp"

namespace adjutant::lab {

inline constexpr int kMostRuleSets = 2;
inline constexpr int kMostValues = 12;
inline constexpr int kMostDuellists = 16;
inline constexpr int kMostSets = kMostDuellists * kMostDuellists;
/// After so many turns, a duel has no winner.
inline constexpr int kLongestDuel = 30;
inline constexpr int kMostGames = 100'000;
inline constexpr int kMostSides = 4;
inline constexpr int kMostSeeds = 20'000;
inline constexpr int kMostTurns = 10'000;
inline constexpr int kMostEffort = 100 * kFullEffort;

/// Each means what it does in Options.
struct RuleSet {
  std::string preset;
  std::map<std::string, std::string> switches;
  std::string house_rules;

  /// For a battle on the map with the app's dice and cards.
  [[nodiscard]] Options options(std::uint32_t seed = 0) const;
  bool operator==(const RuleSet&) const = default;
  void fields(Archive& archive);
};

/// One number of the rules, tried at several values.
struct Sweep {
  NodePath path;
  std::vector<int> values;

  bool operator==(const Sweep&) const = default;
};

/// What an experiment asks.
enum class Enquiry : std::uint8_t { OneSet, Comparison, Sweep, Duels };

/// Everything but the seeds, so that all the parts of a run have the same one.
struct Experiment {
  std::string scenario;              ///< A built-in id, or the TOML of a scenario.
  std::vector<std::string> players;  ///< One for each side.
  int effort = kFullEffort;
  int max_turns = SimulationPlan{}.max_turns;
  std::vector<RuleSet> rules{1};  ///< With two, every seed is played under both.

  Sweep sweep;
  std::vector<std::string> duellists;  ///< A rulebook's types, each of which fights each other from both sides.

  [[nodiscard]] bool compares() const { return rules.size() > 1; }
  [[nodiscard]] Enquiry enquiry() const;
  /// How many games each seed has: one for each set of rules, each value, or each duel.
  [[nodiscard]] int sets() const;
  /// The places among the duellists of the two in a duel.
  [[nodiscard]] std::array<int, kSides> duel(int set) const;
  /// Plays these seeds as the experiment says, whatever the plan has for players, effort and turns.
  [[nodiscard]] SimulationResult simulate(int set, std::uint32_t first_seed, SimulationPlan plan) const;
  bool operator==(const Experiment&) const = default;
  void fields(Archive& archive);
};

/// The names that an experiment's results go under.
struct Legend {
  struct Side {
    std::string name;
    std::uint32_t colour = 0;
  };

  std::string title;
  std::vector<Side> sides;
  std::vector<std::string> rules;  ///< By set: "2.68, caracole: on".
  std::string swept;               ///< "Types, infantry, move"
  std::vector<std::string> duellists;
  std::vector<std::string> never;  ///< By GameRecord::came_up: a sentence for each rule.
  Noun turn;
  Noun strength;
  bool armies = true;  ///< Without them there are no attacks, and a side's loss is the tiles that it is left with.
};

/// The sides that a scenario has under some rules. Throws InputError.
std::vector<Legend::Side> sides_of(const std::string& scenario, const RuleSet& rules);

/// Every rule that a scenario has under them. Throws InputError.
Node rules_of(const std::string& scenario, const RuleSet& rules);
/// Throws InputError for an experiment that cannot be played.
Legend legend_of(const Experiment& experiment);

}  // namespace adjutant::lab
