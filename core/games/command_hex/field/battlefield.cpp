#include "core/games/command_hex/field/battlefield.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {
namespace {

void add_ranges(const Situation& now, const Fact& fact, Battlefield::Values& values) {
  const auto* combat = now.state.find<CombatFrame>();
  const bool with_guns = combat != nullptr && !combat->guns.empty();
  const bool battery = with_guns && now.is(combat->attacker, Trait::Guns);
  const bool leads_guns = with_guns && !battery && combat->attacker == fact.piece;
  const bool out_of_shot = now.setting.is_leader(fact.other) &&
                           (now.setting.rules.switches.sabres_to_shoot_leader == 0 || now.type(fact.piece).rockets);
  const Combat allowed = combat_allowed(now, fact.piece);
  const int longest = leads_guns || out_of_shot || allowed == Combat::Melee ? 1 : now.type(fact.piece).range;
  const bool fire_only = battery || allowed == Combat::Fire || !now.type(fact.piece).melees();
  for (int range = std::min(fire_only ? 2 : 1, longest); range <= longest; ++range) {
    values.push_back(static_cast<std::int16_t>(range));
  }
}

bool have_fought(const Situation& now, const Fact& fact, auto predicate) {
  return std::ranges::any_of(now.state.engagements, [&](const Engagement& melee) {
    return melee.has(fact.piece) && melee.has(fact.other) && predicate(melee);
  });
}

int count_friends(const Situation& now, PieceId unit) {
  return now.count_pieces([&](PieceId other) {
    return other != unit && now.piece(other).in_play() && now.setting.side(other) == now.setting.side(unit);
  });
}

}  // namespace

int measure(const Situation& now, const Fact& fact) {
  const Setting& setting = now.setting;
  const Hex hex = now.hex(fact.piece);
  switch (fact.kind) {
    case Fact::Kind::Range:
      return setting.board.distance(hex, now.hex(fact.other));
    case Fact::Kind::Ground:
      return now.tile(hex).ground;
    case Fact::Kind::WorksFace:
      return (now.tile(hex).works & setting.board.edges_facing(hex, now.hex(fact.other))) != 0 ? 1 : 0;
    case Fact::Kind::Moved:
      return now.piece(fact.piece).turn.moved > 0 ? 1 : 0;
    case Fact::Kind::LeaderWith:
      return now.leader_with(fact.piece);
    case Fact::Kind::Supported: {
      const auto friendly = [&](PieceId other) {
        return !now.is_foe(other, setting.side(fact.piece)) && !now.is_garrison(other) &&
               (!setting.is_leader(other) || setting.serves(other, fact.piece));
      };
      return now.count_neighbours(fact.piece, friendly) >= setting.rules.switches.supporters ? 1 : 0;
    }
    case Fact::Kind::RetreatRoom:
      return retreat_routes(now, fact.piece, fact.hexes).covered;
    case Fact::Kind::OrderedBy:
      return now.piece(fact.piece).turn.order;
    case Fact::Kind::Continuing: {
      const auto here = [&](const Engagement& melee) {
        return melee.hexes == std::array{now.hex(melee.units[0]), now.hex(melee.units[1])};
      };
      return have_fought(now, fact, here) ? 1 : 0;
    }
    case Fact::Kind::Crossed:
      return now.piece(fact.piece).turn.crossed ? 1 : 0;
    case Fact::Kind::None:
      break;
  }
  return 0;
}

void forget_impossible(const Setting& setting, State& state) {
  const Battlefield field({setting, state});
  auto facts = state.facts;
  facts.erase_if([&](const KnownFact& known) { return !field.possible_values(known.fact).contains(known.value); });
  state.facts = facts;
}

Battlefield::Values Battlefield::possible_values(const Fact& fact) const {
  const Setting& setting = now.setting;
  Values values;
  switch (fact.kind) {
    case Fact::Kind::Range:
      add_ranges(now, fact, values);
      break;
    case Fact::Kind::Ground:
      for (const GroundId ground : setting.table_grounds) {
        if (!setting.rules.grounds[ground].bars(now.type_id(fact.piece))) values.push_back(ground);
      }
      break;
    case Fact::Kind::WorksFace:
      return setting.works_have_gaps ? Values{1, 0} : Values{1};
    case Fact::Kind::Moved:
      // Dragoons that have dismounted can go no further, but may have ridden here.
      if (now.piece(fact.piece).turn.changed) return {0, 1};
      return allowance(now, fact.piece, true).move_and_battle > 0 ? Values{0, 1} : Values{0};
    case Fact::Kind::LeaderWith:
      values.push_back(kNone);
      if (now.is_garrison(fact.piece)) break;
      for (const PieceId piece : now.state.piece_ids()) {
        const bool friendly = setting.side(piece) == setting.side(fact.piece);
        if (friendly && setting.is_leader(piece) && now.piece(piece).in_play()) values.push_back(piece);
      }
      break;
    case Fact::Kind::Supported:
      return count_friends(now, fact.piece) >= setting.rules.switches.supporters ? Values{1, 0} : Values{0};
    case Fact::Kind::RetreatRoom:
      values.push_back(fact.hexes);
      for (int room = std::min<int>(fact.hexes, HexBoard::kMaxRows); room-- > 0;) {
        values.push_back(static_cast<std::int16_t>(room));
      }
      break;
    case Fact::Kind::OrderedBy:
      for (const std::int8_t play : plays_in_doubt(now, fact.piece)) values.push_back(play);
      break;
    case Fact::Kind::Continuing:
      return have_fought(now, fact, [](const Engagement& /*melee*/) { return true; }) ? Values{0, 1} : Values{0};
    case Fact::Kind::Crossed:
      return setting.has_brooks ? Values{0, 1} : Values{0};
    case Fact::Kind::None:
      values.push_back(0);
      break;
  }
  return values;
}

int Battlefield::assumption(const Fact& fact, const Values& values) const {
  constexpr std::int16_t kMusketRange = 2;
  if (fact.kind == Fact::Kind::OrderedBy) return order_of(now, fact.piece);
  // Known from before the battle left its map.
  if (fact.kind == Fact::Kind::Moved && values.contains(1) && now.piece(fact.piece).turn.moved > 0) return 1;
  if (fact.kind == Fact::Kind::Continuing)
    return have_fought(now, fact, [](const auto& melee) { return !melee.parted; }) ? 1 : 0;
  if (fact.kind == Fact::Kind::Range && values.contains(kMusketRange) && weapon_bar(now, fact.piece) == Bar::None)
    return kMusketRange;
  if (fact.kind == Fact::Kind::Ground && values.contains(now.piece(fact.piece).ground))
    return now.piece(fact.piece).ground;
  return values[0];
}

int Battlefield::get(const Fact& fact) {
  if (now.state.on_map) return measure(now, fact);
  if (const auto read = consulted_.value_of(fact)) return *read;
  const Values values = possible_values(fact);
  const auto told = now.state.facts.value_of(fact);
  const int value = told ? *told : assumption(fact, values);
  if (values.size() > 1) consulted_.set(fact, value);
  return value;
}

}  // namespace adjutant::command_hex
