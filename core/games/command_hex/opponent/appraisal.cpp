#include "core/games/command_hex/opponent/appraisal.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/field/targets.hpp"
#include "core/games/command_hex/play/combat.hpp"

namespace adjutant::command_hex {
namespace {

constexpr std::uint8_t kFarAway = 99;

/// Steps from the nearest of the open hexes, which it adds to as it goes.
void flood(const Setting& setting, std::vector<Hex>& open, std::vector<std::uint8_t>& steps) {
  steps.assign(setting.board.size(), kFarAway);
  for (const Hex hex : open) steps[hex] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Hex from = open[next];
    for (const Hex hex : setting.board.neighbours(from)) {
      if (hex == kNone || steps[hex] <= steps[from] + 1 || setting.ground(hex).impassable) continue;
      steps[hex] = static_cast<std::uint8_t>(steps[from] + 1);
      open.push_back(hex);
    }
  }
}

std::uint64_t key_of(const Stance& stance) {
  MemoKey key;
  key.add(stance.piece, 9).add(stance.hex, 11).add(stance.blocks, 4).add(stance.square).add(stance.unloaded);
  return key.add(stance.changed).add(stance.moved).add(stance.card, 7).bits();
}

/// It wears off as the battle drags on, so that two careful armies do not stare at each other for ever.
double caution_of(Temper temper, int round) {
  constexpr std::array kByTemper{1.0, kBoldCaution, kWaryCaution, 0.0};
  constexpr double kRoundsToHalve = 40;
  return kSteadyCaution * kByTemper[static_cast<int>(temper)] * kRoundsToHalve / (kRoundsToHalve + round);
}

}  // namespace

Appraisal::Appraisal(const Setting& setting) : setting_(setting), blows_(setting) {
  for (const CardId card : setting.card_ids()) {
    const auto names_it = [&](const Modifier& row) { return row.cards.has(card); };
    card_matters_.push_back(setting.card(card).combat != Combat::Any ||
                            std::ranges::any_of(setting.rules.modifiers, names_it));
  }
  for (const GroundId ground : ids<GroundId>(setting.rules.grounds.size())) {
    double& cover = cover_.emplace_back(setting.rules.grounds[ground].ignores);
    for (const Modifier& row : setting.rules.modifiers) {
      if (row.layer != Layer::Ground || row.combat != Combat::Any) continue;
      if (row.from.has(ground) && row.in.names.empty()) cover += row.dice[0];
      if (row.in.has(ground)) cover -= row.dice[0];
    }
  }
  for (int side = 0; side < kSides; ++side) {
    sources_.clear();
    for (const Hex hex : setting.board.hexes()) {
      if (setting.objective_at(hex, side) != kNone) sources_.push_back(hex);
    }
    flood(setting, sources_, to_objective_[side]);
  }
}

void Appraisal::look(const State& state, int side, Temper temper) {
  state_ = &state;
  side_ = side;
  const auto has_objectives = [&](int army) {
    return std::ranges::contains(setting_.objectives, army, &Objective::side) ||
           std::ranges::contains(setting_.awards, army, &Award::side);
  };
  defends_ = has_objectives(enemy_of(side)) && !has_objectives(side);
  temper_ = temper;
  bled_ = std::min(now().standing()[enemy_of(side)].share(), 1.0);
  caution_ = caution_of(temper, state.turn / setting_.seats());
  blows_.set_weather(state.weather);
  position_ = MemoKey().add(state.turn, 32).add(side, 1).add(static_cast<int>(temper), 2).add(state.weather, 8).bits();
  foes_.clear();
  sources_.clear();
  std::uint64_t sources_hash = 1;
  for (const PieceId piece : state.piece_ids()) {
    if (!state.pieces[piece].in_play()) continue;
    const Stance stance = stance_of(now(), piece);
    position_ = mixed(position_, key_of(stance));
    if (setting_.side(piece) == side || now().occupant(stance.hex) != piece) continue;
    const bool unit = !setting_.is_leader(piece);
    if (unit) sources_.push_back(stance.hex);
    if (unit) sources_hash = mixed(sources_hash, stance.hex);
    if (now().on_border(piece)) continue;
    foes_.push_back({stance, unit ? type_of(stance).range : 0,
                     unit ? 1 + (stance.square ? 0 : type_of(stance).move_and_battle) : 0});
    foes_.back().stance.moved = false;
    foes_.back().engaged = unit && now().touches_enemy_unit(piece);
    foes_.back().within_reach = count_near(stance.hex);
  }
  for (const Engagement& melee : state.engagements) {
    const MemoKey key = MemoKey().add(melee.units[0], 9).add(melee.units[1], 9);
    position_ = mixed(position_, MemoKey(key).add(melee.hexes[0], 11).add(melee.hexes[1], 11).bits());
  }
  if (sources_hash != sources_hash_) flood(setting_, sources_, to_enemy_);
  sources_hash_ = sources_hash;
}

const UnitType& Appraisal::type_of(const Stance& stance) const {
  const UnitType& first = setting_.rules.units[setting_.roster[stance.piece].type];
  return stance.changed ? setting_.rules.units[first.changed] : first;
}

Stance Appraisal::stance(const Situation& now, PieceId piece) const {
  Stance stance = stance_of(now, piece);
  const CardId card = card_for(now, piece);
  if (card != kNone && card_matters_[card]) stance.card = card;
  return stance;
}

Stance Appraisal::moved_to(Stance stance, Hex hex) const {
  stance.moved = stance.moved || hex != stance.hex;
  stance.hex = hex;
  stance.ground = now().tile(hex).ground;
  return stance;
}

int Appraisal::count_supporters(const Stance& stance) const {
  return static_cast<int>(std::ranges::count_if(setting_.board.neighbours(stance.hex), [&](Hex hex) {
    const PieceId other = hex == kNone ? PieceId{kNone} : state_->unit_at[hex];
    return other != kNone && other != stance.piece && setting_.side(other) == setting_.side(stance.piece);
  }));
}

bool Appraisal::is_steady(const Stance& stance) const {
  return type_of(stance).ignores > 0 || now().is_led(stance.piece) ||
         count_supporters(stance) >= setting_.rules.switches.supporters;
}

double Appraisal::harm_to(const Stance& target, const Harm& harm) const {
  if (temper_ == Temper::Reckless || setting_.is_leader(target.piece)) return harm.worth;
  const int room =
      target.square ? 0 : std::abs(setting_.board.row(target.hex) - setting_.baseline(setting_.side(target.piece)));
  const int short_by = type_of(target).hexes_for(1) - room;
  const double blocked = short_by > 0 && !is_steady(target)
                             ? unit_worth(target.blocks) - unit_worth(std::max(target.blocks - short_by, 0))
                             : 0;
  return harm.worth * (now().is_led(target.piece) ? 1 + kLeaderAtRisk : 1) + kBlockedRetreat * harm.flagged * blocked;
}

int Appraisal::count_near(Hex hex) const {
  return now().count_pieces([&](PieceId unit) {
    return setting_.side(unit) == side_ && now().is_unit(unit) &&
           setting_.board.distance(now().hex(unit), hex) <= Foe::kNear;
  });
}

int Appraisal::count_bearing_on(const Stance& target, PieceId besides) const {
  constexpr int kMostCounted = 3;
  const auto foe = std::ranges::find(foes_, target.piece, [](const Foe& one) { return one.stance.piece; });
  if (foe == foes_.end()) return 0;
  return std::min(foe->others_than(setting_.board.distance(now().hex(besides), target.hex)), kMostCounted);
}

double Appraisal::exchange(const Stance& attacker, const Stance& target) {
  const int range = setting_.board.distance(attacker.hex, target.hex);
  const bool continuing = range == 1 && !attacker.moved && !state_->engagements.empty() &&
                          measure(now(), {Fact::Kind::Continuing, attacker.piece, target.piece}) != 0;
  const Harm harm = blows_.attack(attacker, target, range, continuing);
  if (harm.dice == 0) return -1;
  double worth = harm_to(target, harm);
  if (temper_ != Temper::Reckless && !setting_.is_leader(target.piece)) {
    // Harm that friends can add to is the more likely to end in a banner.
    worth *= 1 + kEachFriendBearing * count_bearing_on(target, attacker.piece);
    worth += kDrivingBack * harm.flagged;
    if (range == 1 && now().is(attacker.piece, Trait::Mounted))
      worth = could_form_square(now(), target.piece) ? worth * (1 - kSquareLikelihood)
                                                     : worth + kBreakthrough * (1 - harm.stands);
  }
  // Driving it off takes a banner away.
  const double held = setting_.objective_at(target.hex, enemy_of(side_)) != kNone ? 1 : at_stake(target.piece);
  worth += kEvicting * held * (1 - harm.stands);
  if (range > 1 || setting_.is_leader(target.piece) || temper_ == Temper::Reckless) return worth;
  // A square rolls first. Otherwise some flags are ignored, and some hits weaken the reply.
  const double replies =
      target.square ? 1 : (harm.stands + (is_steady(target) ? kSteadyReply * harm.flagged : 0)) * kWeakenedReply;
  return worth - replies * harm_to(attacker, blows_.battle_back(target, attacker, continuing));
}

double Appraisal::threat(const Foe& foe, const Stance& stance, int distance) {
  double worst = 0;
  if (distance > 1 && distance <= foe.range && !foe.engaged)
    worst = harm_to(stance, blows_.attack(foe.stance, stance, distance)) * (distance > 2 ? kLongFire : 1);
  // It may step up and fire.
  if (distance == foe.range + 1 && foe.range > 1 && foe.charge > 1 && !foe.engaged) {
    Stance stepped = foe.stance;
    stepped.moved = true;
    worst = kSteppingFire * harm_to(stance, blows_.attack(stepped, stance, foe.range));
  }
  if (distance > foe.charge) return worst;
  Stance charging = foe.stance;
  if (distance > 1) {
    charging.moved = true;
    charging.ground = setting_.rules.clear;
  }
  const Harm harm = blows_.attack(charging, stance, 1);
  const double melee = harm_to(stance, harm) - kDeterrence * harm.stands * blows_.battle_back(stance, charging).worth;
  return std::max(worst, distance > 1 ? melee * kChargeLikelihood : melee);
}

void Appraisal::find_attack(const Stance& stance, const Foe& foe, int distance, Post& post) {
  const double worth = exchange(stance, foe.stance);
  if (worth <= post.attack) return;
  if (distance > 1 &&
      (now().next_to_enemy_unit(stance.hex, side_) ||
       (!type_of(stance).rockets && !sight(now(), stance.piece, foe.stance.hex, Shot::Alone, stance.hex).clear)))
    return;
  post.attack = worth;
  post.target = foe.stance.piece;
}

double Appraisal::pull_to_fight(const Stance& stance, bool spent) const {
  constexpr int kNear = 3;
  const UnitType& type = type_of(stance);
  const Arm& arm = setting_.rules.arms[type.arm];
  const int gap = std::max(to_enemy_[stance.hex] - (arm.is(Trait::Guns) ? std::max(type.range - 1, 1) : 1), 0);
  const int near = std::min(gap, kNear);
  if (temper_ == Temper::Reckless) return kEachHexIfReckless * (gap + near);
  if (spent) return -kEachHexOutOfHarm * (gap + near);
  const double eagerness = arm.is(Trait::Mounted) ? kHorsePull : (arm.is(Trait::Guns) ? kGunsPull : 1);
  // The reserves are wanted more as the front wears away. A defender lets the enemy cover the last of the way.
  const double to_front = kEachHexAway * near * (defends_ ? kDefendersPull : 1) * eagerness;
  return to_front + kEachHexInReserve * (gap - near) * (1 + bled_);
}

double Appraisal::place_worth(const Stance& stance) const {
  const bool spent = temper_ != Temper::Reckless && 3 * stance.blocks <= setting_.roster[stance.piece].strength;
  double worth = -pull_to_fight(stance, spent);
  if (temper_ == Temper::Reckless) return worth;
  if (setting_.objective_at(stance.hex, side_) != kNone) worth += kOnObjective;
  if (setting_.objective_at(stance.hex, enemy_of(side_)) != kNone) worth += kOnEnemyObjective;
  if (!spent) worth -= kEachHexFromObjective * std::min<int>(to_objective_[side_][stance.hex], 6);
  worth +=
      kEachAwarded * setting_.awards.lure(state_->awards, side_, stance.piece, now().hex(stance.piece), stance.hex);
  worth += kEachSupporter * std::min(count_supporters(stance), setting_.rules.switches.supporters);
  if (!now().is(stance.piece, Trait::Mounted) && to_enemy_[stance.hex] <= 4)
    worth += kEachDieOfCover * cover_[stance.ground];
  // With its back to the edge, every flag costs a block.
  if (setting_.board.row(stance.hex) == setting_.baseline(side_) && to_enemy_[stance.hex] <= 2) worth -= kBackToTheEdge;
  return worth;
}

double Appraisal::leader_worth(const Stance& stance) const {
  const PieceId unit = state_->unit_at[stance.hex];
  const int gap = to_enemy_[stance.hex];
  if (!setting_.serves(stance.piece, unit))
    return gap <= 3 ? -kLeaderAlone - 0.35 + 0.08 * gap : -kLeaderAlone - kEachHexOfLeader * gap;
  const int blocks = state_->pieces[unit].blocks;
  return 0.01 * blocks - kEachHexOfLedUnit * gap - (blocks == 1 && gap <= 3 ? kLeaderWithLastBlock : 0);
}

void Appraisal::weigh_danger(const Stance& stance, Post& post) {
  double all = 0;
  for (const Foe& foe : foes_) {
    const int distance = setting_.board.distance(stance.hex, foe.stance.hex);
    if (distance > std::max(foe.range + 1, foe.charge)) continue;
    // A foe attacks once, and may have others to choose from.
    const int others = foe.others_than(setting_.board.distance(now().hex(stance.piece), foe.stance.hex));
    double one = threat(foe, stance, distance) / (1 + kSharedThreat * others);
    if (foe.stance.piece == post.target) one *= blows_.attack(stance, foe.stance, distance).stands;
    all += one;
  }
  // The enemy picks on the weak, where a banner is to be had.
  post.danger = std::min(all, unit_worth(stance.blocks)) * (1 + kFrailty / (stance.blocks * stance.blocks));
  if (now().is(stance.piece, Trait::Guns)) post.danger *= kDangerToGuns;
}

void Appraisal::weigh_next_turn(Stance stance, Post& post) {
  stance.moved = false;
  stance.card = kNone;
  Post next;
  for (const Foe& foe : foes_) {
    const int distance = setting_.board.distance(stance.hex, foe.stance.hex);
    if (distance <= type_of(stance).range) find_attack(stance, foe, distance, next);
  }
  post.place += (now().is(stance.piece, Trait::Guns) ? kNextFireOfGuns : kNextAttack) * next.attack;
}

Post Appraisal::post(const Stance& stance, Reach reach) {
  if (setting_.is_leader(stance.piece)) return {.place = leader_worth(stance), .worth = leader_worth(stance)};
  return posts_.get(mixed(position_, key_of(stance) * 3 + static_cast<unsigned>(reach)), [&] {
    Post post{.place = place_worth(stance)};
    const int range = reach == Reach::Any ? type_of(stance).range : static_cast<int>(reach == Reach::Melee);
    if (setting_.board.on_border(stance.hex)) return Post{.place = post.place, .worth = post.place - 0.02};
    for (const Foe& foe : foes_) {
      const int distance = setting_.board.distance(stance.hex, foe.stance.hex);
      if (distance <= range) find_attack(stance, foe, distance, post);
    }
    if (temper_ != Temper::Reckless) {
      weigh_danger(stance, post);
      weigh_next_turn(stance, post);
    }
    const bool fires = post.target != kNone && setting_.board.distance(stance.hex, now().hex(post.target)) > 1;
    post.worth =
        post.attack * (fires && temper_ != Temper::Reckless ? kFirePreferred : 1) - caution_ * post.danger + post.place;
    return post;
  });
}

double Appraisal::at_stake(PieceId unit) const {
  const Hex hex = now().hex(unit);
  const auto is_there = [&](const Award& award) { return award.kind == ObjectiveKind::Hold && award.covers(hex); };
  if (now().piece(unit).objective != kNone) return 1;
  return std::ranges::any_of(setting_.awards, is_there)
             ? setting_.awards.lure(state_->awards, setting_.side(unit), unit, hex, hex)
             : 0;
}

double Appraisal::exit_worth(int award) const {
  const Award& exit = setting_.awards[award];
  return state_->awards[award].earned[side_] < exit.most_times() ? std::max(exit.points, 1) : -1;
}

double Appraisal::best_post(const Stance& stance, bool led, const Allowance& allowed) {
  double best = post(stance, Reach::Any).worth;
  for (const Destination& end : destinations(now(), stance.piece, led, allowed)) {
    const Reach reach = end.steps <= allowed.move_and_battle ? Reach::Any : Reach::None;
    best = std::max(best, post(moved_to(stance, end.hex), reach).worth);
  }
  if (setting_.awards.empty()) return best;
  for (const std::int8_t exit : exits_within(now(), stance.piece, led, allowed))
    best = std::max(best, post(stance, Reach::None).worth + exit_worth(exit));
  return best;
}

double Appraisal::gain(const Situation& ordered, PieceId piece, int play) {
  const bool led = ordered.is_led(piece);
  const Play* by = play == kNone || play == kExtraOrder ? nullptr : &ordered.state.plays[play];
  const CardId card = by == nullptr || by->plain ? CardId{kNone} : by->card;
  Stance stance = stance_of(now(), piece);
  if (card != kNone && card_matters_[card]) stance.card = card;
  const Allowance allowed = allowance_under(ordered, card, piece, led);
  const MemoKey way = MemoKey().add(allowed.move, 5).add(allowed.move_and_battle, 5).add(allowed.skirmish);
  return gains_.get(mixed(mixed(position_, key_of(stance)), way.bits()),
                    [&] { return best_post(stance, led, allowed) - post(stance, Reach::None).worth; });
}

}  // namespace adjutant::command_hex
