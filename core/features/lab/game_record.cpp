#include "core/features/lab/game_record.hpp"

#include <ranges>

#include "core/features/lab/experiment.hpp"
#include "core/files/archive.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::lab {
namespace {

constexpr int kMostCounted = 10'000'000;

void attack_fields(Archive& archive, std::string_view name, Attacks& attacks) {
  archive.record(name, [&] {
    archive.number("count", attacks.count, 0, kMostCounted, 0);
    archive.number("inflicted", attacks.inflicted, 0, kMostCounted, 0);
    archive.number("cost", attacks.cost, 0, kMostCounted, 0);
  });
}

/// The attack that a loss came of, if any. It need not be the latest: a unit may be destroyed some time after
/// the fight that drove it off the field.
const Deed* cause_of(const Deed& loss, const std::vector<const Deed*>& attacks) {
  if (attacks.empty()) return nullptr;
  const auto enemy_in = [&](const Deed& attack) { return attack.side == loss.side ? attack.other : attack.unit; };
  const auto friend_in = [&](const Deed& attack) { return attack.side == loss.side ? attack.unit : attack.other; };
  if (loss.other != kNone) {
    for (const Deed* attack : attacks | std::views::reverse) {
      if (enemy_in(*attack) == loss.other && friend_in(*attack) == loss.unit) return attack;
    }
  }
  // Men who have joined the group that fought, or whose enemy is only a head-count.
  const Deed* latest = attacks.back();
  return latest->turn == loss.turn && enemy_in(*latest) == loss.other ? latest : nullptr;
}

/// With the losses that came of each.
void count_attacks(const History& history, GameRecord& record) {
  const auto tally_of = [&](const Deed& attack) -> Attacks& {
    return attack.kind == Deed::Kind::Fired ? record.fire : record.melee;
  };
  std::vector<const Deed*> attacks;
  for (const Deed& deed : history.deeds) {
    if (deed.kind == Deed::Kind::Fired || deed.kind == Deed::Kind::Charged) {
      attacks.push_back(&deed);
      ++tally_of(deed).count;
    } else if (deed.kind == Deed::Kind::Lost && (deed.unit == kNone || !history.muster[deed.unit].leader)) {
      const Deed* attack = cause_of(deed, attacks);
      if (attack == nullptr) continue;
      (attack->side == deed.side ? tally_of(*attack).cost : tally_of(*attack).inflicted) += deed.amount;
    }
  }
}

}  // namespace

void GameRecord::fields(Archive& archive) {
  archive.flag("finished", finished);
  archive.number("winner", winner, 0, kMostSides - 1, kNone);
  archive.number("turns", turns, 0, kMostCounted);
  archive.list("losses", losses, kMostSides, [&](int& lost) { archive.number("", lost, 0, kMostCounted); });
  attack_fields(archive, "fire", fire);
  attack_fields(archive, "melee", melee);
}

GameRecord record_of(const Battle& battle) {
  const Scene scene = battle.scene();
  GameRecord record{.finished = scene.over,
                    .winner = scene.over ? scene.winner : kNone,
                    // A game is stopped as the turn after its last begins.
                    .turns = scene.over ? scene.turn : scene.turn - 1,
                    .losses = std::vector<int>(scene.sides.size())};
  if (const std::optional<History> history = battle.history()) {
    for (const Muster& unit : history->muster) {
      if (!unit.leader) record.losses[unit.side] += std::max(unit.started - unit.left, 0);
    }
    count_attacks(*history, record);
  } else {
    for (const SceneSeat& seat : scene.seats) record.losses[seat.side] += seat.cards_held;
  }
  return record;
}

}  // namespace adjutant::lab
