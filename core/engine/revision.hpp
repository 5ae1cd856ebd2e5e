#pragma once

// Changing the rules in mid-battle. A revision only changes and adds, so every id in the past keeps its meaning.

#include "core/base/error.hpp"
#include "core/engine/game.hpp"
#include "core/files/document.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant {

/// Null stands for the setting that the battle began with.
template <Game G>
using Revised = std::shared_ptr<const typename G::Setting>;

template <Game G>
const G::Setting& in_force(const typename G::Setting& original, const Revised<G>& revised) {
  return revised ? *revised : original;  // NOLINT(bugprone-return-const-ref-from-parameter): never a temporary
}

/// Each is read afresh whenever the battle is opened, so their number is bounded.
inline void check_revisions(std::ptrdiff_t count) {
  constexpr int kMaxRevisions = 40;
  require(count <= kMaxRevisions, "A battle's rules and players can be changed {} times at most.", kMaxRevisions);
}

/// A setting as a save has it, under "setting".
template <Game G>
Node setting_document(typename G::Setting setting) {
  return document_of([&](Archive& archive) { setting_record(archive, setting); });
}

/// `changes` is the TOML of an overlay on the rules. Throws InputError.
template <Game G>
Revised<G> revised_setting(const typename G::Setting& before, const std::string& changes) {
  Node document = setting_document<G>(before);
  overlay_document(document.open("setting").open("rules"), parse_toml(changes));
  auto after = std::make_shared<typename G::Setting>();
  after->game = before.game;
  read_toml(write_toml(document), [&](Archive& archive) { setting_record(archive, *after); });
  // A save's revisions are not replayed, so this is what refuses one that no battle could have survived.
  auto opening = G::initial_state(before);
  G::carry_over(before, *after, opening);
  return after;
}

/// Throws InputError.
template <Game G>
Revised<G> with_players(typename G::Setting setting, const std::vector<Player>& players) {
  setting.options.players = players;
  setting.options.check_players(setting.seats());
  return std::make_shared<const typename G::Setting>(std::move(setting));
}

}  // namespace adjutant
