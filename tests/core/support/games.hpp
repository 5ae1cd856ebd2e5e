// Short ways to a game's manifest, odds and history.
#pragma once

#include "core/catalogue.hpp"
#include "core/wargame/annals.hpp"
#include "core/wargame/wargame.hpp"

namespace adjutant {

inline const Manifest& manifest_of(std::string_view game) { return game_module(game).manifest(); }

/// As `adjutant odds` has them.
inline Fight typed_odds(std::string_view game, Fight::Answers keys, const Options& options = {}) {
  return game_module(game).fight({.answers = std::move(keys), .typed = options.rule_choices()});
}

/// For a bench, which has events but no match.
template <Wargame G>
std::vector<Deed> deeds_in(const typename G::Setting& setting, const typename G::State& state,
                           std::span<const typename G::Event> events) {
  History history;
  for (const RosterEntry& member : setting.roster) history.muster.push_back({.side = member.side});
  Annals annals(history, setting);
  G::history(setting, state, events, annals);
  return history.deeds;
}

}  // namespace adjutant
