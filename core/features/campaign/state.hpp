#pragma once

#include <functional>

#include "core/engine/question.hpp"
#include "core/features/campaign/setting.hpp"

namespace adjutant::campaign {

enum class Weather : std::uint8_t { Fine, Rain, Fog, Heat };

enum class Phase : std::uint8_t {
  Marches,  ///< `asked` is a force.
  Stance,   ///< `asked` is a side.
  Battle,
  Over,
};

enum class Stance : std::uint8_t { Unsaid, Fight, FightAlone, Refuse };

struct RegimentState {
  // Every man that it has ever had is in one of these.
  int present = 0;
  int stragglers = 0;
  int wounded = 0;
  int killed = 0;
  int captured = 0;
  int deserted = 0;
  // And has come from its establishment, or from one of these.
  int replacements = 0;
  int corrected = 0;

  int force = kNone;     ///< kNone for a garrison, and once it has ceased to be.
  int garrison = kNone;  ///< Its town.
  int battles = 0;

  [[nodiscard]] bool serves() const { return force != kNone || garrison != kNone; }
  [[nodiscard]] int on_the_books() const { return present + stragglers + wounded; }
  [[nodiscard]] int accounted_for() const { return on_the_books() + killed + captured + deserted; }
  bool operator==(const RegimentState&) const = default;
};

struct ForceState {
  int town = kNone;  ///< kNone once it has ceased to be.
  int from = kNone;  ///< Where it was before today's march.
  int to = kNone;    ///< Today's order. For a forced march, it goes by `via`.
  int via = kNone;
  int bread = 0;
  bool supplied = true;
  bool hungry = false;
  bool weary = false;
  bool fought = false;  ///< Today, or fell back.
  bool late = false;    ///< It has marched to the guns of the present battle.
  bool leaderless = false;

  bool operator==(const ForceState&) const = default;
};

/// The latest that one side has heard of an enemy force.
struct Sighting {
  int town = kNone;
  int day = 0;
  int men = 0;
  bool by_scouts = false;  ///< It may be of the wrong town.

  bool operator==(const Sighting&) const = default;
};

struct SideState {
  std::vector<Sighting> sightings;  ///< By force.
  std::vector<int> holders;         ///< By town, as far as it knows.
  std::vector<int> garrisons;       ///< By town: the enemy's men that it has seen there.
  int victories = 0;
  Stance stance = Stance::Unsaid;

  bool operator==(const SideState&) const = default;
};

struct State {
  int day = 1;
  Weather weather = Weather::Fine;
  Phase phase = Phase::Marches;
  int asked = 0;
  int meeting = kNone;  ///< The town.
  int defender = 0;
  int winner = kNone;
  std::vector<int> holders;
  std::vector<RegimentState> regiments;
  std::vector<ForceState> forces;
  std::array<SideState, kSides> sides;

  /// Throws InputError for one that is unsafe to play on.
  void record(Archive& archive, std::string_view name, const Setting& setting);
  bool operator==(const State&) const = default;
};

/// Throws InputError.
void check(const Setting& setting, const State& state);

/// The only place where secrets are taken out. The enemy's forces are nowhere in it, but for what has been sighted.
/// `side` may be kNobody or kEveryone.
struct View {
  View(const Setting& setting, const State& state, int viewer);

  int side;
  State known;

  bool operator==(const View&) const = default;
};

/// What follows from a state, or from what a view knows of one.
struct Situation {
  const Setting& setting;
  const State& state;

  [[nodiscard]] int side_of(int force) const { return setting.forces[force].side; }
  [[nodiscard]] std::vector<int> regiments_of(int force) const;
  [[nodiscard]] std::vector<int> forces_at(int town, int side) const;
  [[nodiscard]] std::vector<int> garrison_at(int town, int side) const;
  [[nodiscard]] int men_in(const std::vector<int>& regiments) const;
  [[nodiscard]] int men_of(int force) const { return men_in(regiments_of(force)); }
  /// Of its forces there, without any garrison.
  [[nodiscard]] int men_at(int town, int side) const;
  /// Those of its forces there, and its garrison.
  [[nodiscard]] std::vector<int> regiments_at(int town, int side) const;
  [[nodiscard]] bool is_open(const Setting::Way& way) const { return !way.bad || state.weather != Weather::Rain; }
  /// Those that could march to the guns of the present meeting.
  [[nodiscard]] std::vector<int> within_call(int side) const;
  [[nodiscard]] bool is_seasoned(int regiment) const;
  [[nodiscard]] int score(int side) const;
  /// The side whose player must answer; kNone for a battle's result, or at the end.
  [[nodiscard]] int side_asked() const;
  [[nodiscard]] std::string commander_of(int force) const;
};

/// By town: a force of that side would be supplied there. `blocked` says where the enemy is.
std::vector<bool> supplied_towns(const Setting& setting, const std::vector<int>& holders, int side,
                                 const std::function<bool(int)>& blocked);

}  // namespace adjutant::campaign
