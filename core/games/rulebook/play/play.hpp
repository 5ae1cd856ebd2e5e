#pragma once

#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/question.hpp"

namespace adjutant::rulebook {

/// How much a rulebook may do between two answers from the players, in parts of formulas. Whatever it logs counts
/// for so much, which also keeps one answer's events within what a save holds.
inline constexpr int kMostEffort = 4'000'000;
inline constexpr int kEffortOfEvent = 800;
inline constexpr int kEffortOfTrial = 10;
/// Beyond so many, a roll's faces are not kept.
inline constexpr int kMostDiceShown = 24;

/// A battle as it is being moved on.
struct Play {
  const Setting& setting;
  State& state;
  Question& question;
  std::vector<Event>* events = nullptr;
  /// For the odds: is told of every holder that changes.
  std::vector<HolderId>* touched = nullptr;
  bool sampling = false;  ///< A roll's dice are to be thrown, so its results need not be listed.

  const Rules& rules = setting.rules;

  [[nodiscard]] Evaluator evaluator() const { return {setting, state, kMostEffort}; }
  /// For what is being done, and not only asked about.
  [[nodiscard]] Evaluator noting_evaluator() const {
    Evaluator noting = evaluator();
    noting.look_ups = events;
    return noting;
  }
  /// Asking must change nothing, so only what is done is counted.
  void spend(int effort) const { state.effort = std::min(state.effort + effort, kMostEffort); }
  [[nodiscard]] bool exhausted() const { return state.effort >= kMostEffort; }

  [[nodiscard]] Holder& change(HolderId holder) const {
    if (touched != nullptr && !std::ranges::contains(*touched, holder)) touched->push_back(holder);
    return state.holders[holder];
  }

  /// It costs the same whether or not they are kept, but for the odds, which keep none and try many.
  void spend_on_events(int count) const { spend(count * (touched == nullptr ? kEffortOfEvent : kEffortOfTrial)); }
  void emit(const Event& event) const {
    spend_on_events(1);
    log(event);
  }
  /// For one that has been paid for.
  void log(Event event) const {
    if (events == nullptr) return;
    event.turn = state.turn;
    events->push_back(event);
  }
  void announce(const CommonEvent& event) const { emit({.kind = Happening::Common, .common = event}); }

  void ask(Stage topic, HolderId asked, Source source = Source::Choice) const {
    question.topic = topic;
    question.seat = asked == kNone ? state.active : setting.side(asked);
    question.source = source;
  }
  void offer(const Answer& answer) const { question.options.push_back(answer); }
};

// game.cpp
/// Does the next thing, or lists the question. With nothing under way, it is false and does nothing.
bool run_procedures(const Play& play);
/// By value, since the answer may be one of the question's own options.
void take(const Play& play, Answer answer);
/// Drops whatever is under way.
void abandon(const Play& play);

// steps.cpp
void push_frame(const Play& play, StepPlace procedure, const Roles& roles, int given = 0);
void run_frame(const Play& play);
void take_for_frame(const Play& play, const Answer& answer);
/// Whether a step with `each` is for this one, as far as its group goes.
bool is_member(const Setting& setting, const State& state, const Frame& frame, HolderId holder);

// chance.cpp
void ask_roll(const Play& play, const Frame& frame);
/// Notes the dice that an answer shows.
void show_dice(const Play& play, const Frame& frame, const Answer& answer);
void ask_card(const Play& play, Stage topic, int deck, HolderId drawer);
const Deck::Card& take_card(const Play& play, int deck, int place, HolderId drawer, const StepPlace& at);
int cards_left(const Rules& rules, const State& state, int deck);

// effects.cpp
/// `by` did it, and may be kNone.
void set_track(const Play& play, HolderId holder, int track, std::int64_t value, HolderId by, const StepPlace& at);
void set_state(const Play& play, HolderId holder, int condition, bool marked, const StepPlace& at);
void remove_unit(const Play& play, HolderId unit, Status status, HolderId by, const StepPlace& at);
void note_change(const Play& play, HolderId holder);
void apply_effects(const Play& play, const Frame& frame);
void fill_gaps(const Play& play, const Sentence& sentence, const Frame& frame);
void expire(const Play& play, Until until, int side = kNone);

// triggers.cpp
/// False if none is due.
bool start_trigger(const Play& play);
/// Lets each go off once more.
void rearm_triggers(const Play& play);
/// Whatever holds now is taken to have gone off already.
void pass_over_triggers(const Setting& setting, State& state);

// actions.cpp
/// Adds each that is lawful in the present go, or for people those that a table may insist on.
void offer_actions(const Play& play, int side, bool for_people);
/// Whether any is lawful. The question must be empty.
bool can_act(const Play& play, int side);
/// Counts it against the unit and the go.
void use_action(const Play& play, HolderId unit);
void begin_action(const Play& play, const Answer& answer);
/// Those of the question's options that were done in the last turn, and repeat.
std::vector<Answer> repeats_among(const State& view, const Question& question);
/// A unit has been made to move, so the fights that it was in are over.
void break_off_repeats(const Play& play, HolderId unit);
void ask_form(const Play& play, Frame& frame);
void tell_fact(const Play& play, const Roles& roles, int fact, int value);
/// Gives the facts that have not been told their remembered or usual values.
void assume_facts(const Play& play, const Roles& roles);
/// Tells those of these that the map can.
void measure_facts(const Play& play, const Roles& roles, std::uint32_t facts);
void offer_values(const Play& play, int fact);

/// Whether the present go is for this unit.
bool is_in_go(const Setting& setting, const State& state, int side, HolderId unit);

// moves.cpp, for a map
/// As far as what it has done in the phase goes.
bool may_move(const Phase& phase, const Holder& holder);
/// Adds those that the phase itself allows.
void offer_moves(const Play& play, int side);
/// Adds, for people, the ways in which the unit that has just moved could face.
void offer_turns(const Play& play);
void take_move(const Play& play, const Answer& answer);
void ask_approach(const Play& play, Frame& frame);
/// Makes a step's move, or leaves the frame to ask for it.
void begin_step_move(const Play& play, Frame& frame);
void ask_step_move(const Play& play, Frame& frame);
void take_frame_move(const Play& play, Frame& frame, const Answer& answer);

// places.cpp, for a map
/// With any officers who are with it.
void put_down(const Play& play, const Placing& placing, Step::Way way = Step::Way::Chosen);
/// For one that has just come on to the field, or left it.
void settle(const Play& play, HolderId unit);
void claim_objectives(const Play& play);
/// `starting` is kBothSides as a turn begins, and otherwise kNone.
void judge_awards(const Play& play, int starting);
void leave_field(const Play& play, HolderId unit, int exit);
void leave_map(const Play& play);

// turn.cpp
void run_turn(const Play& play);
void take_for_turn(const Play& play, const Answer& answer);
void hand_over(const Play& play, int objective, int side);
void begin_turn(const Play& play, int turn);

}  // namespace adjutant::rulebook
