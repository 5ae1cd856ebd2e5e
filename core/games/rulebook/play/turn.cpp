// The turn: its phases, and who acts in each.

#include "core/games/rulebook/play/play.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::rulebook {
namespace {

using Activation = Phase::Activation;

const Phase& phase_of(const Play& play) { return play.rules.phases[play.state.phase]; }

bool is_for_all_at_once(const Phase& phase) { return phase.is_shared() && phase.activation == Activation::All; }

/// Only people round a table can act at once. Otherwise the armies take such a phase one after the other.
bool is_split(const Play& play) {
  const Phase& phase = phase_of(play);
  return is_for_all_at_once(phase) && (play.state.on_map || play.setting.options.has_computer()) &&
         (!phase.actions.empty() || phase.moves);
}

/// kNone when the units of both may act.
int acting_side(const Play& play) {
  return is_for_all_at_once(phase_of(play)) && !is_split(play) ? kNone : play.state.active;
}

/// Expires whatever lasts until an army's own turn begins, or ends, if this slot is where it does.
void expire_for_slot(const Play& play, int place, Until until) {
  const auto& slots = play.rules.slots;
  const bool starts = until == Until::OwnTurn;
  const auto others = starts ? std::span(slots).first(place) : std::span(slots).subspan(place + 1);
  const int order = slots[place].order;
  if (order != kNone && !std::ranges::contains(others, order, &Slot::order))
    expire(play, until, order == 0 ? play.state.first : enemy_of(play.state.first));
  if (others.empty() && std::ranges::all_of(slots, [](const Slot& slot) { return slot.order == kNone; }))
    expire(play, until);
}

void enter_slot(const Play& play, int place) {
  const Slot& slot = play.rules.slots[place];
  play.state.phase = static_cast<std::int8_t>(slot.phase);
  play.state.second = slot.order == 1;
  play.state.stage = Stage::PhaseStart;
}

void open_turn(const Play& play) {
  State& state = play.state;
  play.emit({.kind = Happening::TurnBegan});
  start_turn(play, state.turn - 1, [&](HolderId unit) {
    if (state.holders[unit].status != Status::Awaited) return;
    state.holders[unit].status = Status::OnField;
    if (state.on_map) state.holders[unit].cell = Cell(entry_cell(play.setting, state, unit));
    note_change(play, unit);
    settle(play, unit);
    play.announce({.kind = CommonEvent::Kind::Arrived,
                   .unit = unit,
                   .cell = static_cast<std::int16_t>(state.on_map ? int{state.holders[unit].cell}
                                                                  : entry_cell(play.setting, state, unit))});
  });
  for (const HolderId unit : play.setting.unit_ids()) {
    const Holder& holder = state.holders[unit];
    const int exit =
        holder.on_field() ? play.setting.awards.exit_at(holder.cell, unit, play.setting.side(unit)) : kNone;
    if (exit != kNone) leave_field(play, unit, exit);
  }
  move_markers(play, kBothSides);
  judge_awards(play, kBothSides);
  rearm_triggers(play);
  state.moment = Trigger::At::TurnStart;
  state.changed = state.unjudged = true;
  state.stage = Stage::PutOff;
}

void run_put_off(const Play& play) {
  State& state = play.state;
  state.moment = Trigger::At::Change;
  PutOff* due = std::ranges::find_if(state.put_off, [&](const PutOff& each) { return each.turn <= state.turn; });
  if (due == state.put_off.end() || play.exhausted()) return enter_slot(play, 0);
  const PutOff run = *due;
  std::shift_left(due, state.put_off.end(), 1);
  state.put_off.pop_back();
  rearm_triggers(play);
  if (!state.holders[run.holder].lost())
    push_frame(play, {List::Procedures, run.procedure}, play.setting.roles_of(run.holder, run.target), run.given);
}

void open_phase(const Play& play) {
  State& state = play.state;
  state.active = static_cast<std::int8_t>(state.second ? enemy_of(state.first) : state.first);
  state.command = kNone;
  state.ending = Ending::None;
  state.passes = 0;
  for (Holder& holder : state.holders) {
    holder.acted = 0;
    holder.origin = kNone;
  }
  state.last_mover = kNone;
  state.repeating = false;
  for (int side = 0; side < kSides; ++side) {
    const auto& units = play.setting.profiles[play.setting.army(side)].units;
    state.tokens[side] = static_cast<std::int16_t>(
        std::ranges::count_if(units, [&](HolderId unit) { return state.holders[unit].on_field(); }));
  }
  expire_for_slot(play, slot_of(play.rules, state), Until::OwnTurn);
  state.stage = phase_of(play).taken_by == Phase::TakenBy::EachCommand ? Stage::NextCommand : Stage::GoStart;
}

void next_command(const Play& play) {
  State& state = play.state;
  state.stage = Stage::PhaseEnd;
  if (phase_of(play).taken_by != Phase::TakenBy::EachCommand) return;
  for (const HolderId command : play.setting.profiles[play.setting.army(state.active)].commands) {
    const auto on_field = [&](HolderId unit) { return state.holders[unit].on_field(); };
    if (command <= state.command || std::ranges::none_of(play.setting.profiles[command].units, on_field)) continue;
    state.command = command;
    state.stage = Stage::GoStart;
    return;
  }
}

void open_go(const Play& play) {
  const Phase& phase = phase_of(play);
  const Roles roles = roles_of_go(play.setting, play.state);
  Evaluator evaluator = play.evaluator();
  const bool held = !play.exhausted() && evaluator.holds(phase.when, {roles});
  play.spend(evaluator.work() + kEffortOfEvent);
  play.state.stage = held ? Stage::Offer : Stage::NextCommand;
  if (!held) return;
  rearm_triggers(play);
  push_frame(play, {List::Phases, play.state.phase}, roles);
}

void allow_units(const Play& play, int usual) {
  Evaluator evaluator = play.evaluator();
  const Formula& units = phase_of(play).units;
  play.state.allowance =
      units ? std::clamp(evaluator.number(units, {roles_of_go(play.setting, play.state)}), 0, kMostValue) : usual;
  play.spend(evaluator.work() + 1);
  play.state.stage = Stage::Act;
}

void offer_go(const Play& play) {
  State& state = play.state;
  const Phase& phase = phase_of(play);
  if (play.exhausted() || (phase.actions.empty() && phase.cue.text.empty() && !(state.on_map && phase.moves))) {
    state.stage = Stage::NextCommand;
  } else if (phase.activation == Activation::Bag || phase.activation == Activation::Deck) {
    state.stage = phase.activation == Activation::Bag ? Stage::Token : Stage::Card;
  } else {
    // Its steps may have changed who goes first.
    if (phase.is_shared() && phase.activation == Activation::Alternate &&
        std::ranges::all_of(state.holders, [](const Holder& holder) { return holder.acted == 0; }))
      state.active = static_cast<std::int8_t>(state.passes == 0 ? state.first : enemy_of(state.first));
    if (is_split(play)) state.active = static_cast<std::int8_t>(state.second ? enemy_of(state.first) : state.first);
    allow_units(play, phase.activation == Activation::Alternate ? 1 : kNone);
  }
}

void ask_token(const Play& play) {
  constexpr int kPurpose = -3;
  State& state = play.state;
  // A unit that is lost before it has acted takes its token with it.
  for (int side = 0; side < kSides; ++side) {
    const auto& units = play.setting.profiles[play.setting.army(side)].units;
    const auto waiting = std::ranges::count_if(units, [&](HolderId unit) {
      return state.holders[unit].on_field() && state.holders[unit].acted < std::max(phase_of(play).times, 1);
    });
    state.tokens[side] = static_cast<std::int16_t>(std::min<std::ptrdiff_t>(state.tokens[side], waiting));
    if (state.tokens[side] == 0) continue;
    play.offer({.verb = Verb::Draw, .value = side});
    play.question.weights.push_back(state.tokens[side]);
  }
  if (play.question.options.empty()) state.stage = Stage::PhaseEnd;
  play.ask(Stage::Token, kNone, Source::Draw);
  play.question.key = {state.turn, kPurpose, state.phase, state.tokens[0] + state.tokens[1]};
}

void take_activation_card(const Play& play, int place) {
  State& state = play.state;
  const Phase& phase = phase_of(play);
  const Deck::Card& drawn = play.rules.decks[phase.deck_index].cards[place];
  if (phase.is_shared() && drawn.army != Deck::Card::Army::Either)
    state.active = static_cast<std::int8_t>(drawn.army == Deck::Card::Army::Second);
  const Deck::Card& card = take_card(play, phase.deck_index, place, play.setting.army(state.active), {});
  allow_units(play, std::max(card.value, 0));
  if (card.ends_phase) state.stage = Stage::PhaseEnd;
}

void ask_act(const Play& play) {
  const Phase& phase = phase_of(play);
  Question& question = play.question;
  const bool on_map = play.state.on_map;
  if (play.state.allowance != 0) offer_actions(play, acting_side(play), false);
  const std::vector<Answer> repeats = on_map ? std::vector<Answer>{} : repeats_among(play.state, question);
  play.state.repeating = play.state.repeating && !repeats.empty();
  if (play.state.repeating) {
    question.options = {repeats.front()};
    return play.ask(Stage::Act, kNone);
  }
  const bool forced =
      on_map && phase.must && phase.times > 0 && std::ranges::any_of(question.options, [&](const Answer& option) {
        return option.verb == Verb::Attack && !play.rules.actions[option.item].free;
      });
  offer_moves(play, acting_side(play));
  // Passing over a go must not betray a secret.
  const bool secret = (on_map && play.setting.keeps_secrets() && play.rules.secret_moves) ||
                      std::ranges::any_of(phase.on_offer, [&](int place) {
                        const Action& action = play.rules.actions[place];
                        return play.setting.is_secret(play.rules.reads(action.by)) ||
                               play.setting.is_secret(play.rules.reads(action.against));
                      });
  const HolderId mover = play.state.last_mover;
  const bool may_turn =
      on_map && mover != kNone && play.setting.profiles[mover].faces && play.state.holders[mover].on_field();
  const bool offers_any = !phase.actions.empty() || (on_map && phase.moves);
  if (question.options.empty() && !may_turn && (play.state.allowance == 0 || (offers_any && !secret))) {
    play.spend(play.question.work);
    play.state.stage = Stage::GoEnd;
    return;
  }
  play.ask(Stage::Act, kNone);
  play.question.cue = true;
  play.question.secret = secret;
  play.question.shared = !secret && acting_side(play) == kNone;
  if (!forced) play.offer({.verb = Verb::Done});
  if (!repeats.empty()) question.offer_to_people({.verb = Verb::Again});
  offer_turns(play);
  if (play.state.allowance != 0) offer_actions(play, acting_side(play), true);
}

/// A deck that never runs out stops when each army has passed, or can do no more.
bool draws_again(const Play& play) {
  const int deck = phase_of(play).deck_index;
  if (!play.rules.decks[deck].is_endless()) return cards_left(play.rules, play.state, deck) > 0 && can_act(play, kNone);
  return std::ranges::any_of(ids<int>(kSides),
                             [&](int side) { return play.state.tokens[side] > 0 && can_act(play, side); });
}

void close_go(const Play& play) {
  State& state = play.state;
  const Phase& phase = phase_of(play);
  play.spend(kEffortOfEvent);
  state.last_mover = kNone;
  state.passes = static_cast<std::int8_t>(std::min(state.passes + 1, kSides));
  bool goes_on =
      phase.activation == Activation::Bag || (phase.activation == Activation::Alternate && state.passes < kSides);
  if (phase.activation == Activation::Deck && phase.is_shared()) goes_on = draws_again(play);
  if (is_split(play)) goes_on = !std::exchange(state.second, true);
  state.repeating = false;
  if (goes_on) state.active = static_cast<std::int8_t>(enemy_of(state.active));
  state.stage = goes_on ? Stage::Offer : Stage::NextCommand;
}

void close_phase(const Play& play) {
  State& state = play.state;
  const auto& slots = play.rules.slots;
  int place = slot_of(play.rules, state);
  const int order = slots[place].order;
  expire(play, Until::PhaseEnd);
  do {
    expire_for_slot(play, place++, Until::OwnTurnEnd);
  } while (state.ending == Ending::Turn && place < std::ssize(slots) &&
           (order == kNone || slots[place].order == order));
  state.command = kNone;
  state.ending = Ending::None;
  state.allowance = kNone;
  if (place < std::ssize(slots)) return enter_slot(play, place);
  rearm_triggers(play);
  state.moment = Trigger::At::TurnEnd;
  state.changed = true;
  state.stage = Stage::TurnEnd;
}

bool is_last_turn(const Play& play) {
  const int last = play.setting.last_turn();
  const auto has_marched_off = [&](int side) {
    return std::ranges::all_of(play.setting.profiles[play.setting.army(side)].units,
                               [&](HolderId unit) { return play.state.holders[unit].status >= Status::Gone; });
  };
  return has_marched_off(0) || has_marched_off(1) || (last > 0 && play.state.turn >= last) ||
         play.state.turn >= play.setting.dusk_turn();
}

void ask_objectives(const Play& play) {
  play.ask(Stage::Objectives, kNone, Source::Fact);
  play.offer({.verb = Verb::Done});
  if (play.state.on_map) return claim_objectives(play);
  for (const std::int16_t place : ids<std::int16_t>(play.setting.places.size())) {
    for (int side = kNone; side < kSides; ++side) play.offer({.verb = Verb::Hold, .item = place, .value = side});
  }
}

void close_turn(const Play& play) {
  State& state = play.state;
  if (is_last_turn(play)) {
    night_falls(play);
    state.stage = Stage::None;
  } else if (has_draws(play, {state.turn + 1})) {
    state.stage = Stage::Weather;
  } else {
    begin_turn(play, state.turn + 1);
  }
}

}  // namespace

void hand_over(const Play& play, int objective, int side) {
  const int before = std::exchange(play.state.objectives[objective], static_cast<std::int8_t>(side));
  if (before != side) play.emit({.kind = Happening::Held, .part = objective, .value = side, .extra = before});
}

void begin_turn(const Play& play, int turn) {
  expire(play, Until::TurnEnd);
  play.state.turn = turn;
  play.state.asked = false;
  play.state.stage = Stage::TurnStart;
  for (Holder& holder : play.state.holders) holder.rolls = holder.moved = 0;
}

void run_turn(const Play& play) {
  constexpr int kWeatherPurpose = -4;
  State& state = play.state;
  if (state.ending != Ending::None && state.stage >= Stage::Offer && state.stage <= Stage::Act) {
    // A go that ends in the phase's own steps has no token or card to give back.
    state.stage =
        state.ending == Ending::Go ? (state.stage == Stage::Act ? Stage::GoEnd : Stage::NextCommand) : Stage::PhaseEnd;
    if (state.ending == Ending::Go) state.ending = Ending::None;
  }
  switch (state.stage) {
    case Stage::TurnStart:
      return open_turn(play);
    case Stage::PutOff:
      return run_put_off(play);
    case Stage::PhaseStart:
      return open_phase(play);
    case Stage::GoStart:
      return open_go(play);
    case Stage::Offer:
      return offer_go(play);
    case Stage::Token:
      return ask_token(play);
    case Stage::Card:
      return ask_card(play, Stage::Card, phase_of(play).deck_index, kNone);
    case Stage::Act:
      return ask_act(play);
    case Stage::GoEnd:
      return close_go(play);
    case Stage::NextCommand:
      return next_command(play);
    case Stage::PhaseEnd:
      return close_phase(play);
    case Stage::TurnEnd:
      state.moment = Trigger::At::Change;
      state.stage = play.rules.victory.objectives_each_turn || is_last_turn(play) ? Stage::Objectives : Stage::Pause;
      return;
    case Stage::Objectives:
      return ask_objectives(play);
    case Stage::Pause:
      // Or a rulebook that asks nothing would play on for ever.
      play.ask(Stage::Pause, kNone);
      play.question.cue = !state.asked;
      return play.offer({.verb = Verb::Done});
    case Stage::Weather:
      return ask_draws(play, state.active, {state.turn, kWeatherPurpose}, {state.turn + 1}, &Answer::value);
    default:
      return close_turn(play);
  }
}

void take_for_turn(const Play& play, const Answer& answer) {
  State& state = play.state;
  if (answer.verb == Verb::Act || answer.verb == Verb::Attack) return begin_action(play, answer);
  if (answer.verb == Verb::Move || answer.verb == Verb::Face) return take_move(play, answer);
  if (answer.verb == Verb::Again) {
    state.repeating = true;
    return play.emit({.kind = Happening::Again});
  }
  if (answer.verb == Verb::Hold) return hand_over(play, answer.item, answer.value);
  if (answer.verb == Verb::Weather) {
    if (takes_arrival(play, answer.weather, answer.value, {state.turn + 1})) return;
    begin_turn(play, state.turn + 1);
    if (std::exchange(state.weather, answer.weather) != answer.weather) announce_weather(play);
    return;
  }
  if (state.stage == Stage::Card) return take_activation_card(play, answer.value);
  if (state.stage == Stage::Token) {
    state.active = static_cast<std::int8_t>(answer.value);
    --state.tokens[answer.value];
    play.emit({.kind = Happening::TokenDrawn, .who = play.setting.army(answer.value)});
    return allow_units(play, 1);
  }
  if (state.stage == Stage::Act) {
    play.emit({.kind = Happening::GoEnded});
    if (phase_of(play).activation == Activation::Deck && state.passes != -1) state.tokens[state.active] = 0;
  }
  if (state.stage == Stage::Objectives) state.unjudged = state.changed = true;
  state.stage =
      state.stage == Stage::Act ? Stage::GoEnd : (state.stage == Stage::Objectives ? Stage::Pause : Stage::Close);
}

}  // namespace adjutant::rulebook
