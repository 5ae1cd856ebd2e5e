#include "core/games/ancients/field/victory.hpp"

#include "core/games/ancients/field/field.hpp"

namespace adjutant::ancients {

int Needs::count() const {
  int stands = others;
  for (const EnemyKind& kind : kinds) stands += kind.needed;
  return stands;
}

Needs needs_of(const Setting& setting, const State& state, int side) {
  const Target& target = setting.rules.targets[state.sides[side].target];
  const Army& enemy = setting.armies[enemy_of(side)];
  Needs needs{.others = target.others};
  for (const TypeId id : enemy.types) {
    const UnitType& type = setting.rules.units[id];
    EnemyKind kind{.type = id,
                   .value = type.value,
                   .needed = target.count_of(type),
                   .counts = setting.rules.counts_as_other(type)};
    for (const StandId stand : enemy.stands) {
      if (setting.roster[stand].type != id) continue;
      if (state.stands[stand].status != Status::Destroyed) {
        ++kind.left;
      } else if (kind.needed > 0) {
        --kind.needed;
      } else if (kind.counts && needs.others > 0) {
        --needs.others;
      }
    }
    needs.kinds.push_back(kind);
  }
  return needs;
}

bool is_overrun(const Setting& setting, const State& state, int side) {
  return camp_holder(setting, state, side) != kNone && count_with(setting, state, side, Status::OnField) == 0 &&
         count_with(setting, state, side, Status::Ready) == 0;
}

Standing standing_of(const Setting& setting, const State& state) {
  Standing standing;
  for (int side = 0; side < kSides; ++side) {
    const auto target = state.sides[side].target;
    Progress& progress = standing[side];
    // Until its own is rolled, the first stands in.
    progress.needed = setting.rules.targets[target == kNone ? 0 : target].size();
    if (target != kNone) progress.points = progress.needed - needs_of(setting, state, side).count();
  }
  return standing;
}

int find_winner(const Setting& setting, const State& state) {
  const auto has_won = [&](int side) {
    if (is_overrun(setting, state, enemy_of(side))) return true;
    const auto target = state.sides[side].target;
    // Counting first spares most steps the longer sum.
    return target != kNone &&
           count_with(setting, state, enemy_of(side), Status::Destroyed) >= setting.rules.targets[target].size() &&
           needs_of(setting, state, side).count() == 0;
  };
  return setting.victor(state, state.active, has_won, [&] {
    Standing standing = standing_of(setting, state);
    for (int side = 0; side < kSides; ++side)
      standing[side] =
          std::ranges::max(standing[side], setting.awards.progress(state.awards, side), {}, &Progress::share);
    return standing;
  });
}

int markers_in(const Split& split) {
  int markers = 0;
  for (const Try& each : split) markers += each.markers;
  return markers;
}

int tries_against(const Split& split, TypeId type) {
  return static_cast<int>(std::ranges::count(split, type, &Try::type));
}

Spread certainly(int stands) {
  Spread spread{};
  spread[stands] = 1;
  return spread;
}

Spread with_try(const Spread& kills, int markers, int value) {
  const double chance = static_cast<double>(markers) / value;
  Spread next{};
  for (int count = 0; count <= kMaxTarget; ++count) {
    next[count] += kills[count] * (1 - chance);
    next[std::min(count + 1, kMaxTarget)] += kills[count] * chance;
  }
  return next;
}

Spread after_kills(const Spread& wanted, const EnemyKind& kind, const Spread& kills) {
  Spread next{};
  for (int others = 0; others <= kMaxTarget; ++others) {
    if (wanted[others] == 0) continue;
    for (int count = kind.needed; count <= kMaxTarget; ++count)
      next[std::max(others - (kind.counts ? count - kind.needed : 0), 0)] += wanted[others] * kills[count];
  }
  return next;
}

double victory_chance(const Needs& needs, const Split& split) {
  Spread wanted = certainly(needs.others);
  Spread if_unlucky = wanted;
  for (const EnemyKind& kind : needs.kinds) {
    Spread kills = certainly(0);
    int sure = 0;
    for (const Try& each : split) {
      if (each.type != kind.type || each.result == Try::Result::Failed) continue;
      const int markers = each.result == Try::Result::Succeeded ? kind.value : each.markers;
      kills = with_try(kills, markers, kind.value);
      if (markers == kind.value) ++sure;
    }
    wanted = after_kills(wanted, kind, kills);
    if_unlucky = after_kills(if_unlucky, kind, certainly(std::min(sure, kMaxTarget)));
  }
  // Rounding must not make a certain win look like a gamble.
  return std::max(if_unlucky[0], std::min(wanted[0], 1.0));
}

}  // namespace adjutant::ancients
