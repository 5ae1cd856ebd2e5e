// Correcting the battle as a whole: its score, dice, turn, mode, weather and ending.
#include "core/games/skirmish/corrections/corrections.hpp"
#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/phrases.hpp"
#include "core/wargame/award_facts.hpp"

namespace adjutant::skirmish {
namespace {

void add_score(const Step& step, int side, EditableFacts& facts) {
  const Setting& setting = step.setting;
  const std::string name = side_name(setting, side);
  const int home = step.state.home[side];
  const auto set = [step, side](int men) {
    step.state.ledger.amend_home(step.setting, side, men);
    step.state.home[side] = static_cast<std::int16_t>(men);
    step.emit({.kind = Happening::Corrected, .fact = Fact::Score, .side = side, .men = men});
  };
  facts.add_page(
      {.subject = {.fact = "score", .seat = side},
       .opener = {.label = "Score: " + name, .detail = men_phrase(home) + " home"},
       .question = fmt::format("How many of {} have reached {}?", name, goal_place(setting, side))},
      [&] {
        facts.add({.id = "score",
                   .seat = side,
                   .label = "Men home",
                   .values = numbers_from(0, setting.forces[side].needed_home),
                   .current = home,
                   .set = set,
                   .sentence = [name](int men) { return fmt::format("{} have {} home", name, men_phrase(men)); }});
      });
}

void skip_roll(const Step& step) {
  const Topic stage = step.action().stage;
  if (stage == Topic::Rally) step.group(step.ours().group).tested = true;
  // Men who are not rolled for at a crossing are over it, and an officer who is not rolled for is unhurt.
  if (stage == Topic::Crossing || stage == Topic::CrossingSaves)
    return step.after_losses(step.on_map() ? Topic::Arrival : Topic::None);
  if (stage != Topic::Officer) return drop_action(step);
  step.action().fallen = {};
}

void add_roll_facts(const Step& step, EditableFacts& facts) {
  constexpr int kMostAhead = 6;
  const Question& question = step.question;
  const int thrown = question.dice.is_by_the_man() ? question.dice.men[0] : 0;
  const int so_far = thrown > 0 ? question.modifiers.extra_dice : step.state.extra_dice;
  const auto may_add = [&](int more) {
    return thrown > 0 ? thrown + more >= 1 && thrown + more <= kMaxParty : std::abs(so_far + more) <= kMostAhead;
  };
  add_dice(facts, thrown, may_add, [step, so_far](int more) { step.state.extra_dice = small(so_far + more); });
  if (question.source == Source::Dice && step.action().stage != Topic::None)
    add_skip(facts, "this roll", [step] { skip_roll(step); }, 1);
}

void add_step_facts(const Step& step, EditableFacts& facts) {
  const int other = 1 - step.state.first;
  const std::string name = side_name(step.setting, other);
  add_skip(facts, step.state.firing() ? "the firing" : "the moves", [step] {
    drop_action(step);
    if (!settle(step)) end_phase(step);
  });
  facts.add(action({.id = "first", .seat = other}, {.label = name + " go first", .detail = "In this turn"},
                   name + " go first in this turn", [step, other] {
                     drop_action(step);
                     step.state.first = small(other);
                     step.state.last_volley = {};
                     step.state.shots = 0;
                   }));
}

void step_down(const Step& step) {
  Action& action = step.action();
  if (action.stage == Topic::Detach || action.stage == Topic::Crossing || action.stage == Topic::CrossingSaves ||
      action.after == Topic::Arrival)
    drop_action(step);
  action.destination = kNone;
  step.state.on_map = false;
  for (Group& group : step.state.groups) group.cell = kNone;
  for (Charge& charge : step.state.charges) charge.cell = kNone;
}

void reopen(State& state) {
  state.ending = Ending::None;
  state.winner = kNone;
  state.drawn = state.nightfall = false;
}

void note_reopening(const Step& step) { step.emit({.kind = Happening::Corrected, .fact = Fact::Ending}); }

/// The ending may no longer hold, or may be another.
void judge_again(const Step& step) {
  State& state = step.state;
  const Ending ending = state.ending;
  const int winner = state.winner;
  const int turn = state.turn;
  reopen(state);
  const bool at_turns_end = ending != Ending::Destroyed && ending != Ending::Home && ending != Ending::Delivered &&
                            ending != Ending::Objectives;
  if (!settle(step) && at_turns_end) judge_turn(step);
  if (state.ending == ending && state.winner == winner && step.events != nullptr) step.events->pop_back();
  if (state.ending != Ending::None) return;
  note_reopening(step);
  if (at_turns_end) begin_turn(step, turn + 1);
}

bool is_decided(const Situation& now, int side) {
  return !now.has_men(side) || now.has_enough_home(side) || now.setting.awards.win(now.state.awards, side);
}

void add_objectives(const Step& step, EditableFacts& facts) {
  const Situation now = step.now();
  AwardTelling telling{.leave = [step](int group, int exit) {
    drop_action(step);
    step.state.fell_back = {};
    step.state.last_volley = {};
    leave_field(step, GroupId(group), exit);
  }};
  for (const GroupId id : now.slots()) {
    if (now.group(id).men > 0 && !now.group(id).routed)
      telling.leavers.push_back({id, now.member_of(id), name_of(now, id)});
  }
  add_award_facts(facts, step, telling);
}

}  // namespace

void Skirmish::editable_facts(const Setting& setting, State& state, Question& question, Events* events,
                              EditableFacts& facts) {
  constexpr int kMostMissed = 9;
  const Step step{setting, state, question, events};
  // An ending on a player's word is one that no other correction can take back.
  const bool claimed = !state.on_map && (state.ending == Ending::Delivered || state.ending == Ending::Taken);
  facts.afterwards = [step, was_over = state.over() && !claimed] {
    judge_awards(step, kNone);
    if (was_over) judge_again(step);
    if (is_decided(step.now(), 0) || is_decided(step.now(), 1)) drop_action(step);
  };
  if (facts.piece != kNone) return add_piece_facts(step, facts);

  for (int side = 0; side < kSides; ++side) {
    if (setting.forces[side].needed_home > 0) add_score(step, side, facts);
  }
  add_objectives(step, facts);
  if (!state.over()) {
    if (shows_dice(setting)) add_roll_facts(step, facts);
    if (state.phase != Phase::Initiative) add_step_facts(step, facts);
    add_catch_up(
        facts, std::min(setting.last_turn() - state.turn, kMostMissed),
        [&state](int ended) { return fmt::format("Turn {}", state.turn + ended); },
        [step](int ended) {
          drop_action(step);
          begin_turn(step, step.state.turn + ended);
        });
  }
  add_step_down(facts, state, [step] { step_down(step); });
  if (claimed) {
    facts.add(action({.id = "ending"}, {.label = "Fight on", .detail = "The objective is not met"},
                     "the objective is not met", [step] {
                       reopen(step.state);
                       note_reopening(step);
                     }));
  }
  add_weather(facts, step);
}

}  // namespace adjutant::skirmish
