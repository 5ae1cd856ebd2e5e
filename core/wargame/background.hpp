#pragma once

// What goes on behind a wargame: the clock, the weather, reinforcements, a handicap, stragglers and made-up rolls.
// Each game's Rules hold these, read from assets/rules/background.toml, and its own rules say what the figures mean
// there.

#include <cstdint>
#include <string>
#include <vector>

#include "core/engine/roll.hpp"
#include "core/files/switches.hpp"

namespace adjutant {

struct Reference;

/// Listed among a game's own switches.
struct BackgroundSwitches {
  bool clock = false;
  bool weather = false;
  bool reinforcements = false;  ///< When off, units that are due on a later turn are on the field from the start.

  void fields(Archive& archive);
};

using WeatherId = std::int8_t;

struct Weather {
  struct Drift {
    std::string id;
    int weight = 0;
  };

  std::string id;
  std::string name;
  std::string news;         ///< When it sets in: "It begins to rain."
  std::string story;        ///< The same, in the past tense.
  int sight = 0;            ///< The farthest that anyone can see, in cells; 0 for no limit.
  int fire = 0;             ///< Added to fire.
  int move = 0;             ///< Added to a move, which never falls below one cell for it.
  std::vector<Drift> next;  ///< What the next turn may bring, with relative weights.

  [[nodiscard]] bool hides(int range) const { return sight > 0 && range > sight; }
  [[nodiscard]] int slowed(int cells) const { return cells <= 0 ? cells : std::max(cells + move, 1); }
};

/// Turns count from 1. A round is as many turns as give every player one.
struct Clock {
  int start = 0;  ///< Minutes after midnight, as is dusk.
  int dusk = 0;
  int minutes_per_turn = 1;

  /// The last turn before nightfall, which waits for the round's end.
  [[nodiscard]] int last_turn(int round) const;
  /// "4.15 pm"
  [[nodiscard]] std::string time(int turn) const;
};

struct Background {
  Clock clock;
  std::vector<Weather> weathers;
  WeatherId first_weather = 0;
  int handicap = 0;  ///< Added to the favoured side's attacks.
  int stragglers = 0;
  int stragglers_if_beaten = 0;
  std::vector<Roll> rolls;

  /// Reads over what is there.
  void fields(Archive& archive);
  /// Throws InputError.
  void check() const;

  /// Calls visit(weather, weight) for each that may follow.
  template <class Visit>
  void for_each_drift(WeatherId from, Visit visit) const {
    for (const Weather::Drift& drift : weathers[from].next) {
      if (drift.weight > 0) visit(weather_named(drift.id), drift.weight);
    }
  }
  /// Throws InputError.
  [[nodiscard]] WeatherId weather_named(const std::string& id) const;
  /// With the switch off, one that changes nothing.
  [[nodiscard]] const Weather& weather(const BackgroundSwitches& switches, WeatherId now) const;

  /// For Scene::conditions.
  [[nodiscard]] std::string conditions(const BackgroundSwitches& switches, int turn, WeatherId now) const;
  /// For the briefing: when dusk falls, and what it decides. Empty with no clock.
  [[nodiscard]] std::string dusk_briefing(const BackgroundSwitches& switches, int round, std::string_view turn) const;
  /// Adds the clock and the weather, if they are kept, and the players' own rolls.
  void add_to(Reference& reference, const BackgroundSwitches& switches, const std::string& dusk) const;
};

}  // namespace adjutant
