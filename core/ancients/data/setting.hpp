#pragma once

#include <array>

#include "core/ancients/data/rules.hpp"
#include "core/boards/square_board.hpp"
#include "core/engine/ids.hpp"
#include "core/engine/options.hpp"
#include "core/engine/survivors.hpp"

namespace adjutant::ancients {

using StandId = std::int8_t;

inline constexpr int kSides = 2;
inline constexpr int kMaxArmy = 20;
inline constexpr int kMaxStands = kSides * kMaxArmy;

/// A scenario as it is written.
struct Scenario {
  struct Stand {
    std::string name;
    std::string type;
    std::string square;
    std::string pictogram;
    bool pikes = false;
    int arrives = 0;
  };

  struct Side {
    std::string id;
    std::string name;
    std::string colour;
    std::vector<Stand> stands;
  };

  std::string id;
  std::string title;
  std::string summary;
  std::string uneven;
  std::string briefing;
  std::string preset;
  int minutes = 0;
  int columns = 25;
  int rows = 18;
  std::vector<Side> sides;  ///< The first has the bottom edge and the first bound.

  [[nodiscard]] bool has_arrivals() const;
  void fields(Archive& archive);
};

/// What never changes about a stand.
struct Member {
  std::string name;
  std::string pictogram;
  TypeId type = 0;
  int side = 0;
  bool pikes = false;
  Square start = kNone;
  int arrives = 0;  ///< The bound of its own side in which it comes on; 0 if it is there from the start.
};

struct Army {
  std::uint32_t colour = 0;
  std::vector<StandId> stands;  ///< With the general.
  std::vector<TypeId> types;    ///< Those that can be challenged, in the rules' order.
  StandId general = kNone;
  int baseline = 0;  ///< A row.
  int forward = 0;   ///< The direction of the enemy's baseline.
  Square camp = kNone;
};

/// All that stays the same through a battle.
struct Setting {
  Rules rules;
  Scenario scenario;
  Options options;
  std::string preset_name;
  Survivors survivors;

  // Worked out by resolve().
  SquareBoard board;
  bool has_map = false;
  std::vector<Member> members;
  std::array<Army, kSides> armies;

  /// Throws InputError.
  void resolve();

  /// Whether night has fallen before that bound.
  [[nodiscard]] bool is_dark(int turn) const {
    return rules.switches.background.clock && turn > rules.background.clock.last_turn(kSides);
  }
  [[nodiscard]] int side(int stand) const { return members[stand].side; }
  [[nodiscard]] const UnitType& type(int stand) const { return rules.units[members[stand].type]; }
  [[nodiscard]] const std::string& side_name(int index) const { return scenario.sides[index].name; }
};

/// The same field for the stands whose strength is not 0, with targets that both sides can meet. Throws InputError.
Setting setting_for_survivors(const Setting& setting, const std::vector<int>& strengths);

}  // namespace adjutant::ancients
