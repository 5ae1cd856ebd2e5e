#pragma once

// Putting right who fought a combat. The turn is taken back to that combat, and what was entered since is given again
// wherever it still fits. The first version stays in the journal, which is where those answers are found.

#include "core/engine/journal.hpp"

namespace adjutant {

/// The attacker and the target, as pieces of the scene. Either may be kNone, for a head-count.
using Combatants = std::array<int, 2>;

/// Who fights, if this answer opens a combat.
template <Game G>
std::optional<Combatants> combatants_in(const typename G::Answer& answer) {
  if constexpr (HasCombats<G>) {
    if (G::kAttacks.has(answer.verb)) return Combatants{answer.piece, answer.target};
  }
  return std::nullopt;
}

/// The option that opens the same combat under the new names.
template <Game G>
std::optional<typename G::Answer> opening_among(const typename G::Setting& setting, const Position<G>& now,
                                                const Earlier<G>& opening, const Renaming& names) {
  const auto& options = now.question.options;
  const auto like = G::repeated(setting, now.state, now.question, opening, names);
  const auto wanted = like ? like->answer : names.in(opening.answer);
  // Several answers may name the same two: the one that differs in nothing else comes first.
  auto found = std::ranges::find(options, wanted);
  if (found == options.end()) found = std::ranges::find(options, combatants_in<G>(wanted), combatants_in<G>);
  return found == options.end() ? std::nullopt : std::optional(*found);
}

template <Game G>
std::optional<Combatants> combat_opened_by(const Entry<G>& entry) {
  return entry.kind == EntryKind::Answer ? combatants_in<G>(entry.answer) : std::nullopt;
}

template <Game G>
struct PastCombat {
  std::size_t began = 0;  ///< Its place in the journal.
  Combatants combatants{};
  G::Answer opening{};
  Position<G> before;
  bool rolled = false;

  /// `role` is a place in Combatants.
  [[nodiscard]] bool could_have_had(const G::Setting& setting, int role, int piece) const {
    return combatants[role] != kNone && !std::ranges::contains(combatants, piece) &&
           opening_among<G>(setting, before, {before.state, before.question, opening}, {combatants[role], piece});
  }
};

/// Those of a turn that have been rolled for, the latest first. A change of rules closes those before it.
template <Game G>
std::vector<PastCombat<G>> combats_in(const typename G::Setting& setting, const Chapter<G>& chapter) {
  std::vector<PastCombat<G>> combats;
  const auto visit = [&](std::size_t place, const Position<G>& before) {
    const Entry<G>& entry = chapter.entries[place];
    if (entry.kind == EntryKind::Revision) combats.clear();
    if (const auto combatants = combat_opened_by(entry)) combats.push_back({place, *combatants, entry.answer, before});
    if (entry.roller != kNone && G::kFollowOn.has(entry.topic) && !combats.empty()) combats.back().rolled = true;
  };
  if (!replay(setting, chapter, chapter.entries.size(), visit)) return {};
  std::erase_if(combats, [](const PastCombat<G>& combat) { return !combat.rolled; });
  std::ranges::reverse(combats);
  return combats;
}

}  // namespace adjutant
