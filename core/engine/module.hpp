#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/catalogue.hpp"
#include "core/engine/loader.hpp"
#include "core/engine/shape.hpp"
#include "core/engine/simulation.hpp"

namespace adjutant {

/// One fight with no set-up.
struct Odds {
  bool allowed = false;
  std::string reason;
  std::vector<std::string> working;
  /// The game's own figures, such as "dice" and "hits".
  std::vector<std::pair<std::string, std::variant<int, double, std::vector<int>, std::vector<double>>>> figures;
};

/// What the editors need of a wargame.
struct Blueprint {
  Shape scenario;
  Shape rules;
  /// Every rule that the options make, whether or not they make sense together.
  Node (*rules_under)(const Options& options) = nullptr;
};

/// A game, as the catalogue lists it. Archives stand in a file whose `game` has been read.
class GameModule {
 public:
  virtual ~GameModule() = default;

  [[nodiscard]] virtual std::string_view id() const = 0;
  virtual ScenarioInfo describe(Archive& scenario) const = 0;
  virtual std::unique_ptr<Battle> start(Archive& scenario, const Options& options) const = 0;
  virtual SimulationResult simulate(Archive& scenario, const Options& options, const SimulationPlan& plan) const = 0;
  virtual std::unique_ptr<BattleLoader> loader(Archive& setting) const = 0;
  /// The name of the set, once it has been found to make sound rules.
  virtual std::string check_house_rules(Archive& house_rules) const = 0;
  /// Empty for a game with no armies.
  [[nodiscard]] virtual std::optional<Blueprint> blueprint() const = 0;
  [[nodiscard]] virtual Odds odds(std::map<std::string, std::string> keys, const Options& options) const = 0;
};

/// Throws InputError, naming the games that exist.
const GameModule& game_module(std::string_view id);

}  // namespace adjutant
