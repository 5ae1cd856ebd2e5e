#include "core/games/command_hex/opponent/appraisal.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/field/targets.hpp"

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
  constexpr std::array kByTemper{kSteadyCaution, kBoldCaution, kWaryCaution, 0.0};
  constexpr double kRoundsToHalve = 40;
  return kByTemper[static_cast<int>(temper)] * kRoundsToHalve / (kRoundsToHalve + round);
}

}  // namespace

Appraisal::Appraisal(const Setting& setting) : setting_(setting), blows_(setting) {
  for (const CardId card : setting.card_ids()) {
    const auto names_it = [&](const Modifier& row) { return row.cards.has(card); };
    card_matters_.push_back(setting.card(card).combat != Combat::Any ||
                            std::ranges::any_of(setting.rules.modifiers, names_it));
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
    return std::ranges::contains(setting_.objectives, army, &Objective::side);
  };
  defends_ = has_objectives(enemy_of(side)) && !has_objectives(side);
  temper_ = temper;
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
  stance.ground = setting_.tiles[hex].ground;
  return stance;
}

double Appraisal::exchange(const Stance& attacker, const Stance& target) {
  const int range = setting_.board.distance(attacker.hex, target.hex);
  const bool continuing = range == 1 && !attacker.moved && !state_->engagements.empty() &&
                          measure(now(), {Fact::Kind::Continuing, attacker.piece, target.piece}) != 0;
  const Harm harm = blows_.attack(attacker, target, range, continuing);
  if (harm.dice == 0) return -1;
  double worth = harm.worth;
  // Driving it off takes a banner away.
  if (setting_.objective_at(target.hex, enemy_of(side_)) != kNone) worth += kEvicting * (1 - harm.stands);
  if (range > 1 || setting_.is_leader(target.piece) || temper_ == Temper::Reckless) return worth;
  // A square rolls first. Otherwise some flags are ignored, and some hits weaken the reply.
  const double replies = target.square ? 1 : harm.stands * kWeakenedReply;
  return worth - replies * blows_.battle_back(target, attacker, continuing).worth;
}

double Appraisal::threat(const Foe& foe, const Stance& stance, int distance) {
  double worst = 0;
  if (distance > 1 && distance <= foe.range) worst = blows_.attack(foe.stance, stance, distance).worth;
  if (distance > foe.charge) return worst;
  Stance charging = foe.stance;
  if (distance > 1) {
    charging.moved = true;
    charging.ground = setting_.rules.clear;
  }
  const Harm harm = blows_.attack(charging, stance, 1);
  const double melee = harm.worth - kDeterrence * harm.stands * blows_.battle_back(stance, charging).worth;
  return std::max(worst, distance > 1 ? melee * kChargeLikelihood : melee);
}

void Appraisal::find_attack(const Stance& stance, const Foe& foe, int distance, Post& post) {
  const double worth = exchange(stance, foe.stance);
  if (worth <= post.attack) return;
  if (distance > 1 && (now().next_to_enemy_unit(stance.hex, side_) ||
                       !sight(now(), stance.piece, foe.stance.hex, Shot::Alone, stance.hex).clear))
    return;
  post.attack = worth;
  post.target = foe.stance.piece;
}

double Appraisal::place_worth(const Stance& stance) const {
  const UnitType& type = type_of(stance);
  const bool spent = temper_ != Temper::Reckless && 3 * stance.blocks <= setting_.roster[stance.piece].strength;
  const int wanted = setting_.rules.arms[type.arm].is(Trait::Guns) ? std::max(type.range - 1, 1) : 1;
  const int gap = std::max(to_enemy_[stance.hex] - wanted, 0);
  // The pull is strongest near the fight, so that an attack is pressed before reserves are fetched.
  const double pull = gap + std::min(gap, 3);
  double worth = -pull * (spent ? kEachHexAwayIfSpent : kEachHexAway) *
                 (defends_ && temper_ != Temper::Reckless ? kDefendersPull : 1);
  if (temper_ == Temper::Reckless) return worth;
  if (setting_.objective_at(stance.hex, side_) != kNone) worth += kOnObjective;
  if (setting_.objective_at(stance.hex, enemy_of(side_)) != kNone) worth += kOnEnemyObjective;
  if (!spent) worth -= kEachHexFromObjective * std::min<int>(to_objective_[side_][stance.hex], 6);
  int friends = 0;
  for (const Hex hex : setting_.board.neighbours(stance.hex)) {
    const PieceId other = hex == kNone ? PieceId{kNone} : state_->unit_at[hex];
    if (other != kNone && other != stance.piece && setting_.side(other) == side_) ++friends;
  }
  worth += kEachSupporter * std::min(friends, setting_.rules.switches.supporters);
  // With its back to the edge, every flag costs a block.
  if (setting_.board.row(stance.hex) == setting_.baseline(side_) && to_enemy_[stance.hex] <= 2) worth -= kBackToTheEdge;
  return worth;
}

double Appraisal::leader_worth(const Stance& stance) const {
  const PieceId unit = state_->unit_at[stance.hex];
  const int gap = to_enemy_[stance.hex];
  if (!setting_.serves(stance.piece, unit)) return gap <= 3 ? -0.45 + 0.08 * gap : -0.1 - 0.005 * gap;
  const int blocks = state_->pieces[unit].blocks;
  return 0.01 * blocks - 0.01 * gap - (blocks == 1 && gap <= 3 ? kLeaderWithLastBlock : 0);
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
      if (distance <= std::max(foe.range, foe.charge) && caution_ > 0) post.danger += threat(foe, stance, distance);
    }
    post.danger = std::min(post.danger, unit_worth(stance.blocks));
    post.worth = post.attack - caution_ * post.danger + post.place;
    return post;
  });
}

double Appraisal::best_post(const Stance& stance, bool led, const Allowance& allowed) {
  double best = post(stance, Reach::Any).worth;
  for (const Destination& end : destinations(now(), stance.piece, led, allowed)) {
    const Reach reach = end.steps <= allowed.move_and_battle ? Reach::Any : Reach::None;
    best = std::max(best, post(moved_to(stance, end.hex), reach).worth);
  }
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
