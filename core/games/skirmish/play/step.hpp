#pragma once

#include "core/games/skirmish/field/situation.hpp"

namespace adjutant::skirmish {

/// What a rule works with.
struct Step {
  const Setting& setting;
  State& state;
  Question& question;
  std::vector<Event>* events;  ///< Null when nobody is keeping a journal.

  [[nodiscard]] Situation now() const { return {setting, state}; }
  [[nodiscard]] bool on_map() const { return now().on_map(); }
  [[nodiscard]] const Switches& switches() const { return setting.rules.switches; }
  [[nodiscard]] Group& group(GroupId id) const { return state.groups[id]; }
  [[nodiscard]] Action& action() const { return state.action; }
  [[nodiscard]] Party& ours() const { return state.action.parties[0]; }
  [[nodiscard]] Party& theirs() const { return state.action.parties[1]; }

  /// Fills in the turn, and the side of `who` if there is none.
  void emit(Event event) const;
  /// With the dice of the question being answered.
  void emit_roll(Event event, const Answer& answer) const;

  void announce(const CommonEvent& event) const { emit({.kind = Happening::Common, .common = event}); }
  void offer(const Answer& answer) const { question.options.push_back(answer); }
  /// `answer` once for each number of men from `fewest` to `most`.
  void offer_counts(Answer answer, int fewest, int most) const;
  /// Asks the action's stage, as one of the picks that follow an opening answer.
  void ask_pick() const;
  void ask_dice(int seat, const Throw& dice, int which = 0) const;
  /// A die a man, with any that a correction has added or dropped.
  void ask_count(int seat, Throw dice) const;
  /// For dice that both sides throw together, which are real if either side's are.
  void ask_shared_dice(const Throw& dice) const;

  /// Goes on to a stage, after rolling for any officer who may have fallen.
  void after_losses(Topic stage) const;
  /// Whatever these men roll next is a new throw.
  void use_up_dice() const;
  void finish() const;
};

/// Runs on until a question needs an answer, or the battle is over.
/// The odds stop at an action's end, with no question.
enum class Until : std::uint8_t { Question, ActionEnds };

void run_on(const Step& step, Until until = Until::Question);
void answer_and_run_on(const Step& step, const Answer& answer, Until until = Until::Question);

/// Who must still be there for a stage to mean anything. Losses and corrections can take them away.
enum class Needs : std::uint8_t { Nobody, Ours, Both, BothOrHeads };

/// It either asks or moves things on, never both, so that asking again is harmless. `take` has its answer.
struct Stage {
  void (*run)(const Step&) = nullptr;
  void (*take)(const Step&, const Answer&) = nullptr;
  Needs needs = Needs::Nobody;
};

// turn.cpp
extern const Stage kInitiativeStage, kOrdersStage;
void end_phase(const Step& step);
void begin_turn(const Step& step, int turn);

// victory.cpp
/// `starting` is kBothSides as a turn begins, and otherwise kNone.
void judge_awards(const Step& step, int starting);
void leave_field(const Step& step, GroupId id, int exit);
void end_battle(const Step& step, Ending ending, int winner);
/// Takes off the men who have reached home, and ends the battle if it has been won. True if it has.
bool settle(const Step& step);
/// The endings that wait for a turn to close.
void judge_turn(const Step& step);

// background.cpp
extern const Stage kWeatherStage;
/// The warning of dusk, and the units that are due.
void announce_turn(const Step& step);
/// False if the map has no room for them.
bool bring_on(const Step& step, int unit);

// moves.cpp
extern const Stage kDetachStage, kCrossingStage, kCrossingSavesStage, kArrivalStage;
void offer_map_moves(const Step& step);
void start_move(const Step& step, Party party, const Answer& answer);

// combat.cpp
extern const Stage kHitsStage, kSavesStage, kMeleeStage, kOfficerStage;
void offer_map_fire(const Step& step);
void start_map_volley(const Step& step, const Answer& answer);

// morale.cpp
extern const Stage kMoraleStage, kGoodOrderStage, kRallyStage, kRunningStage;
/// At a table those who rout are counted apart from the rest of their band.
GroupId rout(const Step& step, Party party);
/// Where they were counted apart, men who rally go back to their band.
void rejoin_band(const Step& step, GroupId id);
/// A group that cannot fall back stays, routed.
void corner(const Step& step, Party party);

// table.cpp
extern const Stage kAttackersStage, kTargetsStage, kCircumstancesStage;
void offer_table_melees(const Step& step);
void offer_table_fire(const Step& step);
void start_table_fight(const Step& step, const Answer& answer);
/// The last volley as it would be now; its stage is None if it cannot be fired again.
Action repeat_of_volley(const Situation& now);

// asides.cpp
extern const Stage kWhichRollStage, kAsideDiceStage, kReportStage, kScaleStage;

// groups.cpp
/// The ledger is the caller's to keep.
void set_men(const Step& step, GroupId id, int men);
/// Men of `loss.who` are gone for good. Emits the event, saying whether the officer went with them.
void strike_off(const Step& step, Event loss);
/// For the log: an extra die is not an extra man to lose.
Answer without_extra_losses(const Step& step, Answer roll);
/// Casualties to one of the action's parties.
void lose(const Step& step, int party, int men, int horses);
/// Moves a party into another group.
void transfer(const Step& step, Party party, GroupId host);
/// The party as a group of its own; kNone if there is no slot for it.
GroupId detach(const Step& step, Party party);
void bring_home(const Step& step, Party party);

}  // namespace adjutant::skirmish
