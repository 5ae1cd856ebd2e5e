#include "core/napoleonic/duel.hpp"

#include <cmath>

#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

constexpr PieceId kAttacker = 0;
constexpr PieceId kTarget = 1;

Setting setting_for(const Duel& duel, const Options& options) {
  const auto seat = [](const std::string& id, Scenario::Piece piece) {
    piece.name = fmt::format("The {}s", id);
    return Scenario::Seat{.id = id, .name = id, .side = id, .hand = 1, .pieces = {piece}};
  };
  return make_setting({.title = "Quick combat",
                       .sides = {{"attacker", "Attacker", Scenario::Baseline::Bottom, 1},
                                 {"defender", "Defender", Scenario::Baseline::Top, 1}},
                       .seats = {seat("attacker", duel.attacker), seat("defender", duel.target)}},
                      options, duel.period);
}

/// Dragoons may have ridden most of the way.
int longest_approach(const Situation& now) {
  const UnitType& type = now.type(kAttacker);
  if (type.changed == kNone) return type.move_and_battle;
  const UnitType& before = now.setting.rules.units[type.changed];
  return std::max({type.move_and_battle, before.move_before_change, before.move_after_change});
}

}  // namespace

OddsKeys duel_keys(std::map<std::string, std::string> given, const std::vector<std::string>& more) {
  std::vector<std::string> known{"attacker", "target", "blocks", "moved", "range", "from", "in", "preset"};
  known.insert(known.end(), more.begin(), more.end());
  return {std::move(given), known};
}

std::vector<double> DuelCount::hit_chances() const {
  std::vector<double> chances(dice.dice + 1);
  dice.for_each_outcome([&](const Tally& tally, double ways) { chances[tally[0]] += ways; });
  for (double& chance : chances) chance /= std::pow(6, dice.dice);
  return chances;
}

DuelCount count_duel(const Duel& duel, Options options) {
  options.mode = Mode::Table;
  const Setting setting = setting_for(duel, options);
  State state = Napoleonic::initial_state(setting);
  const Situation now{setting, state};
  state.pieces[kAttacker].blocks = static_cast<std::int8_t>(duel.blocks);
  state.pieces[kAttacker].unloaded = duel.unloaded;
  const auto tell = [&](const Fact& fact, int value) { remember(state, {fact, static_cast<std::int16_t>(value)}); };
  tell({Fact::Kind::Range, kAttacker, kTarget}, duel.range);
  tell({Fact::Kind::Moved, kAttacker}, duel.moved > 0 ? 1 : 0);
  tell({Fact::Kind::Continuing, kAttacker, kTarget}, duel.continuing ? 1 : 0);
  for (const PieceId piece : {kAttacker, kTarget}) {
    const Ground& ground = setting.rules.grounds[duel.grounds[piece]];
    if (ground.bars(now.type_id(piece)))
      return {.refusal = fmt::format("{} cannot stand in {}.", piece_name(setting, piece), lower_case(ground.name))};
    tell({Fact::Kind::Ground, piece}, duel.grounds[piece]);
    state.pieces[piece].square = duel.squares[piece];
  }

  if (duel.moved > longest_approach(now)) return {.refusal = bar_sentence(now, kAttacker, Bar::MovedTooFar)};
  Battlefield field(now);
  CombatFrame combat{.attacker = kAttacker, .target = kTarget, .melee = duel.range == 1};
  if (duel.battles_back) std::swap(combat.attacker, combat.target);
  const StrikeFrame strike{
      .purpose = duel.battles_back ? Purpose::BattleBack : Purpose::Attack, .striker = kAttacker, .target = kTarget};
  const Volley volley = count_strike(field, combat, strike);
  const std::string working = working_phrase(setting, volley);
  if (const DiceCount* barred = volley.barred()) {
    return {.refusal = bar_sentence(now, kAttacker, barred->bar),
            .working = barred->bar == Bar::NoDice ? std::vector{working} : std::vector<std::string>{}};
  }
  const Throw dice = throw_for(now, combat, strike, volley.dice());
  return {.working = {working, fmt::format("Each die hits on {}: {} of 6", faces_phrase(dice.counted[0]),
                                           counted(sides_in(dice.counted[0]), "face"))},
          .dice = dice,
          .flags_again = throws_flags_again(now, combat, strike),
          .turns_a_hit = hits_needed(now, combat, strike) > 1};
}

Odds duel_odds(Duel duel, const Rules& rules, const OddsKeys& keys, const Options& options) {
  constexpr int kFar = 99;
  duel.moved = keys.number("moved", 0, 0, kFar);
  duel.range = keys.number("range", 1, 1, kFar);
  duel.grounds = {static_cast<GroundId>(keys.id("from", "clear", rules.grounds)),
                  static_cast<GroundId>(keys.id("in", "clear", rules.grounds))};
  const DuelCount count = count_duel(duel, options);
  return {.allowed = count.refusal.empty(),
          .reason = count.refusal,
          .working = count.working,
          .figures = {{"dice", count.dice.dice}, {"hits", count.hit_chances()}}};
}

}  // namespace adjutant::napoleonic
