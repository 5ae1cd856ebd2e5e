#pragma once

// Putting right who fought a combat. The turn is taken back to that combat, and what was entered since is given again
// wherever it still fits. The first version stays in the journal, which is where those answers are found.

#include "core/engine/journal.hpp"

namespace adjutant {

/// A refight's Correction::name, in the order of Combatants.
inline constexpr std::array<std::string_view, 2> kRoleNames{"attacker", "target"};

/// The option that opens the same combat under the new names, or null.
template <Game G>
const G::Answer* opening_among(const typename G::Question& question, const typename G::Answer& opening,
                               const Renaming& names) {
  const auto& options = question.options;
  const auto renamed = G::renamed(opening, names);
  // Several answers may name the same two: the one that differs in nothing else comes first.
  auto found = std::ranges::find(options, renamed);
  if (found == options.end()) found = std::ranges::find(options, G::combatants(renamed), G::combatants);
  return found == options.end() ? nullptr : &*found;
}

template <Game G>
std::optional<Combatants> combat_opened_by(const Entry<G>& entry) {
  return entry.kind == EntryKind::Answer ? G::combatants(entry.answer) : std::nullopt;
}

template <Game G>
struct PastCombat {
  std::size_t began = 0;  ///< Its place in the journal.
  Combatants combatants{};
  G::Answer opening{};
  Position<G> before;
  bool rolled = false;

  /// `role` is a place in Combatants.
  [[nodiscard]] bool could_have_had(int role, int piece) const {
    return combatants[role] != kNone && !std::ranges::contains(combatants, piece) &&
           opening_among<G>(before.question, opening, {combatants[role], piece}) != nullptr;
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
    if (entry.roller != kNone && G::follows_on(entry.topic) && !combats.empty()) combats.back().rolled = true;
  };
  if (!replay(setting, chapter, chapter.entries.size(), visit)) return {};
  std::erase_if(combats, [](const PastCombat<G>& combat) { return !combat.rolled; });
  std::ranges::reverse(combats);
  return combats;
}

}  // namespace adjutant
