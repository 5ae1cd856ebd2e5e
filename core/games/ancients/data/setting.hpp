#pragma once

#include <array>

#include "core/base/ids.hpp"
#include "core/games/ancients/data/rules.hpp"
#include "core/wargame/boards/square_board.hpp"
#include "core/wargame/setting.hpp"

namespace adjutant::ancients {

using StandId = Id<struct StandTag, std::int8_t>;

inline constexpr int kMaxArmy = 20;
inline constexpr int kMaxStands = kSides * kMaxArmy;

/// A scenario as it is written.
struct Scenario : WargameScenario {
  struct Stand {
    std::string name;
    std::string type;
    std::string command;
    std::string square;
    std::string pictogram;
    bool pikes = false;
    int arrives = 0;
    int regimental_number = 0;
  };

  struct Side {
    std::string id;
    std::string name;
    std::string colour;
    std::vector<Stand> stands;

    [[nodiscard]] int count_of(const std::string& type) const {
      return static_cast<int>(std::ranges::count(stands, type, &Stand::type));
    }
    /// Beyond those that the target names, the stands that could count towards it.
    [[nodiscard]] int others_for(const Rules& rules, const Target& target) const;
  };

  int columns = 25;
  int rows = 18;
  std::vector<Side> sides;  ///< The first has the bottom edge and the first bound.

  void fields(Archive& archive);
};

/// What never changes about a stand.
struct Member : RosterEntry {
  std::string pictogram;
  TypeId type = 0;
  bool pikes = false;
};

struct Army {
  std::vector<StandId> stands;  ///< With the general.
  std::vector<TypeId> types;    ///< Those that can be challenged, in the rules' order.
  StandId general = kNone;
  int baseline = 0;  ///< A row.
  int forward = 0;   ///< The direction of the enemy's baseline.
};

/// All that stays the same through a battle.
struct Setting : WargameSetting<Rules, Scenario, SquareBoard, Member> {
  std::array<Army, kSides> armies;

  /// Throws InputError.
  void resolve();

  /// In the middle of the side's baseline. It is the enemy's one objective, and has its owner's index.
  [[nodiscard]] Square camp(int owner) const { return board.at(board.columns() / 2, armies[owner].baseline); }
  [[nodiscard]] int side(int stand) const { return roster[stand].side; }
  [[nodiscard]] const UnitType& type(int stand) const { return rules.units[roster[stand].type]; }
};

}  // namespace adjutant::ancients
