#pragma once

// What stays the same through one game: the rules, the players, and the games that came before.

#include "core/engine/options.hpp"
#include "core/engine/setting.hpp"
#include "core/files/switches.hpp"
#include "core/games/sebastopol/field/table.hpp"

namespace adjutant::sebastopol {

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 4;
inline constexpr int kMaxCount = 1'000'000;  ///< Of turns, deals or games.

struct Switches {
  int players = 0;   ///< 0 until the rules or the scenario's names say.
  int champion = 0;  ///< Counted from 1; 0 draws lots.
  Closed closed = Closed::Ends;

  void fields(Archive& archive);
};

struct Rules {
  std::array<int, kMaxPlayers - kMinPlayers + 1> hands{};  ///< For two players, three and four.
  Switches switches;

  void fields(Archive& archive);
  void resolve() const;
};

struct Scenario : ScenarioHeading {
  struct Seat {
    std::string name;
    std::string colour;
  };

  std::vector<Seat> seats;

  void fields(Archive& archive);
};

/// What a game inherits from those before it.
struct Series {
  int game = 1;
  int leader = kNone;
  bool after_draw = false;
  std::array<int, kMaxPlayers> won{};

  void fields(Archive& archive);
};

struct Setting : SettingOf<Rules, Scenario> {
  Series series;

  [[nodiscard]] int players() const { return rules.switches.players; }
  [[nodiscard]] int hand_size() const { return rules.hands[players() - kMinPlayers]; }
  [[nodiscard]] Closed closed() const { return rules.switches.closed; }
  [[nodiscard]] bool champion_is_absent() const { return rules.switches.champion > players(); }
  /// Who has the first chance to lead; kNone when lots must be drawn.
  [[nodiscard]] int first_to_lead() const {
    if (series.leader != kNone) return series.leader;
    return champion_is_absent() ? kNone : rules.switches.champion - 1;
  }

  /// Checks the whole. Throws InputError.
  void resolve();
  void fields(Archive& archive);
};

}  // namespace adjutant::sebastopol
