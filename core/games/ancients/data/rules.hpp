#pragma once

// The figures of the game. assets/rules/ancients.toml explains each field.

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/ids.hpp"
#include "core/wargame/background.hpp"

namespace adjutant::ancients {

using TypeId = Id<struct TypeTag, std::int8_t>;

inline constexpr int kD6 = 6;
inline constexpr int kD10 = 10;
inline constexpr int kD100 = 100;

inline constexpr int kMaxValue = kD10;
inline constexpr int kMaxMove = 8;
inline constexpr int kMaxReaction = 4;
inline constexpr int kMaxTarget = 8;

struct UnitType {
  std::string id;
  std::string name;
  std::string pictogram;
  int value = 1;
  int move = 1;
  int reaction = 0;
  int advantage = 0;
  bool mounted = false;
  bool heavy = false;
  bool missiles = false;
  bool general = false;
};

/// What a side must destroy.
struct Target {
  struct Named {
    std::string id;  ///< A unit type's.
    int count = 0;
  };

  std::string id;
  int faces = 0;
  std::vector<Named> named;
  int others = 0;

  [[nodiscard]] int count_of(const UnitType& type) const;
  [[nodiscard]] int size() const;
};

struct Switches {
  bool pips = false;
  bool own_reaction = false;
  bool no_further_heavies = false;
  BackgroundSwitches background;

  void fields(Archive& archive);
};

struct Rules {
  Switches switches;
  Background background;
  int step = 0;
  int least_chance = 0;
  int flank_advantage = 0;
  int pike_advantage = 0;
  int rally_chance = 0;
  int road_bonus = 0;
  std::vector<UnitType> units;
  std::vector<Target> targets;

  void fields(Archive& archive);
  /// Throws InputError.
  void resolve() const;

  /// Whether a stand beyond those that a target names counts towards it.
  [[nodiscard]] bool counts_as_other(const UnitType& type) const {
    return !type.general && !(type.heavy && switches.no_further_heavies);
  }
  [[nodiscard]] int move_points(const UnitType& type) const {
    return type.move + (switches.own_reaction ? type.reaction : 0);
  }
  [[nodiscard]] int reaction_points(const UnitType& type) const { return switches.own_reaction ? 0 : type.reaction; }
};

}  // namespace adjutant::ancients
