#include "core/games/command_hex/field/dice_count.hpp"

#include "core/games/command_hex/field/command.hpp"

namespace adjutant::command_hex {
namespace {

int share_of(Share share, int blocks) {
  if (share == Share::None) return 0;
  return share == Share::All ? blocks : (blocks + (share == Share::HalfUp ? 1 : 0)) / 2;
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
        type_(field_.now.type(blow.striker)),
        blocks_(field.now.piece(blow.striker).blocks),
        attacking_(blow.purpose == Purpose::Attack || blow.purpose == Purpose::Caracole),
        card_(attacking_ ? card_for(field.now, blow.striker) : CardId{kNone}),
        tactic_(blow.purpose == Purpose::Escape || blow.tactic != kNone ? blow.tactic
                                                                        : field.now.tactic(blow.striker)) {
    count_.unit = blow.striker;
    if (attacking_ && !blow.bonus) count_.range = field.range(blow.striker, blow.target);
    if (rocket_fire()) card_ = kNone;
  }

  DiceCount count() {
    count_.bar = attacking_ ? range_bar() : Bar::None;
    if (count_.bar != Bar::None) return count_;
    if (blow_.purpose == Purpose::Caracole || blow_.purpose == Purpose::CaracoleReply) return count_pistols();
    if (!add_base()) return finish();
    add_layer(Layer::Unit);
    // No card makes a shot out of nothing.
    if (!melee() && count_.dice() == 0) return finish();
    count_.raise_to_none();
    halve_for_moving();
    add_layer(Layer::Card);
    cap_for_square();
    if (blow_.purpose != Purpose::Escape && !sapping() && !rocket_fire()) add_layer(Layer::Ground);
    add_layer(Layer::Background);
    return finish();
  }

  Bar own_bar(bool fire) {
    if (fire && weapon_bar(field_.now, blow_.striker) != Bar::None) return weapon_bar(field_.now, blow_.striker);
    if (fire && moved_before_fire()) return Bar::MovedBeforeFire;
    return just_entered() ? Bar::JustEntered : Bar::None;
  }

 private:
  [[nodiscard]] bool melee() const { return count_.range == 1; }
  [[nodiscard]] bool rocket_fire() const { return type_.rockets && !melee(); }
  bool moved() { return attacking_ && field_.moved(blow_.striker); }
  [[nodiscard]] bool has(Effect effect) const { return tactic_ != kNone && setting_.card(tactic_).effect == effect; }
  bool moved_before_fire() { return type_.pike_and_shot && !setting_.rules.switches.move_and_fire && moved(); }
  bool sapping() { return has(Effect::Sappers) && melee() && field_.ground_id(blow_.target) != setting_.rules.clear; }

  bool just_entered() {
    const GroundId ground = field_.ground_id(blow_.striker);
    if (has(Effect::LoopHole) && setting_.card(tactic_).grounds.admits(ground)) return false;
    return setting_.rules.grounds[ground].bars_battle_on_entry(field_.now.type_id(blow_.striker)) &&
           (blow_.bonus || moved());
  }

  [[nodiscard]] int sabres_needed() const {
    if (melee() || !setting_.is_leader(blow_.target)) return 1;
    return type_.rockets ? 0 : setting_.rules.switches.sabres_to_shoot_leader;
  }

  Bar range_bar() {
    const Combat allowed = combat_allowed(field_.now, blow_.striker);
    if (allowed == Combat::None) return Bar::CardForbidsBattle;
    if (melee() && !type_.melees()) return Bar::CannotMelee;
    if (melee()) return allowed == Combat::Fire ? Bar::CardForbidsMelee : Bar::None;
    const Bar weapon = weapon_bar(field_.now, blow_.striker);
    const bool excused = weapon == Bar::Unloaded && blow_.may_be_unloaded;
    if (weapon != Bar::None && !excused) return weapon;
    if (count_.range > type_.range) return Bar::OutOfRange;
    if (field_.now.weather().hides(count_.range) && !type_.rockets) return Bar::Weather;
    if (sabres_needed() == 0) return Bar::LoneLeader;
    if (allowed == Combat::Melee) return Bar::CardForbidsFire;
    return moved_before_fire() ? Bar::MovedBeforeFire : Bar::None;
  }

  /// A caracole may be declared even when the ground leaves it no die.
  DiceCount count_pistols() {
    if (type_.melees()) count_.add({.kind = Happening::DiceForPistols}, 1);
    if (attacking_) add_layer(Layer::Ground);
    finish();
    if (count_.bar == Bar::NoDice) count_.bar = Bar::None;
    return count_;
  }

  void halve_for_moving() {
    if (!melee() && type_.pike_and_shot && setting_.rules.switches.half_fire && count_.dice() > 1 && moved())
      count_.add({.kind = Happening::DiceHalved}, -count_.dice() / 2);
  }

  DiceCount finish() {
    if (count_.dice() < sabres_needed()) count_.bar = count_.dice() == 0 ? Bar::NoDice : Bar::TooFewForLeader;
    if (attacking_ && just_entered()) {
      count_.terms.clear();
      count_.bar = Bar::JustEntered;
    }
    return count_;
  }

  bool add_base() {
    if (type_.pike_and_shot) {
      add_pike_and_shot(field_.now, count_);
      return true;
    }
    if (!type_.guns.empty()) {
      const int still = gun_dice(type_, blocks_, false, count_.range);
      const int by_table = gun_dice(type_, blocks_, true, count_.range);
      // A melee that has been declared goes on, even when a First Strike leaves too few blocks to have begun it.
      const int after_moving = by_table == 0 && blow_.struck_first ? still : by_table;
      count_.add({.kind = Happening::DiceForGuns, .total = static_cast<std::int8_t>(count_.range)},
                 still != after_moving && moved() ? after_moving : still);
      return count_.dice() > 0;
    }
    const bool cut = !melee() && !has(Effect::Training) &&
                     dice_by(type_.fire, blocks_) != dice_by(type_.fire_moved, blocks_) && moved();
    const DiceRule& fire = cut ? type_.fire_moved : type_.fire;
    const DiceRule& rule = melee() ? type_.melee : fire;
    if (rule.blocks != Share::None) {
      const Happening half = cut ? Happening::DiceForHalfMoved : Happening::DiceForHalf;
      const Happening kind = rule.blocks == Share::All ? Happening::DiceForBlocks : half;
      count_.add({.kind = kind, .total = static_cast<std::int8_t>(blocks_)}, share_of(rule.blocks, blocks_));
    }
    if (rule.plus != 0) count_.add({.kind = Happening::DiceForType}, rule.plus);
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
    return (works == Works::NotOut || !field_.behind_works(blow_.target, blow_.striker)) &&
           (works == Works::NotInto || !field_.behind_works(blow_.striker, blow_.target));
  }

  bool first_round() {
    const auto* combat = field_.now.state.find<CombatFrame>();
    const bool after_caracole = combat != nullptr && combat->caracole != CombatFrame::Caracole::None;
    return melee() && blow_.purpose != Purpose::Escape && !after_caracole &&
           !field_.continuing(blow_.striker, blow_.target);
  }

  bool applies(const Modifier& row) {
    return (row.combat == Combat::Any || row.combat == (melee() ? Combat::Melee : Combat::Fire)) &&
           (row.cards.admits(card_) || row.cards.has(tactic_)) && fits_unit(field_.now, blow_.striker, row) &&
           row.targets.admits(field_.now.type_id(blow_.target)) && !(row.not_bonus_attack && blow_.bonus) &&
           stands_in(blow_.target, row.in, row.not_in) && stands_in(blow_.striker, row.from, row.not_from) &&
           crosses(row.works) && (!row.moved || moved()) && (!row.unmoved || !moved()) &&
           (!row.not_first_strike || blow_.purpose != Purpose::FirstStrike) && (!row.first_round || first_round()) &&
           !(row.not_after_crossing && attacking_ && field_.crossed(blow_.striker));
  }

  [[nodiscard]] int multiplier(Times times) const {
    if (times != Times::Handicap) return times == Times::Weather ? field_.now.weather().fire : 1;
    const bool favoured = attacking_ && !blow_.joins && setting_.side(blow_.striker) == setting_.options.handicap;
    return favoured ? setting_.background().handicap : 0;
  }

  void add_layer(Layer layer) {
    const auto& rows = setting_.rules.modifiers;
    for (const std::int16_t index : ids<std::int16_t>(rows.size())) {
      const Modifier& row = rows[index];
      if (row.layer != layer) continue;
      const int amount = std::clamp(row.dice[type_.arm] * multiplier(row.times), -kMaxThrow, kMaxThrow);
      if (amount == 0 || !applies(row)) continue;
      Term term{.kind = Happening::DiceForRule, .modifier = index};
      if (!row.cards.names.empty()) term.card = row.cards.has(card_) ? card_ : tactic_;
      if (!row.from.names.empty()) term.ground = field_.ground_id(blow_.striker);
      if (!row.in.names.empty()) term.ground = field_.ground_id(blow_.target);
      count_.add(term, amount);
    }
  }

  void cap_for_square() {
    const Situation& now = field_.now;
    const bool charges_square =
        now.piece(blow_.target).square && now.is(blow_.striker, Trait::Mounted) && !has(Effect::BreakSquare);
    const bool capped = now.piece(blow_.striker).square || charges_square;
    const int over = count_.dice() - setting_.rules.switches.square_dice;
    if (capped && over > 0) count_.add({.kind = Happening::DiceForSquare}, -over);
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

}  // namespace

void DiceCount::add(Term term, int amount) {
  term.amount = static_cast<std::int16_t>(terms.full() ? terms.back().amount + amount : amount);
  if (!terms.full()) return terms.push_back(term);
  terms.back() = {.kind = Happening::DiceForRule, .amount = term.amount};
}

DiceCount count_dice(Battlefield& field, const Blow& blow) { return Counter(field, blow).count(); }

Bar own_bar(Battlefield& field, PieceId unit, bool fire) { return Counter(field, {unit, unit}).own_bar(fire); }

bool fits_unit(const Situation& now, PieceId unit, const Modifier& row) {
  const Setting& setting = now.setting;
  return row.attackers.admits(now.type_id(unit)) && !row.not_attackers.has(now.type_id(unit)) &&
         (row.marks.names.empty() || setting.has_mark(unit, [&](int mark) { return row.marks.has(mark); })) &&
         (!row.unloaded || (setting.rules.switches.unloaded_penalty && now.piece(unit).unloaded)) &&
         (!row.not_by_ratio || ratio_row(setting, unit) == nullptr);
}

Bar weapon_bar(const Situation& now, PieceId unit) {
  if (now.type(unit).range == 1) return Bar::CannotFire;
  if (now.type(unit).pike_and_shot && !has_muskets(now, unit)) return Bar::NoMuskets;
  return now.piece(unit).unloaded ? Bar::Unloaded : Bar::None;
}

bool adds_dice(Battlefield& field, const Blow& blow, CardId card) {
  Blow helped = blow;
  helped.tactic = card;
  const DiceCount with = count_dice(field, helped);
  return with.bar == Bar::None && with.dice() > count_dice(field, blow).dice();
}

bool might_add_dice(const Situation& now, const Blow& blow, CardId card) {
  Battlefield field(now);
  return adds_dice(field, blow, card) || field.first_assumed() != nullptr;
}

}  // namespace adjutant::command_hex
