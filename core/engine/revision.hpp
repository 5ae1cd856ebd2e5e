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
  require(count <= kMaxRevisions, "A battle's rules can be changed {} times at most.", kMaxRevisions);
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

/// Carries a state over to revised rules, and runs on to its question. Throws InputError if it makes no sense there.
template <Game G>
void carry_over(const typename G::Setting& before, const typename G::Setting& after, typename G::State& state,
                typename G::Question& question, std::vector<typename G::Event>& events) {
  G::carry_over(before, after, state);
  G::check(after, state);
  G::resume(after, state, question, &events);
}

}  // namespace adjutant
