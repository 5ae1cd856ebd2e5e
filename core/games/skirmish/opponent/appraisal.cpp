#include "core/games/skirmish/opponent/appraisal.hpp"

#include "core/games/skirmish/field/throws.hpp"

namespace adjutant::skirmish {
namespace {

int armour_of(const Situation& now, GroupId id) {
  return static_cast<int>(&now.armour(id) - now.rules().armours.data());
}

}  // namespace

void Appraisal::look(const State& state, int side, Temper temper) {
  state_ = &state;
  side_ = side;
  temper_ = temper;
  survey_.emplace(now());
  foes_.clear();
  occupied_ = 1;
  for (const GroupId id : now().slots()) {
    if (now().group(id).men > 0) occupied_ = mixed(occupied_, now().group(id).cell);
    if (now().fights_for(id, 1 - side)) foes_.push_back(id);
  }
}

bool Appraisal::sees(Cell from, Cell to) {
  return sights_.get(mixed(occupied_, MemoKey().add(from, 10).add(to, 10).bits()),
                     [&] { return survey_->blockers(from, to).empty(); });
}

double Appraisal::volley(Party firers, Cell from, Party target, Cell at) {
  const bool from_cover = setting_.ground(from).cover;
  const bool in_cover = setting_.ground(at).cover;
  const int side = now().side(firers.group);
  MemoKey key;
  key.add(false)
      .add(firers.men, 6)
      .add(target.men, 6)
      .add(armour_of(now(), target.group), 8)
      .add(from_cover)
      .add(in_cover);
  return fights_.get(key.add(side, 1).add(state_->weather, 8).bits(), [&] {
    const Modifiers modifiers{.weather_dice = small(dice_added(firers.men, now().weather().fire)),
                              .handicap = small(handicap_of(setting_.rules, setting_.options, side))};
    const Marks save = save_marks(setting_.rules, now().armour(target.group), in_cover);
    double hits = 0;
    fire_throw(setting_.rules, firers.men, from_cover, modifiers)
        .for_each_outcome(
            [&](const Tally& tally, double chance) { hits += chance * saves_due(tally.result(), target.men); });
    return hits * faces_with(save, Mark::First) / kFaces;
  });
}

double Appraisal::melee(Party attackers, GroupId target) {
  const Party defenders = now().whole(target);
  const bool flank = setting_.rules.switches.flank && now().outflanks(attackers.group, target);
  MemoKey key;
  key.add(true).add(attackers.men, 6).add(defenders.men, 6).add(armour_of(now(), attackers.group), 8);
  return fights_.get(key.add(armour_of(now(), target), 8).add(flank).add(side_, 1).bits(), [&] {
    double lead = 0;
    melee_throw(setting_.rules, {attackers.men, defenders.men}, {&now().armour(attackers.group), &now().armour(target)},
                flank, {.handicap = small(handicap_of(setting_.rules, setting_.options, side_))})
        .for_each_outcome([&](const Tally& lost, double chance) {
          lead += chance * (lost.men_lost(kDefenders) - lost.men_lost(kAttackers));
        });
    return lead;
  });
}

double Appraisal::assault(Party attackers, GroupId target) {
  if (temper_ == Temper::Reckless) return attackers.men;
  const Group& enemy = now().group(target);
  double worth = melee(attackers, target);
  // Either side is as likely to give way, whatever its size, so the smaller has less to lose.
  if (setting_.rules.switches.morale) worth += kRoutEachMan * ((enemy.routed ? 0 : enemy.men) - attackers.men);
  const int prize = bearings_.charge_sought(now(), side_);
  if (prize != kNone && state_->charges[prize].cell == enemy.cell) worth += kAttackingTheCharge;
  if (prize != kNone && now().carries(attackers, prize)) worth -= 1;
  const bool in_fort = std::ranges::any_of(ids<int>(kSides), [&](int side) {
    return setting_.side(side).goal == Goal::Hold && setting_.objectives.covers(enemy.cell, side);
  });
  // Men who fall back or run lose the time that they need.
  if (setting_.forces[1 - side_].needed_home > 0 && !enemy.routed) worth += kDelayEachMan * enemy.men;
  if (in_fort) worth += kAttackingTheFort;
  if (!setting_.awards.empty()) worth += setting_.awards.bounty(now().member_of(target), 1 - side_);
  constexpr std::array kZeal{kSteadyZeal, 0.5, -0.4, -0.2};
  return worth + kZeal[static_cast<int>(temper_)];
}

int Appraisal::detour(Cell cell) {
  if (setting_.forces[1 - side_].needed_home == 0) return 0;
  const auto way_home = [&](Cell from) { return bearings_.way(now(), 1 - side_, Aim::Home, from); };
  int least = kMaxCells;
  for (const GroupId id : foes_) {
    const Cell from = now().group(id).cell;
    if (!now().group(id).routed)
      least = std::min(least, bearings_.way_between(cell, from) + way_home(cell) - way_home(from));
  }
  return least == kMaxCells ? 0 : least;
}

double Appraisal::aim_worth(Party party, Aim aim, Cell cell, int gap) {
  // Those who win by waiting let the enemy come to them. The others grow restless.
  const double restless = setting_.side(side_).until > 0 ? 0 : 0.03 + 0.003 * state_->turn;
  if (temper_ == Temper::Reckless) return -0.1 * gap * party.men;
  if (aim == Aim::Enemy) return -(restless * gap + kOffEnemysRoad * detour(cell)) * party.men;
  const int way = bearings_.way(now(), side_, aim, cell);
  const double haste = temper_ == Temper::Hasty ? 2.5 : (temper_ == Temper::Wary ? 0.6 : 1);
  switch (aim) {
    case Aim::Home:
      return party.men * haste * ((way == 0 ? kArrivingEachMan : 0) - kToHome * way);
    case Aim::Deliver:
      return haste * ((way == 0 ? 20 : 0) - kEachStepOfCharge * way);
    case Aim::Fetch:
      return haste * ((way == 0 ? 3 : 0) - kToCharge * way * party.men);
    case Aim::Escort:
      // Whoever guards a charge that is the enemy's to deliver stays with it.
      return (cell == state_->charges[bearings_.charge_sought(now(), side_)].cell &&
                      now().group(party.group).cell == cell
                  ? 3
                  : 0) -
             kToEscort * way * party.men;
    default:
      return party.men * haste * ((way == 0 ? 0.1 : 0) - kToFort * way);
  }
}

Post Appraisal::post(Party party, Aim aim, Cell cell) {
  Post post;
  const int range = now().range(party.group);
  int gap = kMaxCells;
  for (const GroupId id : foes_) {
    const Group& foe = now().group(id);
    const int distance = setting_.board.distance(cell, foe.cell);
    if (aim == Aim::Enemy || temper_ == Temper::Reckless) gap = std::min(gap, bearings_.way_between(cell, foe.cell));
    const int their_range = foe.routed ? 0 : now().range(id);
    if (distance > std::max(range, their_range) || !sees(cell, foe.cell)) continue;
    if (distance <= their_range) post.danger += volley(now().whole(id), foe.cell, party, cell);
    const double fire = distance <= range ? volley(party, cell, now().whole(id), foe.cell) : 0;
    if (fire <= post.fire) continue;
    post.fire = fire;
    post.target = id;
  }
  if (aim == Aim::Home && setting_.is_home(side_, cell)) post = {};
  post.worth = aim_worth(party, aim, cell, gap);
  if (temper_ == Temper::Reckless) return post;
  if (!setting_.awards.empty())
    post.worth += kEachPointAwarded * setting_.awards.lure(state_->awards, side_, now().member_of(party.group),
                                                           now().group(party.group).cell, cell);
  const double caution = kSteadyCaution * (temper_ == Temper::Wary ? 2 : 1) * 20 / (20 + state_->turn);
  post.worth += kShareOfVolley * post.fire - caution * post.danger +
                (setting_.ground(cell).cover ? kCoverEachMan * party.men : 0);
  return post;
}

}  // namespace adjutant::skirmish
