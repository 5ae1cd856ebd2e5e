#pragma once

// Changing a unit on a result: the combat is taken back and fought again, with the answers that still fit and with
// the same dice. The first telling stays in the journal, which is where those dice are found.

#include <ranges>

#include "core/engine/journal.hpp"

namespace adjutant {

/// The turn's last combat, if nothing but its dice have been corrected since.
template <Game G>
struct LastCombat {
  std::size_t began = 0;  ///< Its place in the journal.
  Combatants combatants{};
  G::Answer opening{};
  Position<G> before;

  /// The answer that opens it with another piece as the attacker (role 0) or the target (1), or null.
  [[nodiscard]] const G::Answer* opening_with(int role, int piece) const {
    Combatants wanted = combatants;
    wanted[role] = piece;
    const auto& options = before.question.options;
    // Several answers may name the same two: the one that differs in nothing else comes first.
    auto found = std::ranges::find(options, G::renamed(opening, combatants[role], piece));
    if (found == options.end() || G::combatants(*found) != wanted)
      found = std::ranges::find(options, std::optional(wanted), G::combatants);
    return found == options.end() || wanted == combatants ? nullptr : &*found;
  }
};

template <Game G>
std::optional<Combatants> combat_opened_by(const Entry<G>& entry) {
  return entry.kind == EntryKind::Answer ? G::combatants(entry.answer) : std::nullopt;
}

template <Game G>
std::optional<LastCombat<G>> last_combat_in(const typename G::Setting& setting, const Chapter<G>& chapter) {
  const std::vector<std::size_t> places = chapter.standing(chapter.entries.size());
  bool rolled = false;
  for (const std::size_t place : std::views::reverse(places)) {
    const Entry<G>& entry = chapter.entries[place];
    if (entry.kind == EntryKind::Correction && entry.correction.kind != Correction::Kind::Dice) break;
    if (entry.kind == EntryKind::Revision || entry.kind == EntryKind::Aside) break;
    rolled = rolled || entry.roller != kNone;
    const auto combatants = combat_opened_by(entry);
    if (!combatants) continue;
    auto before = rolled ? replay(setting, chapter, place) : std::nullopt;
    if (!before) break;
    return LastCombat<G>{place, *combatants, entry.answer, std::move(*before)};
  }
  return std::nullopt;
}

/// The place of the roll in a combat's first telling that matches this one in its second, if that is under way.
template <Game G>
std::optional<std::size_t> kept_roll(const typename G::Setting& setting, const Chapter<G>& chapter,
                                     const typename G::Question& question) {
  const auto matches = [&](const Entry<G>& entry) {
    return entry.topic == question.topic && entry.roller == G::side_of(setting, question.seat);
  };
  int used = 0;
  int combats = 0;
  for (std::size_t place = chapter.entries.size(); place-- > 0 && combats <= 1;) {
    const Entry<G>& entry = chapter.entries[place];
    used += matches(entry) ? 1 : 0;
    combats += combat_opened_by(entry) ? 1 : 0;
    if (!entry.refights()) continue;
    for (const std::size_t first : chapter.standing(place)) {
      if (std::cmp_greater_equal(first, entry.correction.value) && matches(chapter.entries[first]) && used-- == 0)
        return first;
    }
    break;
  }
  return std::nullopt;
}

}  // namespace adjutant
