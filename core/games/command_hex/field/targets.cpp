#include "core/games/command_hex/field/targets.hpp"

#include "core/games/command_hex/field/command.hpp"

namespace adjutant::command_hex {
namespace {

bool fires_over(const Situation& now, PieceId firer, Hex from, Hex hex) {
  const Setting& setting = now.setting;
  return now.is(firer, Trait::Guns) && setting.ground(from).hill && !setting.ground(hex).hill &&
         setting.board.distance(from, hex) == 1 && !now.is_foe(now.occupant(hex), setting.side(firer));
}

bool blocks(const Situation& now, PieceId firer, Hex from, Hex target, Shot shot, Hex hex) {
  if (hex == kNone || now.setting.ground(hex).blocks_sight) return true;
  const auto& tiles = now.setting.tiles;
  const bool plateau = tiles[hex].hill == tiles[from].hill && tiles[hex].hill == tiles[target].hill;
  if (tiles[hex].hill != kNone && !plateau) return true;
  return now.occupant(hex) != kNone && (shot != Shot::Alone || !fires_over(now, firer, from, hex));
}

/// Its own dice aside.
Bar shot_bar(const Situation& now, const Blow& blow, const DiceCount& count, Shot shot) {
  if (count.range == 1 || (count.bar != Bar::None && count.bar != Bar::NoDice)) return count.bar;
  if (now.touches_enemy_unit(blow.striker)) return Bar::TouchingEnemy;
  if (now.type(blow.striker).rockets) return count.bar;
  return sight(now, blow.striker, now.hex(blow.target), shot).clear ? count.bar : Bar::NoSight;
}

Bar readiness_bar(const Situation& now, PieceId unit) {
  const Activity& activity = now.piece(unit).turn;
  if (activity.resupplying) return Bar::Resupplying;
  if (!activity.ordered) return Bar::NotOrdered;
  if (now.on_border(unit)) return Bar::OnBorder;
  if (activity.battled) return Bar::Battled;
  return activity.too_far ? Bar::MovedTooFar : Bar::None;
}

bool is_ready(const Situation& now, PieceId unit) {
  const Activity& activity = now.piece(unit).turn;
  return now.state.on_map ? readiness_bar(now, unit) == Bar::None : !activity.battled && !activity.resupplying;
}

/// On a map: whether a gun can add its dice to another unit's roll.
bool bears_on(const Situation& now, PieceId gun, PieceId target, bool melee) {
  Battlefield field(now);
  const Blow blow{.striker = gun, .target = target, .joins = true};
  const DiceCount count = count_dice(field, blow);
  return (melee || (count.range > 1 && !field.moved(gun))) &&
         shot_bar(now, blow, count, Shot::CombinedArms) == Bar::None;
}

bool extends_battery(const Situation& now, const CombatFrame& combat, PieceId gun) {
  const auto next_to = [&](PieceId other) { return now.distance(gun, other) == 1; };
  return (next_to(combat.attacker) || std::ranges::any_of(combat.guns, next_to)) &&
         bears_on(now, combat.attacker, combat.target, false);
}

/// At a table: units before leaders, and the latest to fight first.
Pieces pieces_to_offer(const Situation& now, auto fits) {
  Pieces pieces = now.pieces_where(fits);
  const auto rank = [&](PieceId id) { return std::tuple(now.setting.is_leader(id), -now.piece(id).last_fought, id); };
  if (!now.state.on_map) std::ranges::sort(pieces, {}, rank);
  return pieces;
}

}  // namespace

Sight sight(const Situation& now, PieceId firer, Hex target, Shot shot, Hex from) {
  if (from == kNone) from = now.hex(firer);
  Sight result{.clear = false};
  for (const auto nudge : {HexBoard::Nudge::Left, HexBoard::Nudge::Right}) {
    const HexBoard::Line line = now.setting.board.between(from, target, nudge);
    const Hex* obstacle =
        std::ranges::find_if(line, [&](Hex hex) { return blocks(now, firer, from, target, shot, hex); });
    if (obstacle == line.end()) return {};
    if (!result.obstacles.contains(*obstacle)) result.obstacles.push_back(*obstacle);
  }
  return result;
}

Bar unit_bar(const Situation& now, PieceId unit) {
  if (const Bar bar = readiness_bar(now, unit); bar != Bar::None) return bar;
  const bool touches = now.touches_enemy_unit(unit);
  if (touches && !now.type(unit).melees()) return Bar::TouchingEnemy;
  Battlefield field(now);
  return own_bar(field, unit, !touches && now.type(unit).pike_and_shot);
}

Bar attack_bar(const Situation& now, const Blow& blow) {
  if (now.on_border(blow.target)) return Bar::OnBorder;
  if (blow.bonus && now.distance(blow.striker, blow.target) > 1) return Bar::OutOfRange;
  const DiceCount count = count_dice(now, blow);
  const Bar bar = shot_bar(now, blow, count, Shot::Alone);
  if (bar != Bar::NoDice || count.range > 1) return bar;
  if (may_caracole(now, blow.striker, blow.target)) return Bar::None;
  const CombatFrame melee{.attacker = blow.striker, .target = blow.target};
  const bool guns = now.any_piece([&](PieceId gun) { return may_join(now, melee, true, gun); });
  return guns ? Bar::None : bar;
}

bool may_caracole(const Situation& now, PieceId unit, PieceId target) {
  return now.setting.rules.switches.caracole && now.type(unit).caracole && !now.setting.is_leader(target);
}

Pieces attackers(const Situation& now, bool ready) {
  return pieces_to_offer(now, [&](PieceId piece) {
    return now.is_active(piece) && !now.setting.is_leader(piece) &&
           (is_ready(now, piece) && !now.piece(piece).turn.called_off) == ready;
  });
}

Pieces targets(const Situation& now, PieceId attacker, bool bonus, std::span<const CardId> helps) {
  const Setting& setting = now.setting;
  const auto may_attack = [&](PieceId target) {
    const auto with = [&](CardId tactic) {
      return attack_bar(now, {.striker = attacker, .target = target, .bonus = bonus, .tactic = tactic}) == Bar::None;
    };
    return with(kNone) || std::ranges::any_of(helps, with);
  };
  const bool leaders_too = setting.rules.switches.sabres_to_shoot_leader > 0 ||
                           (combat_allowed(now, attacker) != Combat::Fire && now.type(attacker).melees());
  return pieces_to_offer(now, [&](PieceId id) {
    if (!now.piece(id).in_play() || !now.is_foe(id, setting.side(attacker))) return false;
    if (!now.state.on_map) return leaders_too || !setting.is_leader(id);
    return now.distance(attacker, id) <= now.type(attacker).range && now.occupant(now.hex(id)) == id && may_attack(id);
  });
}

bool may_join(const Situation& now, const CombatFrame& combat, bool melee, PieceId gun) {
  const Setting& setting = now.setting;
  if (!now.is_active(gun) || !now.is(gun, Trait::Guns) || !is_ready(now, gun)) return false;
  if (now.type(gun).rockets || now.type(combat.attacker).rockets) return false;
  if (combat.caracole != CombatFrame::Caracole::None) return false;
  if (gun == combat.attacker || combat.guns.full() || combat.guns.contains(gun) || setting.is_leader(combat.target))
    return false;
  const bool led_by_guns = now.is(combat.attacker, Trait::Guns);
  if (melee ? led_by_guns || !setting.rules.switches.combined_arms
            : !led_by_guns || !setting.rules.switches.grand_battery)
    return false;
  if (!now.state.on_map) return now.piece(gun).turn.ordered || order_of(now, gun) != kNone;
  return bears_on(now, gun, combat.target, melee) && (melee || extends_battery(now, combat, gun));
}

}  // namespace adjutant::command_hex
