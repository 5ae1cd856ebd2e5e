#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/base/ids.hpp"
#include "core/games/ancients/data/setting.hpp"
#include "core/wargame/state.hpp"

namespace adjutant::ancients {

inline constexpr int kMaxMarkers = 999;
/// The other three edges of the enemy's square.
inline constexpr int kMaxFlankers = SquareBoard::kSides - 1;

/// The steps of a bound, in order. Each puts one kind of question, so this is a question's topic too.
enum class Stage : std::uint8_t {
  None,
  Targets,  ///< Before the first bound only.
  Return,
  Pips,
  Move,
  React,
  Fight,
  Circumstances,  ///< What a map would know about a combat.
  Casualties,     ///< The d100s.
  Clash,          ///< The d10s.
  Rally,
  Challenge,  ///< Sharing out the markers.
  Tries,
  Losses,
  Weather,  ///< The next bound's, so that a bound has the same from its first moment.
};

enum class Status : std::uint8_t {
  OnField,
  Disordered,
  Ready,
  Awaited,  ///< A reinforcement that is not yet due.
  Destroyed,
  Gone,  ///< By an exit.
};

/// Every roll is of one die, so one more or less is a second die. In the order of how many dice they count as.
enum class Throw : std::uint8_t { WorseOfTwo, Single, BetterOfTwo };

struct Stand {
  Status status = Status::OnField;
  Square square = kNone;
  std::int8_t facing = 0;  ///< Means nothing for a mounted stand.
  std::int8_t points = 0;  ///< Left for moving or reacting in this bound.
  StandId group = kNone;   ///< While it waits for a pip: the first stand of its group.
  bool attacked = false;

  [[nodiscard]] bool on_field() const { return status == Status::OnField; }
  [[nodiscard]] bool may_attack() const { return on_field() && !attacked; }
  [[nodiscard]] int strength() const { return status == Status::Destroyed ? 0 : 1; }
  bool operator==(const Stand&) const = default;
};

struct Combat {
  struct Party {
    StandId stand = 0;
    std::int8_t flankers = 0;
    bool faces_away = false;
    std::int8_t inflicted = 0;
    std::int8_t d100 = 0;  ///< 0 for a real die, of which only the outcome is entered.
    std::int8_t d10 = 0;

    bool operator==(const Party&) const = default;
  };

  static constexpr int kAttacker = 0;
  static constexpr int kDefender = 1;

  std::array<Party, 2> parties;
  int roller = kAttacker;
  int ties = 0;
  WeatherId weather = 0;

  bool operator==(const Combat&) const = default;
};

/// Markers set against one enemy stand.
struct Try {
  enum class Result : std::uint8_t { Unrolled, Failed, Succeeded };

  TypeId type = 0;
  std::int8_t markers = 1;
  Result result = Result::Unrolled;

  bool operator==(const Try&) const = default;
};

using Split = FixedVector<Try, kMaxArmy>;

enum class Advice : std::uint8_t { None, Best, SureKills };

struct Challenge {
  Split tries;
  Advice follows = Advice::None;  ///< The suggestion that the tries came from, until they are changed.
  bool gamble = false;            ///< It was not certain to win when it was made.

  bool operator==(const Challenge&) const = default;
};

struct SideState {
  std::int8_t target = kNone;
  std::int16_t markers = 0;     ///< In its own box, for the enemy to spend.
  StandId camp_holder = kNone;  ///< At a table: the enemy stand that is in its camp.

  bool operator==(const SideState&) const = default;
};

/// Nothing in it is secret, so it is every seat's view as well.
struct State : WargameState {
  Stage stage = Stage::Targets;
  int active = 0;

  Throw next_throw = Throw::Single;
  std::int8_t pips = 0;
  StandId next_to_rally = 0;
  std::array<SideState, kSides> sides;
  FixedVector<Stand, kMaxStands> stands;
  Combat combat;
  Challenge challenge;

  [[nodiscard]] int passive() const { return enemy_of(active); }
  /// The markers in the enemy's box.
  [[nodiscard]] int spendable() const { return sides[passive()].markers; }
  [[nodiscard]] bool in_combat() const { return stage >= Stage::Circumstances && stage <= Stage::Clash; }
  bool operator==(const State&) const = default;
};

}  // namespace adjutant::ancients
