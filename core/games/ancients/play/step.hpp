#pragma once

#include "core/games/ancients/question.hpp"

namespace adjutant::ancients {

/// What a stage's rule works with.
struct Step {
  const Setting& setting;
  State& state;
  Question& question;
  std::vector<Event>* events;  ///< Null when nobody is keeping a journal.

  [[nodiscard]] const Army& army() const { return setting.armies[state.active]; }

  /// As the active side's doing, unless `side` says otherwise.
  void emit(Event event, int side = kNone) const;
  void announce(const CommonEvent& event) const { emit({.kind = Happening::Common, .common = event}); }
  void ask(int seat) const;
  void offer(const Answer& answer) const { question.options.push_back(answer); }
  /// `unit` and `repeat` tell the roll from the others of its stage in this bound.
  void ask_die(int seat, int unit, int repeat = 0) const;
  /// The next so many faces of the die give this outcome.
  void offer_faces(int faces, int outcome) const;

  void add_markers(int side, int markers) const;
  /// To the rally zone, or out of the battle.
  void take_off(StandId stand, Status status) const;
};

// Each stage has a rule that either asks or moves things on, never both, so that asking again is harmless; and beside
// it, the handling of its answer.

// bound.cpp
void run_targets(const Step& step);
void take_target(const Step& step, const Answer& answer);
void end_bound(const Step& step);
/// Drops what is left of this bound, and begins the one so many later.
void begin_later_bound(const Step& step, int bounds);
void run_weather(const Step& step);
void take_weather(const Step& step, const Answer& answer);
void run_return(const Step& step);
void take_return(const Step& step, const Answer& answer);
void begin_rally(const Step& step);
void run_rally(const Step& step);
void take_rally(const Step& step, const Answer& answer);
/// The stand that rolls next, or kNone.
StandId stand_to_rally(const Setting& setting, const State& state);

// moves.cpp
void begin_moves(const Step& step);
void run_pips(const Step& step);
void take_pips(const Step& step, const Answer& answer);
void run_moves(const Step& step);
void take_move(const Step& step, const Answer& answer);

// fights.cpp
void run_fights(const Step& step);
void take_fight(const Step& step, const Answer& answer);
void run_circumstances(const Step& step);
void take_circumstance(const Step& step, const Answer& answer);
void run_casualties(const Step& step);
void take_casualties(const Step& step, const Answer& answer);
void run_clash(const Step& step);
void take_clash(const Step& step, const Answer& answer);
void end_combat(State& state);

// challenge.cpp
void run_challenge(const Step& step);
void take_challenge(const Step& step, const Answer& answer);
void run_tries(const Step& step);
void take_try(const Step& step, const Answer& answer);
void run_losses(const Step& step);
void take_loss(const Step& step, const Answer& answer);
/// The place of the first try with that result, or kNone.
int first_try(const State& state, Try::Result result);

}  // namespace adjutant::ancients
