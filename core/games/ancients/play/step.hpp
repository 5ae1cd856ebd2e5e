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

/// It either asks or moves things on, never both, so that asking again is harmless. `take` has its answer.
struct StageRule {
  void (*run)(const Step&);
  void (*take)(const Step&, const Answer&);
  std::string_view luck{};  ///< What its dice count towards.
};

// bound.cpp
extern const StageRule kTargetsStage, kReturnStage, kRallyStage, kWeatherStage;
/// `starting` is the side whose bound begins, or kNone.
void judge_awards(const Step& step, int starting);
void leave_field(const Step& step, StandId stand, int exit);
void end_bound(const Step& step);
/// Drops what is left of this bound, and begins the one so many later.
void begin_later_bound(const Step& step, int bounds);
void begin_rally(const Step& step);
/// The stand that rolls next, or kNone.
StandId stand_to_rally(const Setting& setting, const State& state);

// moves.cpp
extern const StageRule kPipsStage, kMoveStage;
void begin_moves(const Step& step);

// fights.cpp
extern const StageRule kFightStage, kCircumstancesStage, kCasualtiesStage, kClashStage;
void end_combat(State& state);

// challenge.cpp
extern const StageRule kChallengeStage, kTriesStage, kLossesStage;
/// The place of the first try with that result, or kNone.
int first_try(const State& state, Try::Result result);

}  // namespace adjutant::ancients
