#pragma once

// assets/rules/skirmish.toml explains each field.

#include "core/base/error.hpp"
#include "core/base/ids.hpp"
#include "core/base/text.hpp"
#include "core/files/archive.hpp"
#include "core/games/skirmish/data/scale.hpp"
#include "core/wargame/background.hpp"

namespace adjutant::skirmish {

inline constexpr int kFaces = 6;
inline constexpr int kMaxPace = 12;
inline constexpr int kMaxGrounds = 32;
/// Men of one side in one volley, melee or roll.
inline constexpr int kMaxParty = 25;

struct Weapon {
  std::string id;
  std::string name;
  int range = 1;
};

struct Armour {
  std::string id;
  std::string name;
  int lives_on = kFaces;
  int horse_falls = 0;
};

struct Troop {
  std::string id;
  std::string name;
  std::string pictogram;
  int move = 1;
  int move_in_crowd = 1;
  std::string weapon_id;
  std::string armour_id;
  std::string unhorsed_id;

  int weapon = kNone;
  int armour = kNone;
  int unhorsed = kNone;
};

struct Ground {
  std::string id;
  std::string name;
  std::string mark;
  std::string art;
  bool cover = false;
  bool blocks_sight = false;
  bool hill = false;
  bool path = false;
  bool halves_move = false;
  bool crossing = false;
  bool impassable = false;
  int extra_cost = 0;
};

enum class TurnOrder : std::uint8_t { FireBetween, MovesFirst };
enum class GridChoice : std::uint8_t { Scenario, Hexes, Squares };

struct Switches {
  TurnOrder turn_order = TurnOrder::FireBetween;
  bool impetus = false;
  bool melee_saves = false;
  bool flank = false;
  bool morale = false;
  bool armour = false;
  bool crossings = false;
  bool crossing_saves = false;
  bool officers = false;
  GridChoice grid = GridChoice::Scenario;
  bool named_groups = false;
  std::string scale;
  BackgroundSwitches background;

  void fields(Archive& archive);
};

struct Rules {
  struct Fire {
    int hit_on = kFaces;
    int hit_from_cover_on = kFaces;
    int save_on = kFaces;
    int save_in_cover_on = kFaces;
    int armour_in_cover = 0;
  };
  struct Melee {
    int save_on = kFaces;
    int impetus = 0;
    int flank = 0;
    int good_order_on = kFaces;
  };

  int group_limit = 1;
  int crowd = 1;
  int uphill_cost = 1;
  int path_bonus = 0;
  Fire fire;
  Melee melee;
  Switches switches;
  std::vector<Weapon> weapons;
  std::vector<Armour> armours;
  std::vector<Troop> troops;
  std::vector<Ground> grounds;
  Background background;

  Scale scale;
  int crossing_roll = kNone;

  void fields(Archive& archive);
  /// Turns names into indexes and checks the whole. Throws InputError.
  void resolve();

  /// 0 for men who cannot fire.
  [[nodiscard]] int range(const Troop& troop) const { return troop.weapon == kNone ? 0 : weapons[troop.weapon].range; }
};

}  // namespace adjutant::skirmish
