#include "core/napoleonic/field/targets.hpp"

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/field/sight.hpp"

namespace adjutant::napoleonic {
namespace {

/// Its own dice aside.
Bar shot_bar(const Situation& now, const Blow& blow, const DiceCount& count, Shot shot) {
  if (count.range == 1 || (count.bar != Bar::None && count.bar != Bar::NoDice)) return count.bar;
  if (now.touches_enemy_unit(blow.striker)) return Bar::TouchingEnemy;
  return sight(now, blow.striker, now.hex(blow.target), shot).clear ? count.bar : Bar::NoSight;
}

/// Units before leaders, and the latest to fight first.
void sort_for_table(const Situation& now, Pieces& pieces) {
  std::ranges::sort(pieces, {}, [&](PieceId piece) {
    return std::tuple(now.setting.is_leader(piece), -now.piece(piece).last_fought, piece);
  });
}

}  // namespace

Bar readiness_bar(const Situation& now, PieceId unit) {
  const Activity& activity = now.piece(unit).turn;
  if (!activity.ordered) return Bar::NotOrdered;
  if (activity.battled) return Bar::Battled;
  return activity.too_far ? Bar::MovedTooFar : Bar::None;
}

Bar attack_bar(const Situation& now, const Blow& blow) {
  if (blow.bonus && now.setting.board.distance(now.hex(blow.striker), now.hex(blow.target)) > 1) return Bar::OutOfRange;
  Battlefield field(now);
  const DiceCount count = count_dice(field, blow);
  const Bar bar = shot_bar(now, blow, count, Shot::Alone);
  if (bar != Bar::NoDice || count.range > 1) return bar;
  const CombatFrame melee{.attacker = blow.striker, .target = blow.target};
  const bool guns = std::ranges::any_of(now.state.piece_ids(), [&](PieceId gun) { return may_join(now, melee, gun); });
  return guns ? Bar::None : bar;
}

Pieces attackers(const Situation& now) {
  Pieces found;
  for (const PieceId piece : now.state.piece_ids()) {
    if (!now.is_active(piece) || now.setting.is_leader(piece)) continue;
    if (now.state.on_map ? readiness_bar(now, piece) == Bar::None : !now.piece(piece).turn.battled)
      found.push_back(piece);
  }
  if (!now.state.on_map) sort_for_table(now, found);
  return found;
}

Pieces targets(const Situation& now, PieceId attacker, bool bonus) {
  const Setting& setting = now.setting;
  Pieces found;
  for (const PieceId piece : now.state.piece_ids()) {
    if (!now.piece(piece).in_play() || !now.is_foe(piece, setting.side(attacker))) continue;
    if (!now.state.on_map) {
      if (!setting.is_leader(piece) || combat_allowed(now, attacker) != Combat::Fire) found.push_back(piece);
    } else if (setting.board.distance(now.hex(attacker), now.hex(piece)) <= setting.type(attacker).range &&
               now.occupant(now.hex(piece)) == piece &&
               attack_bar(now, {.striker = attacker, .target = piece, .bonus = bonus}) == Bar::None) {
      found.push_back(piece);
    }
  }
  if (!now.state.on_map) sort_for_table(now, found);
  return found;
}

bool may_join(const Situation& now, const CombatFrame& combat, PieceId gun) {
  const Setting& setting = now.setting;
  if (!now.is_active(gun) || !setting.is(gun, Arm::Artillery) || now.piece(gun).turn.battled) return false;
  if (setting.is(combat.attacker, Arm::Artillery) || setting.is_leader(combat.target)) return false;
  if (combat.guns.full() || combat.guns.contains(gun)) return false;
  if (!now.state.on_map) return now.piece(gun).turn.ordered || slots_for(now, gun) != 0;
  if (readiness_bar(now, gun) != Bar::None) return false;
  Battlefield field(now);
  const Blow blow{.striker = gun, .target = combat.target};
  return shot_bar(now, blow, count_dice(field, blow), Shot::CombinedArms) == Bar::None;
}

}  // namespace adjutant::napoleonic
