#pragma once

// The Civil War on the bench of tests/core/napoleonic/rules/bench.hpp, which draws the map.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests::ecw {

using Catch::Matchers::ContainsSubstring;
using Kind = Fact::Kind;

inline Placed foot(Name hex, int muskets = 2, int pikes = 1, const Words& marks = {}) {
  return {"foot", hex, muskets + pikes, pikes, marks};
}
inline Placed rash(Name hex) { return {.type = "gallopers", .hex = hex, .marks = {"rash"}}; }

/// The default preset, unless the layout names one of the Civil War's.
inline Layout civil_war(Layout layout) {
  layout.game = "ecw";
  if (layout.preset == Layout{}.preset) layout.preset.clear();
  return layout;
}

/// Blue is about to play a card.
inline Bench dealt(const Layout& layout) { return Bench(civil_war(layout)); }
/// Blue has played its first card and given its orders.
inline Bench ordered(const Layout& layout) { return under_orders(civil_war(layout)); }

/// Plays a card and orders these pieces.
inline void command(Bench& bench, Name card, const Words& pieces) {
  bench.play(card);
  bench.order(pieces);
}

/// Every die of the attack and of any battle back misses.
inline void fight_to_no_effect(Bench& bench, Name attacker, Name target) {
  bench.attack(attacker, target);
  while (bench.asks(Topic::CombatDice)) bench.roll();
}

inline void play_evade(Bench& bench) {
  bench.answer({.verb = Verb::Tactic, .piece = bench.question.subject, .card = bench.card("evade")});
}

}  // namespace adjutant::command_hex::rule_tests::ecw
