#include "core/napoleonic/field/dice_count.hpp"

#include "core/napoleonic/field/command.hpp"

namespace adjutant::napoleonic {
namespace {

int share_of(Share share, int blocks) {
  switch (share) {
    case Share::All:
      return blocks;
    case Share::HalfUp:
      return (blocks + 1) / 2;
    case Share::HalfDown:
      return blocks / 2;
    case Share::None:
      break;
  }
  return 0;
}

int dice_by(const DiceRule& rule, int blocks) { return share_of(rule.blocks, blocks) + rule.plus; }

int gun_dice(const UnitType& type, int blocks, bool moved, int range) {
  for (const GunRow& row : type.guns) {
    if (blocks >= row.blocks && row.moved == moved) return range <= std::ssize(row.dice) ? row.dice[range - 1] : 0;
  }
  return 0;
}

/// Reads a fact only when the count turns on it, because at a table each one read is a question.
class Counter {
 public:
  Counter(Battlefield& field, const Blow& blow)
      : field_(field),
        setting_(field.now.setting),
        blow_(blow),
        type_(setting_.type(blow.striker)),
        blocks_(field.now.piece(blow.striker).blocks),
        attacking_(blow.purpose == Purpose::Attack),
        card_(attacking_ ? card_for(field.now, blow.striker) : CardId{kNone}),
        tactic_(blow.purpose == Purpose::Escape || blow.tactic != kNone ? blow.tactic
                                                                        : field.now.tactic(blow.striker)) {
    count_.unit = blow.striker;
    if (attacking_ && !blow.bonus) count_.range = field.range(blow.striker, blow.target);
  }

  DiceCount count() {
    count_.bar = attacking_ ? range_bar() : Bar::None;
    if (count_.bar != Bar::None) return count_;
    const bool has_weapon = add_base();
    add_layer(Layer::Unit);
    // No card makes a shot out of nothing.
    if (!has_weapon || (!melee() && count_.dice <= 0)) return finish(0);
    count_.dice = std::max(count_.dice, 0);
    add_layer(Layer::Card);
    cap_for_square();
    if (blow_.purpose != Purpose::Escape && !sapping()) add_layer(Layer::Ground);
    return finish(count_.dice);
  }

 private:
  [[nodiscard]] bool melee() const { return count_.range == 1; }
  bool moved() { return attacking_ && field_.moved(blow_.striker); }
  [[nodiscard]] bool has(Effect effect) const { return tactic_ != kNone && setting_.card(tactic_).effect == effect; }
  bool sapping() { return has(Effect::Sappers) && melee() && field_.ground_id(blow_.target) != setting_.rules.clear; }

  bool just_entered() {
    const GroundId ground = field_.ground_id(blow_.striker);
    if (has(Effect::LoopHole) && setting_.card(tactic_).grounds.admits(ground)) return false;
    return setting_.rules.grounds[ground].bars_battle_on_entry(setting_.type_id(blow_.striker)) &&
           (blow_.bonus || moved());
  }

  [[nodiscard]] int sabres_needed() const {
    return !melee() && setting_.is_leader(blow_.target) ? setting_.rules.switches.sabres_to_shoot_leader : 1;
  }

  [[nodiscard]] Bar range_bar() const {
    const Combat allowed = combat_allowed(field_.now, blow_.striker);
    if (allowed == Combat::None) return Bar::CardForbidsBattle;
    if (melee()) return allowed == Combat::Fire ? Bar::CardForbidsMelee : Bar::None;
    if (type_.range == 1) return Bar::CannotFire;
    if (count_.range > type_.range) return Bar::OutOfRange;
    if (sabres_needed() == 0) return Bar::LoneLeader;
    return allowed == Combat::Melee ? Bar::CardForbidsFire : Bar::None;
  }

  DiceCount finish(int dice) {
    count_.dice = std::max(dice, 0);
    if (count_.dice < sabres_needed()) count_.bar = count_.dice == 0 ? Bar::NoDice : Bar::TooFewForLeader;
    if (attacking_ && just_entered()) {
      count_.dice = 0;
      count_.bar = Bar::JustEntered;
    }
    return count_;
  }

  void add(Term term, int amount) {
    count_.dice += amount;
    term.amount = static_cast<std::int8_t>(amount);
    if (!count_.terms.full()) count_.terms.push_back(term);
  }

  bool add_base() {
    if (!type_.guns.empty()) {
      const int still = gun_dice(type_, blocks_, false, count_.range);
      const int after_moving = gun_dice(type_, blocks_, true, count_.range);
      add({.kind = Happening::DiceForGuns, .total = static_cast<std::int8_t>(count_.range)},
          still != after_moving && moved() ? after_moving : still);
      return count_.dice > 0;
    }
    const bool cut = !melee() && !has(Effect::Training) &&
                     dice_by(type_.fire, blocks_) != dice_by(type_.fire_moved, blocks_) && moved();
    const DiceRule& fire = cut ? type_.fire_moved : type_.fire;
    const DiceRule& rule = melee() ? type_.melee : fire;
    if (rule.blocks != Share::None) {
      const Happening kind = rule.blocks == Share::All ? Happening::DiceForBlocks : Happening::DiceForHalf;
      add({.kind = kind, .total = static_cast<std::int8_t>(blocks_)}, share_of(rule.blocks, blocks_));
    }
    if (rule.plus != 0) add({.kind = Happening::DiceForType}, rule.plus);
    return rule.blocks != Share::None || rule.plus > 0;
  }

  bool stands_in(PieceId piece, const Selection& in, const Selection& not_in) {
    if (in.names.empty() && not_in.names.empty()) return true;
    const GroundId ground = field_.ground_id(piece);
    return in.admits(ground) && !not_in.has(ground);
  }

  bool crosses(Works works) {
    if (works == Works::Any) return true;
    if (works == Works::Into) return field_.behind_works(blow_.target, blow_.striker);
    if (works == Works::Out) return field_.behind_works(blow_.striker, blow_.target);
    return !field_.behind_works(blow_.target, blow_.striker) && !field_.behind_works(blow_.striker, blow_.target);
  }

  bool applies(const Modifier& row) {
    return (row.combat == Combat::Any || row.combat == (melee() ? Combat::Melee : Combat::Fire)) &&
           (row.cards.admits(card_) || row.cards.has(tactic_)) &&
           row.attackers.admits(setting_.type_id(blow_.striker)) &&
           row.targets.admits(setting_.type_id(blow_.target)) && !(row.not_bonus_attack && blow_.bonus) &&
           stands_in(blow_.target, row.in, row.not_in) && stands_in(blow_.striker, row.from, row.not_from) &&
           crosses(row.works) && (!row.moved || moved());
  }

  void add_layer(Layer layer) {
    const auto& rows = setting_.rules.modifiers;
    for (const std::int16_t index : ids<std::int16_t>(rows.size())) {
      const Modifier& row = rows[index];
      const int amount = row.dice[static_cast<int>(type_.arm)];
      if (row.layer != layer || amount == 0 || !applies(row)) continue;
      Term term{.kind = Happening::DiceForRule, .modifier = index};
      if (!row.cards.names.empty()) term.card = row.cards.has(card_) ? card_ : tactic_;
      if (!row.from.names.empty()) term.ground = field_.ground_id(blow_.striker);
      if (!row.in.names.empty()) term.ground = field_.ground_id(blow_.target);
      add(term, amount);
    }
  }

  void cap_for_square() {
    const Situation& now = field_.now;
    const bool charges_square =
        type_.arm == Arm::Cavalry && now.piece(blow_.target).square && !has(Effect::BreakSquare);
    const bool capped = now.piece(blow_.striker).square || charges_square;
    const int over = count_.dice - setting_.rules.switches.square_dice;
    if (capped && over > 0) add({.kind = Happening::DiceForSquare}, -over);
  }

  Battlefield& field_;
  const Setting& setting_;
  Blow blow_;
  const UnitType& type_;
  int blocks_;
  bool attacking_;  ///< Cards and the penalties for moving count only on a unit's own attack.
  CardId card_;
  CardId tactic_;
  DiceCount count_;
};

void add_smoke(const Setting& setting, CardId smoke, Volley& volley) {
  volley.lost_to_smoke = std::max(0, volley.dice() - setting.card(smoke).count);
  auto& terms = volley.parts.back().terms;
  if (volley.lost_to_smoke == 0 || terms.full()) return;
  terms.push_back(
      {.kind = Happening::DiceForSmoke, .amount = static_cast<std::int8_t>(-volley.lost_to_smoke), .card = smoke});
}

}  // namespace

DiceCount count_dice(Battlefield& field, const Blow& blow) { return Counter(field, blow).count(); }

bool adds_dice(Battlefield& field, const Blow& blow, CardId card) {
  Blow helped = blow;
  helped.tactic = card;
  const DiceCount with = count_dice(field, helped);
  return with.bar == Bar::None && with.dice > count_dice(field, blow).dice;
}

bool might_add_dice(const Situation& now, const Blow& blow, CardId card) {
  Battlefield field(now);
  return adds_dice(field, blow, card) || field.first_assumed() != nullptr;
}

int Volley::dice() const {
  int total = 0;
  for (const DiceCount& part : parts) total += part.dice;
  return std::min(total - lost_to_smoke, kMaxThrow);
}

const DiceCount* Volley::barred() const {
  for (const DiceCount& part : parts) {
    const bool excused = &part == parts.begin() && part.bar == Bar::NoDice && part.range == 1 && parts.size() > 1;
    if (part.bar != Bar::None && !excused) return &part;
  }
  return nullptr;
}

Volley count_attack(Battlefield& field, const CombatFrame& combat) {
  Volley volley;
  volley.parts.push_back(
      count_dice(field, {.striker = combat.attacker, .target = combat.target, .bonus = combat.bonus}));
  for (const PieceId gun : combat.guns)
    volley.parts.push_back(count_dice(field, {.striker = gun, .target = combat.target}));
  const bool grand_battery = volley.parts[0].range > 1 && !combat.guns.empty();
  for (DiceCount& part : volley.parts) {
    if (grand_battery && field.moved(part.unit)) part.bar = Bar::MovedGuns;
  }
  if (field.now.has_tactic(combat.target, Effect::Smoke))
    add_smoke(field.now.setting, field.now.tactic(combat.target), volley);
  return volley;
}

Volley count_strike(Battlefield& field, const CombatFrame& combat, const StrikeFrame& strike) {
  if (strike.purpose == Purpose::Attack) return count_attack(field, combat);
  return {
      .parts = {count_dice(field, {.striker = strike.striker, .target = strike.target, .purpose = strike.purpose})}};
}

bool throws_flags_again(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike) {
  const Setting& setting = now.setting;
  if (!combat.melee || !setting.type(strike.striker).lances) return false;
  if (setting.rules.switches.lancers_always) return true;
  const bool at_cuirassiers = !setting.is_leader(strike.target) && setting.type(strike.target).cuirass;
  return strike.purpose != Purpose::BattleBack && !at_cuirassiers;
}

Throw throw_for(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike, int dice) {
  const Setting& setting = now.setting;
  if (setting.is_leader(strike.target)) {
    if (throws_flags_again(now, combat, strike)) return {dice, {only(Face::Sabres), only(Face::Flag)}};
    return {dice, {only(Face::Sabres)}};
  }
  const FaceSet symbol = only(static_cast<Face>(setting.type(strike.target).arm));
  if (combat.withdrawal > 0) return {dice, {symbol}};
  const bool sabres = combat.melee && !setting.type(strike.striker).no_sabres;
  return {dice, {static_cast<FaceSet>(symbol | (sabres ? only(Face::Sabres) : 0)), only(Face::Flag)}};
}

}  // namespace adjutant::napoleonic
