#pragma once

// The words for an undo.

#include "core/engine/match.hpp"
#include "core/engine/text.hpp"

namespace adjutant {

template <Game G>
std::string undo_label(const Match<G>& match, const typename Match<G>::Undo& undo) {
  if (undo.turn_start) return "the whole turn";
  const Entry<G>& entry = *match.last_by_person();
  if (entry.kind == EntryKind::Reply) return "the reply";
  if (entry.kind == EntryKind::Revision) return "the change of rules";
  if (entry.kind == EntryKind::Aside) return "the roll";
  return entry.kind == EntryKind::Correction ? "the correction" : G::undo_label(match.setting(), entry.answer);
}

template <Game G>
std::optional<UndoOffer> undo_offer(const Match<G>& match) {
  const auto undo = match.plan_undo();
  if (!undo) return std::nullopt;
  UndoOffer offer{.label = undo_label(match, *undo)};
  if (undo->turn_start) {
    offer.agreement =
        "This turn was begun under rules that have since been corrected, so it can only be taken back to its start. "
        "Does the table agree?";
  } else if (undo->revealed) {
    const std::string luck(luck_of<G>());
    const Options& options = match.setting().options;
    const bool all_real = !options.real_dice.empty() && !std::ranges::contains(options.real_dice, false);
    std::vector<std::string> apps = split(replaced(luck, " or ", ","), ',');
    if (all_real) std::erase(apps, "dice");
    if (options.real_cards) std::erase(apps, "cards");
    offer.agreement = format_either(
        apps.empty(), "{} have been seen since. Does the table agree to take back {}? The log will say so.",
        "{} have been seen since. Does the table agree to take back {}? The log will say so, and the app's {} will "
        "fall the same way again.",
        capitalised(luck), offer.label, listed(apps));
  }
  return offer;
}

}  // namespace adjutant
