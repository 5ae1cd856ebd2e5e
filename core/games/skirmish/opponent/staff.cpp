#include "core/games/skirmish/opponent/staff.hpp"

#include "core/games/skirmish/field/reach.hpp"
#include "core/opponent/officer.hpp"

namespace adjutant::skirmish {
namespace {

/// A move that gains less than this is not made.
constexpr double kLeastGain = 0.005;

int groups_in(const State& state) {
  return static_cast<int>(std::ranges::count_if(state.groups, [](const Group& group) { return group.men > 0; }));
}

}  // namespace

/// A crowd is split only to go faster. Those who stay behind will do as well, so it counts for all of them.
double Staff::split_worth(const Situation& now, Party party) {
  const Party all = now.movers(party.group);
  const Aim aim = appraisal_.bearings().of(now, all);
  if (party.men != setting_.rules.crowd - 1 || now.pace(party) <= now.pace(all) || aim == Aim::Deliver ||
      aim == Aim::Escort)
    return kUnthinkable;
  const Survey survey(now);
  const Reach reach(survey, party);
  const double stay = appraisal_.post(party, aim, now.group(party.group).cell).worth;
  double best = 0;
  for (const Cell cell : reach.cells()) {
    if (survey.at(cell) == kNone) best = std::max(best, appraisal_.post(party, aim, cell).worth - stay);
  }
  return best * all.men / party.men - kSplitCost;
}

void Staff::rate(const State& state, const Question& question, Temper temper) {
  const Situation now{setting_, state};
  appraisal_.look(state, question.seat, temper);
  Party party;
  Aim aim = Aim::Enemy;
  double stay = 0;
  ratings_.rate(question, [&](const Answer& answer) -> double {
    switch (answer.verb) {
      case Verb::Done:
      case Verb::Stay:
        return kLeastGain;
      case Verb::Fire: {
        const Group& target = now.group(answer.target);
        const double kills = appraisal_.volley(now.whole(answer.piece), now.group(answer.piece).cell,
                                               now.whole(answer.target), target.cell);
        return 2 * kLeastGain + kills * (target.routed ? 0.6 : 1);
      }
      case Verb::Split:
        return temper == Temper::Reckless ? kUnthinkable : split_worth(now, {answer.piece, answer.men});
      case Verb::Move:
      case Verb::Attack:
        break;
      default:
        return kUnthinkable;
    }
    if (answer.piece != party.group) {
      party = now.moving(answer.piece);
      aim = appraisal_.bearings().of(now, party);
      stay = appraisal_.post(party, aim, now.group(party.group).cell).worth;
    }
    double worth = appraisal_.post(party, aim, answer.cell).worth - stay - (answer.crosses ? 0.06 * party.men : 0);
    if (answer.verb == Verb::Attack) return worth + appraisal_.assault(party, answer.target);
    // Joining others would slow both.
    if (now.group_at(answer.cell) != kNone) worth -= kJoinCost;
    return worth;
  });
}

int Staff::greedy(const State& state, const Question& question, Generator& generator) {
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
               .answers = 24'000,
               .option_cost = std::clamp(40 * groups_in(state), 240, 600),
               .margin = 0.3};
  if (question.topic == Topic::Fire) return;
  constexpr double kMostBehind = 1.5;
  const auto by_mover = [&](int option) { return question.options[option].piece == question.options[usual].piece; };
  const auto with = [&](Verb verb) { return [&, verb](int option) { return question.options[option].verb == verb; }; };
  ratings_.list_best(shortlist, 3, kMostBehind, style, by_mover);
  ratings_.list_best(shortlist, 1, kMostBehind, style, std::not_fn(by_mover));
  for (const Verb verb : {Verb::Attack, Verb::Split, Verb::Done})
    ratings_.list_best(shortlist, 1, 2 * kMostBehind, style, with(verb));
  for (const Temper temper : {Temper::Steady, Temper::Bold, Temper::Wary, Temper::Hasty}) {
    if (static_cast<int>(temper) != style)
      shortlist.plans.push_back(
          {colonel(state, question, static_cast<int>(temper), generator), static_cast<int>(temper)});
  }
}

bool Staff::far_enough(const State& start, const State& state, int /*seat*/) {
  // Goals are won at the end, so a short look ahead misleads.
  // But among many groups a long one leaves no time to compare plans.
  constexpr int kTurnsAhead = 8;
  constexpr int kGroupsAhead = 96;
  return state.turn > start.turn + std::min(kTurnsAhead, kGroupsAhead / std::max(groups_in(start), 1) - 1);
}

double Staff::progress(const Situation& now, int side) {
  appraisal_.look(now.state, side, Temper::Steady);
  constexpr double kHomeSafe = 1.4;
  double worth = kHomeSafe * now.state.home[side];
  for (const GroupId id : now.groups_of(side)) {
    const Party party = now.whole(id);
    const Aim aim = appraisal_.bearings().of(now, party);
    worth += party.men * (now.group(id).routed ? 0.5 : 1) + appraisal_.post(party, aim, now.group(id).cell).worth;
    // The way that is left must never make men seem better dead.
    if (aim != Aim::Enemy) worth += 0.5 * party.men;
    if (aim == Aim::Deliver) worth += 8;
  }
  return worth;
}

double Staff::prospects(const State& state, int seat) {
  const Situation now{setting_, state};
  const double lead = progress(now, seat) - progress(now, 1 - seat);
  if (state.winner == kNone) return lead;
  return lead + (state.winner == seat ? 1 : -1) * kVictory;
}

std::unique_ptr<Mind<Skirmish>> Skirmish::mind(const Setting& setting, Player player, int effort) {
  return std::make_unique<Officer<Skirmish, Staff>>(setting, player, effort);
}

}  // namespace adjutant::skirmish
