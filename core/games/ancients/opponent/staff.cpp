#include "core/games/ancients/opponent/staff.hpp"

#include "core/games/ancients/field/advice.hpp"
#include "core/opponent/officer.hpp"

namespace adjutant::ancients {
namespace {

/// A move that gains less than this is not made.
constexpr double kLeastGain = 0.002;

/// The markers that a side still lacks for a certain win.
int markers_short(const Setting& setting, const State& state, int side) {
  return markers_in(certain_win(needs_of(setting, state, side))) - state.sides[enemy_of(side)].markers;
}

/// A side's share of the log of its odds on victory.
double log_odds(const Setting& setting, const State& state, int side) {
  double odds = -kRootOfMarkersShort * std::sqrt(std::max(markers_short(setting, state, side), 0) + 1);
  const bool camp_lost = camp_holder(setting, state, side) != kNone;
  int standing = 0;
  for (const StandId id : setting.armies[side].stands) {
    const Status status = state.stands[id].status;
    if (status == Status::Disordered) {
      odds -= (camp_lost ? kCannotRally : 0) + (setting.type(id).general ? kGeneralDisordered : 0);
    } else if (status != Status::Destroyed) {
      ++standing;
      odds += kEachPointAboveFour * (setting.type(id).value - 4);
    }
  }
  return odds + kRootOfStandsStanding * std::sqrt(standing);
}

/// The next answer in filling in the form. A player who asks for a hint may have begun it otherwise.
Answer step_towards(const Split& plan, const Split& tries) {
  for (const std::int8_t row : ids<std::int8_t>(tries.size())) {
    if (row >= plan.size() || tries[row] != plan[row]) return {.verb = Verb::Share, .row = row, .value = 0};
  }
  if (tries.size() == plan.size()) return {.verb = plan.empty() ? Verb::Done : Verb::Challenge};
  return {.verb = Verb::AddTry, .type = plan[tries.size()].type, .value = plan[tries.size()].markers};
}

}  // namespace

double Staff::gamble(const State& state, int side, int markers) {
  const Needs needs = needs_of(setting_, state, side);
  std::uint64_t key = MemoKey().add(side, 1).add(markers, 12).add(needs.others, 5).bits();
  for (const EnemyKind& kind : needs.kinds) key = mixed(key, MemoKey().add(kind.left, 6).add(kind.needed, 6).bits());
  return gambles_.get(key, [&] { return victory_chance(needs, best_split(needs, markers)); });
}

void Staff::rate_challenge(const State& state, const Question& question, Temper temper) {
  const int side = state.active;
  const int box = state.spendable();
  const Needs needs = needs_of(setting_, state, side);
  const bool has_sure_kill = !sure_kills(needs, box).empty();
  // Markers that fail are gone, so it gambles only on a good chance, or when it may not get another.
  const bool last_chance =
      (state.turn + kSides > setting_.dusk_turn()) || markers_short(setting_, state, state.passive()) <= 1;
  const double least = temper == Temper::Reckless || last_chance ? kLastGamble : kFairGamble;
  const bool could_win = box >= needs.count();
  const bool gambles = could_win && gamble(state, side, box) >= least;
  // In story mode the suggestions are all that is on offer.
  const bool by_hand = !gambles && temper != Temper::Reckless && !setting_.options.story;
  const Answer step = by_hand ? step_towards(planned_kills(setting_, state, needs), state.challenge.tries) : Answer{};
  const bool best = could_win ? gambles : has_sure_kill;
  ratings_.rate(question, [&](const Answer& answer) -> double {
    if (state.challenge.follows != Advice::None) return answer.verb == Verb::Challenge ? 1 : kUnthinkable;
    if (by_hand && answer == step) return 0.3;
    if (by_hand && !state.challenge.tries.empty()) return kUnthinkable;
    if (answer.verb == Verb::Suggest) return answer.advice == Advice::SureKills ? 0.1 : (best ? 0.2 : -0.1);
    return answer.verb == Verb::Done ? 0 : kUnthinkable;
  });
}

void Staff::rate_moves(const State& state, const Question& question, Temper temper) {
  Appraisal appraisal(setting_, state, prospects_, temper);
  // While the armies are far apart, the line goes forward as one.
  const Army& army = setting_.armies[question.seat];
  const bool marching = std::ranges::all_of(army.stands, [&](StandId id) {
    const Stand& stand = state.stands[id];
    return !stand.on_field() ||
           (appraisal.distance_to_enemy(question.seat, stand.square) > 2 * stand.points + 1 &&
            std::abs(setting_.board.row(stand.square) - army.baseline) < setting_.board.rows() / 3);
  });
  StandId mover = kNone;
  double stay = 0;
  ratings_.rate(question, [&](const Answer& answer) {
    if (answer.verb == Verb::Done) return kLeastGain;
    if (answer.verb == Verb::Advance) return marching ? answer.value : kUnthinkable;
    const Stand& stand = state.stands[answer.piece];
    if (answer.piece != mover) stay = appraisal.post(answer.piece, stand.square, stand.facing, stand.points).worth;
    mover = answer.piece;
    const double there = appraisal.post(mover, answer.square, answer.facing, stand.points - answer.value).worth;
    return there - stay - kLeastGain / kMaxMove * answer.value;
  });
}

void Staff::rate(const State& state, const Question& question, Temper temper) {
  if (question.topic == Stage::Move || question.topic == Stage::React) return rate_moves(state, question, temper);
  if (question.topic == Stage::Challenge) return rate_challenge(state, question, temper);
  Appraisal appraisal(setting_, state, prospects_, temper);
  ratings_.rate(question, [&](const Answer& answer) -> double {
    switch (answer.verb) {
      case Verb::Attack:
        return appraisal.attack(answer.piece, answer.target);
      case Verb::Place:
        return appraisal.post(answer.piece, answer.square, setting_.armies[question.seat].forward, 1).worth;
      case Verb::PlaceAll:
        return kUnthinkable;
      case Verb::Lose: {
        const Stand& stand = state.stands[answer.piece];
        if (!stand.on_field()) return stand.status == Status::Disordered ? 2 : 1;
        if (!state.on_map) return state.sides[state.active].camp_holder == answer.piece ? -1 : 0;
        return 0.01 * appraisal.distance_to_enemy(question.seat, stand.square) -
               (stand.square == setting_.camp(state.active) ? 1 : 0);
      }
      default:
        return 0;
    }
  });
}

int Staff::greedy(const State& state, const Question& question, Generator& generator) {
  if (question.topic == Stage::React) return static_cast<int>(question.options.size()) - 1;
  return colonel(state, question, static_cast<int>(Temper::Reckless), generator);
}

int Staff::colonel(const State& state, const Question& question, int style, Generator& /*generator*/) {
  rate(state, question, static_cast<Temper>(style));
  return ratings_.best();
}

void Staff::shortlist(const State& state, const Question& question, int style, Generator& generator,
                      Shortlist& shortlist) {
  const int usual = colonel(state, question, style, generator);
  shortlist = {.plans = {{usual, style}},
               .answers = 170'000 / std::max(state.stands.size(), 14),
               .option_cost = 100 + state.stands.size() * state.stands.size() * 5 / 4,
               .margin = 0.05};
  constexpr double kMostBehind = 0.6;
  if (question.topic != Stage::Move && question.topic != Stage::React)
    return ratings_.list_best(shortlist, 2, kMostBehind, style);
  if (question.options[usual].verb == Verb::Advance) return;
  const auto by_mover = [&](int option) {
    return question.options[option].verb != Verb::Done &&
           question.options[option].piece == question.options[usual].piece;
  };
  ratings_.list_best(shortlist, 3, kMostBehind, style, by_mover);
  ratings_.list_best(shortlist, 1, kMostBehind, style, std::not_fn(by_mover));
  ratings_.list_best(shortlist, 1, 3 * kMostBehind, style,
                     [&](int option) { return question.options[option].verb == Verb::Done; });
  if (question.topic == Stage::React) return;
  for (const Temper temper : {Temper::Steady, Temper::Bold, Temper::Wary}) {
    if (static_cast<int>(temper) != style)
      shortlist.plans.push_back(
          {colonel(state, question, static_cast<int>(temper), generator), static_cast<int>(temper)});
  }
}

bool Staff::far_enough(const State& start, const State& state, int seat) {
  constexpr int kBoundsAhead = 2;
  return state.active == seat && state.turn > start.turn + kBoundsAhead;
}

double Staff::prospects(const State& state, int seat) const {
  constexpr double kVictory = 6;
  if (state.over()) return state.winner == kNone ? 0 : (state.winner == seat ? kVictory : -kVictory);
  const double half = (log_odds(setting_, state, seat) - log_odds(setting_, state, enemy_of(seat))) / 2;
  // Close to the chance of victory. Unlike exp, a square root is the same on every machine.
  return kVictory * half / std::sqrt(1 + half * half);
}

std::unique_ptr<Mind<Ancients>> Ancients::mind(const Setting& setting, Player player, int effort) {
  return std::make_unique<Officer<Ancients, Staff>>(setting, player, effort);
}

}  // namespace adjutant::ancients
