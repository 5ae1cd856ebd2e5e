#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/engine/question.hpp"
#include "core/games/rulebook/data/setting.hpp"
#include "core/wargame/state.hpp"

namespace adjutant::rulebook {

inline constexpr int kMaxPutOff = 400;

/// Where a turn stands, and then where a step does. Those that ask something are a question's topic too.
enum class Stage : std::uint8_t {
  None,
  TurnStart,
  PutOff,  ///< What earlier turns left for this one.
  PhaseStart,
  GoStart,
  Offer,
  Token,
  Card,
  Act,
  GoEnd,
  NextCommand,
  PhaseEnd,
  TurnEnd,
  Objectives,
  Pause,
  Close,
  Weather,

  Test,
  Approach,
  Form,
  Begin,
  Pick,
  Check,  ///< It asks for any fact that the step needs.
  Roll,
  Count,  ///< The second thing that a pool counts.
  Draw,
  Choose,
  Move,
  Wait,
  Call,
  Return,
  Next,
};

/// One that is gone has left by an exit.
enum class Status : std::uint8_t { OnField, Awaited, Gone, Removed, Captured };

/// A unit's last action, if that is one that may be done again.
struct Repeatable {
  std::int16_t action = kNone;
  HolderId target = kNone;
  int turn = 0;

  bool operator==(const Repeatable&) const = default;
};

/// What changes about a unit, a command or an army.
struct Holder {
  TrackValues tracks{};
  std::uint32_t states = 0;
  std::uint32_t holding = 0;  ///< Triggers that went off, and whose condition has held ever since.
  std::uint32_t fired = 0;    ///< Triggers that have gone off since the present action or go began.
  std::uint16_t picked = 0;   ///< A bit for each depth of the stack.
  Status status = Status::OnField;
  bool changed = false;    ///< Since the triggers last looked.
  std::int16_t acted = 0;  ///< In this phase.
  std::int16_t rolls = 0;  ///< In this turn.
  std::array<std::int16_t, kMaxFacts> remembered{};
  Repeatable lately;  ///< At a table.
  // On a map. One that is off the field keeps the place where it was last, or is due.
  Cell cell = kNone;
  Cell origin = kNone;  ///< Of its move in this phase.
  std::int8_t facing = 0;
  std::int16_t moved = 0;  ///< Cells, in this turn.

  [[nodiscard]] bool on_field() const { return status == Status::OnField; }
  [[nodiscard]] bool lost() const { return status >= Status::Removed; }
  bool operator==(const Holder&) const = default;
};

/// The detail of a step whose condition did not hold.
inline constexpr int kPassedOver = -kMostNumber;

/// A procedure that is under way.
struct Frame {
  StepPlace at;
  Stage stage = Stage::Begin;
  Roles roles;
  int given = 0;
  int dice = 0;  ///< Of the roll that is waiting, as is the need.
  int need = 0;
  std::array<int, kMaxSteps> values{};
  std::array<int, kMaxSteps> details{};

  bool operator==(const Frame&) const = default;
};

struct PutOff {
  int turn = 0;
  std::int16_t procedure = 0;
  HolderId holder = kNone;
  HolderId target = kNone;
  int given = 0;

  bool operator==(const PutOff&) const = default;
};

/// Its lists are sized once, so a step allocates nothing. With its secrets taken out, it is a view as well.
struct State : WargameState {
  Stage stage = Stage::TurnStart;
  std::int8_t phase = 0;
  bool second = false;    ///< It is the phase, or the share of one, of the army that goes second.
  std::int8_t first = 0;  ///< The side that goes first.
  std::int8_t active = 0;
  HolderId command = kNone;
  int allowance = kNone;  ///< How many more units may act in this go; kNone for any number.
  std::int8_t passes = 0;
  HolderId last_mover = kNone;  ///< It may still be turned.
  std::array<std::int16_t, kSides>
      tokens{};  ///< In the bag. With a deck, 0 for an army that has passed since anybody acted.
  Ending ending = Ending::None;
  Trigger::At moment = Trigger::At::Change;
  std::int8_t declared = kNone;  ///< The side that a step has said wins.
  bool changed = false;          ///< Since the triggers last looked.
  bool unjudged = false;
  bool asked = false;      ///< Somebody has answered in this turn.
  bool rolled = false;     ///< In the present action.
  bool repeating = false;  ///< Last turn's actions are being done again, with nothing asked.
  int effort = 0;          ///< Since somebody last answered.
  int extra_dice = 0;      ///< For the next roll.

  std::uint32_t told = 0;  ///< A bit for each fact.
  std::array<std::int16_t, kMaxFacts> facts{};
  std::array<std::int8_t, kMaxObjectives> objectives{};  ///< The side that holds each.
  std::array<std::array<std::int8_t, kMaxCards>, kMaxDecks> cards_drawn{};
  std::vector<Holder> holders;
  std::vector<HolderId> occupants;  ///< Not saved: the unit in each cell of a map. Officers take no room.
  /// An action, its test, and a trigger that goes off within that.
  FixedVector<Frame, 2 * kMaxDepth + 1> stack;
  FixedVector<PutOff, kMaxPutOff> put_off;

  std::int8_t seen_by = kEveryone;  ///< Not saved: whose view it is.

  bool operator==(const State&) const = default;
};

/// Everybody fresh and off any map, before the first turn.
State blank_state(const Setting& setting);
/// From the units' cells.
void find_occupants(const Setting& setting, State& state);

}  // namespace adjutant::rulebook
