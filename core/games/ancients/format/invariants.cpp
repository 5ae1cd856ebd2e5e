// What must hold between the fields of a state for it to be safe to play on.

#include "core/games/ancients/field/field.hpp"
#include "core/games/ancients/field/victory.hpp"
#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {
namespace {

void require_sound(bool holds, std::string_view otherwise) {
  if (!holds) throw InputError(fmt::format("The battle makes no sense: {}.", otherwise));
}

bool is_fielded_by(const Setting& setting, const State& state, StandId stand, int side) {
  return setting.side(stand) == side && state.stands[stand].on_field();
}

void check_stands(const Setting& setting, const State& state) {
  require_sound(state.stands.size() == std::ssize(setting.roster), "it has the wrong number of stands");
  const Field field(setting, state);
  for (const StandId id : ids<StandId>(state.stands.size())) {
    const Stand& stand = state.stands[id];
    require_sound((stand.square != kNone) == (state.on_map && stand.on_field()),
                  "a stand's square does not fit its state");
    require_sound(stand.square == kNone || field.at(stand.square) == id, "two stands share a square");
    require_sound(stand.group == kNone || (setting.side(id) == state.active && state.stage > Stage::Return),
                  "a stand waits for a pip out of turn");
    require_sound(stand.status != Status::Awaited || setting.roster[id].arrives > 0,
                  "a stand is awaited that was never due");
  }
}

void check_side(const Setting& setting, const State& state, int side) {
  const SideState& own = state.sides[side];
  require_sound(own.target == kNone ? state.stage == Stage::Targets : setting.rules.targets[own.target].faces > 0,
                "a side has no target that it could have rolled");
  require_sound(
      own.camp_holder == kNone || (!state.on_map && is_fielded_by(setting, state, own.camp_holder, enemy_of(side))),
      "a camp is held by a stand that cannot be there");
}

void check_stage(const Setting& setting, const State& state) {
  require_sound(state.stage != Stage::None, "it is at no step of a bound");
  require_sound(
      state.on_map ? state.stage != Stage::Circumstances : state.stage != Stage::Move && state.stage != Stage::React,
      "its step does not belong to its way of playing");
  const auto& [attacker, defender] = state.combat.parties;
  require_sound(state.in_combat() ? is_fielded_by(setting, state, attacker.stand, state.active) &&
                                        is_fielded_by(setting, state, defender.stand, state.passive())
                                  : state.combat == Combat{},
                "its combat is not between two enemies on the field");
}

void check_challenge(const Setting& setting, const State& state) {
  const Split& tries = state.challenge.tries;
  require_sound(tries.empty() || state.stage >= Stage::Challenge, "markers are shared out before the challenge");
  for (const Try& each : tries) {
    require_sound(std::ranges::contains(setting.armies[state.passive()].types, each.type) &&
                      each.markers <= setting.rules.units[each.type].value,
                  "a try does not fit the enemy's stands");
    require_sound(
        state.stage == Stage::Tries || (each.result == Try::Result::Unrolled) == (state.stage == Stage::Challenge),
        "a try is rolled at the wrong step");
  }
  if (state.stage != Stage::Challenge) return;
  require_sound(markers_in(tries) <= state.spendable(), "more markers are shared out than the box holds");
  for (const EnemyKind& kind : needs_of(setting, state, state.active).kinds)
    require_sound(tries_against(tries, kind.type) <= kind.left, "there are more tries than stands");
}

void check_background(const Setting& setting, const State& state) {
  require_sound(!state.nightfall || (state.turn + 1 > setting.dusk_turn()), "night has fallen too early");
  require_sound(!state.drawn || (state.nightfall && find_winner(setting, state) == kNone), "it is not a draw");
  require_sound(state.stage != Stage::Weather ||
                    ((setting.keeps().weather || !setting.arrivals.empty()) && state.turn + 1 <= setting.dusk_turn()),
                "it waits for weather that will not come");
}

}  // namespace

void Ancients::check(const Setting& setting, const State& state) {
  check_stands(setting, state);
  for (int side = 0; side < kSides; ++side) check_side(setting, state, side);
  check_stage(setting, state);
  check_challenge(setting, state);
  check_background(setting, state);
  require_sound(state.winner == kNone || state.winner == find_winner(setting, state), "its winner has not won");
}

}  // namespace adjutant::ancients
