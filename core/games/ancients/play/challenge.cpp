// Sharing out markers, rolling the tries, and giving up the stands.

#include "core/games/ancients/field/advice.hpp"
#include "core/games/ancients/play/step.hpp"

namespace adjutant::ancients {
namespace {

int value_of(const Step& step, TypeId type) { return step.setting.rules.units[type].value; }

void offer_advice(const Step& step, const Needs& needs) {
  const int box = step.state.spendable();
  const auto offer = [&](Advice advice) {
    if (step.state.challenge.follows != advice) step.offer({.verb = Verb::Suggest, .advice = advice});
  };
  offer(Advice::Best);
  const bool best_is_a_gamble = box >= needs.count() && box < markers_in(certain_win(needs));
  if (best_is_a_gamble && !sure_kills(needs, box).empty()) offer(Advice::SureKills);
}

void make_challenge(const Step& step) {
  State& state = step.state;
  const int spent = markers_in(state.challenge.tries);
  state.challenge.gamble = victory_chance(needs_of(step.setting, state, state.active), state.challenge.tries) < 1;
  step.add_markers(state.passive(), -spent);
  state.stage = Stage::Tries;
  step.emit({.kind = Happening::Challenged, .count = spent});
}

void drop_try(Split& tries, int row) {
  std::rotate(tries.begin() + row, tries.begin() + row + 1, tries.end());
  tries.pop_back();
}

FixedVector<StandId, kMaxArmy> stands_at_risk(const Step& step, TypeId type) {
  FixedVector<StandId, kMaxArmy> stands;
  for (const StandId id : step.setting.armies[step.state.passive()].stands) {
    if (step.setting.roster[id].type == type && step.state.stands[id].status != Status::Destroyed) stands.push_back(id);
  }
  return stands;
}

/// Whether it makes no difference which of them goes.
bool are_alike(const Step& step, const FixedVector<StandId, kMaxArmy>& stands) {
  return std::ranges::all_of(stands, [&](StandId id) {
    const Stand& stand = step.state.stands[id];
    return !stand.on_field() && stand.status == step.state.stands[stands[0]].status &&
           step.setting.roster[id].pikes == step.setting.roster[stands[0]].pikes;
  });
}

void run_challenge(const Step& step) {
  const State& state = step.state;
  if (state.spendable() == 0) return end_bound(step);
  const Split& tries = state.challenge.tries;
  const Needs needs = needs_of(step.setting, state, state.active);
  const int spare = state.spendable() - markers_in(tries);
  step.ask(state.active);
  if (step.setting.options.story) {
    // Sharing out is all arithmetic, so a child picks among the suggestions, each of which is made at once.
    offer_advice(step, needs);
    return step.offer({.verb = Verb::Done});
  }
  for (const std::int8_t row : ids<std::int8_t>(tries.size())) {
    const int most = std::min(value_of(step, tries[row].type), tries[row].markers + spare);
    for (const std::int8_t markers : ids<std::int8_t>(most + 1))
      step.offer({.verb = Verb::Share, .row = row, .value = markers});
  }
  offer_advice(step, needs);
  for (const EnemyKind& kind : needs.kinds) {
    if (spare == 0 || tries_against(tries, kind.type) == kind.left) continue;
    step.offer(
        {.verb = Verb::AddTry, .type = kind.type, .value = static_cast<std::int8_t>(std::min(kind.value, spare))});
  }
  step.offer({.verb = Verb::Done});
  if (!tries.empty()) step.offer({.verb = Verb::Challenge});
}

void take_challenge(const Step& step, const Answer& answer) {
  State& state = step.state;
  Split& tries = state.challenge.tries;
  if (answer.verb == Verb::Done) return end_bound(step);
  if (answer.verb == Verb::Challenge) return make_challenge(step);
  state.challenge.follows = answer.advice;
  if (answer.verb == Verb::Suggest) {
    tries = advised_split(needs_of(step.setting, state, state.active), state.spendable(), answer.advice);
    if (step.setting.options.story) make_challenge(step);
  } else if (answer.verb == Verb::AddTry) {
    tries.push_back({answer.type, answer.value});
  } else if (answer.value > 0) {
    tries[answer.row].markers = answer.value;
  } else {
    drop_try(tries, answer.row);
  }
}

void run_tries(const Step& step) {
  const int row = first_try(step.state, Try::Result::Unrolled);
  if (row == kNone) {
    step.state.stage = Stage::Losses;
    return;
  }
  const Split& tries = step.state.challenge.tries;
  const Try& next = tries[row];
  // Keyed by the type, so that sharing the markers out in another order gains nothing.
  const auto earlier = std::count_if(tries.begin(), &next, [&](const Try& each) { return each.type == next.type; });
  step.ask_die(step.state.active, next.type, static_cast<int>(earlier));
  step.offer_faces(next.markers, 1);
  step.offer_faces(value_of(step, next.type) - next.markers, 0);
}

void take_try(const Step& step, const Answer& answer) {
  Try& rolled = step.state.challenge.tries[first_try(step.state, Try::Result::Unrolled)];
  rolled.result = answer.value == 1 ? Try::Result::Succeeded : Try::Result::Failed;
  step.emit({.kind = answer.value == 1 ? Happening::TrySucceeded : Happening::TryFailed,
             .type = rolled.type,
             .count = rolled.markers,
             .face = answer.face});
}

void run_losses(const Step& step) {
  State& state = step.state;
  Split& tries = state.challenge.tries;
  if (const int failed = first_try(state, Try::Result::Failed); failed != kNone) return drop_try(tries, failed);
  if (tries.empty()) return end_bound(step);
  const auto stands = stands_at_risk(step, tries[0].type);
  // A correction may have removed the last of them since the markers were shared out.
  if (stands.empty()) return drop_try(tries, 0);
  const bool no_choice = stands.size() <= tries_against(tries, tries[0].type) || are_alike(step, stands) ||
                         victory_chance(needs_of(step.setting, state, state.active), tries) == 1;
  step.ask(state.passive());
  for (const StandId id : stands) {
    step.offer({.verb = Verb::Lose, .piece = id});
    if (no_choice) break;
  }
}

void take_loss(const Step& step, const Answer& answer) {
  step.emit({.kind = Happening::Destroyed, .stand = answer.piece, .from = step.state.stands[answer.piece].square});
  step.take_off(answer.piece, Status::Destroyed);
  drop_try(step.state.challenge.tries, 0);
}

}  // namespace

const StageRule kChallengeStage{run_challenge, take_challenge};
const StageRule kTriesStage{run_tries, take_try, "successful tries"};
const StageRule kLossesStage{run_losses, take_loss};

int first_try(const State& state, Try::Result result) {
  return index_where(state.challenge.tries, [result](const Try& each) { return each.result == result; });
}

}  // namespace adjutant::ancients
