#include "core/games/rulebook/play/play.hpp"
#include "core/games/rulebook/play/secrets.hpp"

namespace adjutant::rulebook {

void note_change(const Play& play, HolderId holder) {
  play.change(holder).changed = play.state.changed = play.state.unjudged = true;
  if (const HolderId command = play.setting.profiles[holder].command; command != kNone)
    play.change(command).changed = true;
}

void set_track(const Play& play, HolderId holder, int track, std::int64_t value, HolderId by, const StepPlace& at) {
  if (holder == kNone) return;
  const int before = play.state.holders[holder].tracks[track];
  const auto after = static_cast<int>(
      std::clamp<std::int64_t>(value, play.rules.tracks[track].from, play.setting.profiles[holder].most[track]));
  if (after == before) return;
  const bool weakens = track == play.rules.strength && holder < play.setting.units();
  const int strength = weakens ? strength_of(play.setting, play.state, holder) : 0;
  note_change(play, holder);
  play.state.holders[holder].tracks[track] = static_cast<std::int16_t>(after);
  play.emit({.kind = Happening::Changed, .at = at, .who = holder, .part = track, .value = after, .extra = before});
  if (const int lost = weakens ? strength - strength_of(play.setting, play.state, holder) : 0; lost != 0)
    play.emit({.kind = Happening::Weakened,
               .at = at,
               .who = holder,
               .other = by,
               .value = lost,
               .cell = play.state.holders[holder].cell});
}

void set_state(const Play& play, HolderId holder, int condition, bool marked, const StepPlace& at) {
  if (holder == kNone || has_bit(play.state.holders[holder].states, condition) == marked) return;
  note_change(play, holder);
  play.state.holders[holder].states ^= bit(condition);
  play.emit({.kind = Happening::Marked, .at = at, .who = holder, .part = condition, .value = static_cast<int>(marked)});
}

void remove_unit(const Play& play, HolderId unit, Status status, HolderId by, const StepPlace& at) {
  if (unit == kNone || unit >= play.setting.units() || play.state.holders[unit].lost()) return;
  play.emit({.kind = Happening::Weakened,
             .at = at,
             .who = unit,
             .other = by,
             .value = is_whole_off_field(play.rules, status) ? 0 : strength_of(play.setting, play.state, unit),
             .cell = play.state.holders[unit].cell});
  note_change(play, unit);
  play.state.holders[unit].status = status;
  play.emit({.kind = Happening::Removed,
             .at = at,
             .who = unit,
             .other = by,
             .value = static_cast<int>(status == Status::Captured),
             .cell = play.state.holders[unit].cell});
  settle(play, unit);
}

void fill_gaps(const Play& play, const Sentence& sentence, const Frame& frame) {
  constexpr int kMostWork = 20'000;
  if (play.events == nullptr) return;
  Evaluator evaluator(play.setting, play.state, kMostWork);
  evaluator.look_ups = play.events;
  for (int place = 0; const Sentence::Gap& gap : sentence.gaps) {
    const Term& term = play.rules.term(track_within(play.rules, gap.root));
    // So that it can be shown as its holder's band.
    const auto holder =
        static_cast<HolderId>(term.op == Op::Track ? evaluator.value(term.operands[0], Scope::of(frame)) : kNone);
    play.log({.kind = Happening::Gap,
              .at = frame.at,
              .who = holder,
              .part = place++,
              .value = evaluator.value(track_within(play.rules, gap.root), Scope::of(frame)),
              .extra = term.op == Op::Track ? term.index : 0,
              .need = static_cast<int>(is_secret_gap(play.rules, term, play.rules.procedure(frame.at)))});
  }
}

void apply_effects(const Play& play, const Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  if (!step.has_effects() && step.say.text.empty() && !step.goes_first && !step.wins) return;
  const Scope scope = Scope::of(frame);
  Evaluator evaluator = play.noting_evaluator();
  const auto owner = [&](int term) {
    return static_cast<HolderId>(evaluator.value(play.rules.term(term).operands[0], scope));
  };
  // In a fight, whatever befalls one party is the other's doing.
  const auto other = [&](HolderId holder) {
    const Roles& fight = play.state.stack[0].roles;
    return holder == fight.target ? fight.unit : (holder == fight.unit ? fight.target : HolderId{kNone});
  };

  // Every amount is worked out before any is made, so that two sides can strike at once.
  FixedVector<std::pair<HolderId, int>, 3 * kMaxTracks> amounts;
  for (const auto* changes : {&step.add, &step.take, &step.set}) {
    for (const Change& change : *changes)
      amounts.push_back({owner(change.subject), evaluator.number(change.by, scope)});
  }
  const HolderId removed = evaluator.holder(step.remove, scope);
  const HolderId captured = evaluator.holder(step.capture, scope);
  for (int next = 0; const auto* changes : {&step.add, &step.take, &step.set}) {
    for (const Change& change : *changes) {
      const auto [holder, amount] = amounts[next++];
      const Term& subject = play.rules.term(change.subject);
      if (holder == kNone) continue;
      const std::int64_t before = changes == &step.set ? 0 : play.state.holders[holder].tracks[subject.index];
      if (subject.op == Op::State) {
        set_state(play, holder, subject.index, amount != 0, frame.at);
      } else {
        set_track(play, holder, subject.index, changes == &step.take ? before - amount : before + amount, other(holder),
                  frame.at);
      }
    }
  }
  for (const auto* terms : {&step.marked, &step.cleared}) {
    for (const int term : *terms)
      set_state(play, owner(term), play.rules.term(term).index, terms == &step.marked, frame.at);
  }
  remove_unit(play, removed, Status::Removed, other(removed), frame.at);
  remove_unit(play, captured, Status::Captured, other(captured), frame.at);
  if (const HolderId first = evaluator.holder(step.goes_first, scope); first != kNone) {
    play.state.first = static_cast<std::int8_t>(play.setting.side(first));
    play.emit({.kind = Happening::GoesFirst, .at = frame.at, .who = play.setting.army(play.state.first)});
  }
  if (const HolderId winner = evaluator.holder(step.wins, scope); winner != kNone && play.state.declared == kNone) {
    play.state.declared = static_cast<std::int8_t>(play.setting.side(winner));
    play.state.unjudged = true;
  }
  play.spend(evaluator.work());
  play.spend_on_events(static_cast<int>(step.say.gaps.size()));
  fill_gaps(play, step.say, frame);
  if (!step.say.text.empty() || step.has_effects() || step.goes_first)
    play.emit({.kind = Happening::Said, .at = frame.at, .who = frame.roles.actor()});
}

void expire(const Play& play, Until until, int side) {
  std::uint32_t states = 0;
  for (int place = 0; place < std::ssize(play.rules.states); ++place)
    states |= play.rules.states[place].until == until ? bit(place) : 0U;
  if (states == 0 && !std::ranges::contains(play.rules.tracks, until, &Track::until)) return;
  for (const HolderId id : ids<HolderId>(play.setting.holders())) {
    if (side != kNone && play.setting.side(id) != side) continue;
    Holder& holder = play.state.holders[id];
    const auto before = std::pair(holder.states, holder.tracks);
    holder.states &= ~states;
    for (int track = 0; track < std::ssize(play.rules.tracks); ++track) {
      if (play.rules.tracks[track].until == until) holder.tracks[track] = play.setting.profiles[id].start[track];
    }
    if (before != std::pair(holder.states, holder.tracks)) note_change(play, id);
  }
}

}  // namespace adjutant::rulebook
