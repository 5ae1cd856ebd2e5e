#pragma once

// Deeds, gathered into things that take one sentence each to tell.

#include "core/features/assessor/record.hpp"

namespace adjutant::assessor {

struct Incident {
  enum class Kind : std::uint8_t { Blow, LeaderFell, Gained, GaveUp, Arrived, Rallied, Occurrence };
  enum class Manner : std::uint8_t {
    NoCombat,
    Fire,
    Charge,
    Repulse,  ///< The victim was the one who attacked.
  };
  enum class Fate : std::uint8_t { Stood, FellBack, Routed, Destroyed };

  Kind kind = Kind::Blow;
  Manner manner = Manner::NoCombat;
  Fate fate = Fate::Stood;  ///< The victim's. FellBack, for an objective, means that it was given up again.
  int turn = 0;
  int side = kNone;  ///< The actor's, whom it favours. The victim is of the other.
  int cell = kNone;
  int actor = kNone;
  int victim = kNone;
  int third = kNone;  ///< Who had hurt a destroyed victim most before, or whom a fallen leader was with.
  int dealt = 0;
  int taken = 0;  ///< By the actor.
  int attacks = 1;
  bool advanced = false;
  bool again = false;           ///< The same has happened before.
  bool routine = false;         ///< Its cause is the actor's usual way of winning, such as a challenge.
  std::vector<int> companions;  ///< Who arrived, rallied or were lost in the same breath.
  /// An objective's name, or occurrences, a line each. For a loss with no combat, the occurrence that brought it about.
  std::string text;

  [[nodiscard]] bool destroys() const { return fate == Fate::Destroyed; }
};

/// In order.
std::vector<Incident> incidents_in(const Record& record);
/// Makes one incident of each unit's blows against one victim, and drops what would only be said again.
std::vector<Incident> condensed(const std::vector<Incident>& incidents);
/// How much it deserves to be told.
int weight_of(const Record& record, const Incident& incident);
/// Takes out the weightiest, and returns them in their order.
std::vector<Incident> take_weightiest(const Record& record, std::vector<Incident>& incidents, int most);

/// Guns never charge: a melee of theirs is fire at close range.
bool is_fire(const Record& record, const Deed& attack);

}  // namespace adjutant::assessor
