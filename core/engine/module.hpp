#pragma once

#include <memory>

#include "core/engine/battle.hpp"
#include "core/engine/simulation.hpp"
#include "core/files/shape.hpp"
#include "core/scene/fight.hpp"

namespace adjutant {

struct ScenarioInfo {
  std::string id;
  std::string game;
  std::string game_title;
  std::string title;
  std::string summary;  ///< One or two sentences.
  std::string uneven;   ///< A sentence on which side it favours; empty for a fair fight.
  std::string campaign;
  bool historical = false;
  int minutes = 0;
  int units = 0;
  std::vector<std::string> seats;
  std::vector<std::string> spare_seats;  ///< For as many more as its "players" switch allows.
  WaysToPlay ways;
  std::vector<PresetInfo> presets;    ///< The scenario's own comes first.
  std::vector<std::string> warnings;  ///< Where its armies break the rules. It can be played all the same.
};

/// The fields of a wargame's files, for the editors.
struct FileShapes {
  Shape scenario;
  Shape rules;
};

/// How a fight's form is filled in.
struct FightRequest {
  Fight::Answers answers;
  /// On the terminal: the rules that it was given. The answers are then by the keys of Manifest::odds, and a wrong one
  /// is an InputError.
  std::optional<RuleChoices> typed;
  std::vector<HouseRules> sets;       ///< The players' own for this game.
  std::optional<std::uint32_t> seed;  ///< To roll the dice.
  std::string own_rules;              ///< House rules that are in force with no asking: a player's rulebook.
};

/// Puts a battle together from the parts that Battle wrote, which may come from one archive or from many. Each part is
/// checked as it is read, and a bad one throws InputError.
class BattleLoader {
 public:
  virtual ~BattleLoader() = default;

  virtual void read_chapter(Archive& archive) = 0;
  virtual std::unique_ptr<Battle> read_present(Archive& archive) = 0;
};

/// A game with its types erased. Archives stand in a file whose `game` has been read.
class GameModule {
 public:
  virtual ~GameModule() = default;

  [[nodiscard]] virtual const Manifest& manifest() const = 0;
  virtual ScenarioInfo describe(Archive& scenario) const = 0;
  virtual std::unique_ptr<Battle> start(Archive& scenario, const Options& options) const = 0;
  virtual SimulationResult simulate(Archive& scenario, const Options& options, const SimulationPlan& plan) const = 0;
  virtual std::unique_ptr<BattleLoader> loader(Archive& setting) const = 0;
  /// One of this game's as a chapter began, to be played apart or at one device. Cards are dealt afresh.
  [[nodiscard]] virtual std::unique_ptr<Battle> rearranged(const Battle& battle, int chapter, bool apart,
                                                           std::uint32_t seed) const = 0;
  /// The name of the set, once it has been found to make sound rules.
  virtual std::string check_house_rules(Archive& house_rules) const = 0;
  /// Empty for a game with no armies.
  [[nodiscard]] virtual std::optional<FileShapes> shapes() const = 0;
  /// Every rule that the choices make, whether or not they make sense together.
  [[nodiscard]] virtual Node rules_under(const RuleChoices& choices) const = 0;
  /// Throws InputError for a game with no combat.
  [[nodiscard]] virtual Fight fight(const FightRequest& request) const = 0;
};

/// The catalogue defines this, so that saves can be read without knowing any game. Throws InputError, naming those that
/// exist.
const GameModule& game_module(std::string_view id);

}  // namespace adjutant
