#include "core/napoleonic/duel.hpp"

#include <cmath>

#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

constexpr PieceId kAttacker = 0;
constexpr PieceId kTarget = 1;

Setting setting_for(const Duel& duel, const Options& options) {
  const auto seat = [](const std::string& id, Scenario::Piece piece) {
    piece.name = "The " + id + "s";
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

std::vector<double> hit_chances(const Throw& dice) {
  std::vector<double> chances(dice.dice + 1);
  dice.for_each_outcome([&](const Tally& tally, double ways) { chances[tally[0]] += ways; });
  for (double& chance : chances) chance /= std::pow(6, dice.dice);
  return chances;
}

Odds refused(std::string reason, std::vector<std::string> working = {}) {
  return {
      .reason = std::move(reason), .working = std::move(working), .figures = {{"dice", 0}, {"hits", std::vector{1.0}}}};
}

}  // namespace

OddsKeys duel_keys(std::map<std::string, std::string> given, const std::vector<std::string>& more) {
  std::vector<std::string> known{"attacker", "target", "blocks", "moved", "range", "from", "in", "preset"};
  known.insert(known.end(), more.begin(), more.end());
  return {std::move(given), known};
}

Odds duel_odds(const Duel& duel, const OddsKeys& keys, Options options) {
  constexpr int kFar = 99;
  options.mode = Mode::Table;
  const Setting setting = setting_for(duel, options);
  const Rules& rules = setting.rules;
  const int moved = keys.number("moved", 0, 0, kFar);
  const int range = keys.number("range", 1, 1, kFar);
  const std::array grounds{keys.id("from", "clear", rules.grounds), keys.id("in", "clear", rules.grounds)};

  State state = Napoleonic::initial_state(setting);
  const Situation now{setting, state};
  state.pieces[kAttacker].blocks = static_cast<std::int8_t>(duel.blocks);
  state.pieces[kAttacker].unloaded = duel.unloaded;
  const auto tell = [&](const Fact& fact, int value) { remember(state, {fact, static_cast<std::int16_t>(value)}); };
  tell({Fact::Kind::Range, kAttacker, kTarget}, range);
  tell({Fact::Kind::Moved, kAttacker}, moved > 0 ? 1 : 0);
  tell({Fact::Kind::Continuing, kAttacker, kTarget}, duel.continuing ? 1 : 0);
  for (const PieceId piece : {kAttacker, kTarget}) {
    const Ground& ground = rules.grounds[grounds[piece]];
    if (ground.bars(now.type_id(piece)))
      return refused(cat(piece_name(setting, piece), " cannot stand in ", lower_case(ground.name), "."));
    tell({Fact::Kind::Ground, piece}, grounds[piece]);
  }

  if (moved > longest_approach(now)) return refused(bar_sentence(now, kAttacker, Bar::MovedTooFar));
  Battlefield field(now);
  const CombatFrame combat{.attacker = kAttacker, .target = kTarget, .melee = range == 1};
  const Volley volley = count_attack(field, combat);
  const std::string working = working_phrase(setting, volley);
  if (const DiceCount* barred = volley.barred()) {
    return refused(bar_sentence(now, kAttacker, barred->bar),
                   barred->bar == Bar::NoDice ? std::vector{working} : std::vector<std::string>{});
  }
  const Throw dice = throw_for(now, combat, {.striker = kAttacker, .target = kTarget}, volley.dice());
  return {.allowed = true,
          .working = {working, cat("Each die hits on ", faces_phrase(dice.counted[0]), ": ",
                                   counted(sides_in(dice.counted[0]), "face"), " of 6")},
          .figures = {{"dice", dice.dice}, {"hits", hit_chances(dice)}}};
}

}  // namespace adjutant::napoleonic
