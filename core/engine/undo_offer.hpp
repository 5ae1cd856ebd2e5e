#pragma once

// The words for an undo.

#include "core/base/text.hpp"
#include "core/engine/match.hpp"

namespace adjutant {

template <Game G>
std::string undo_label(const Match<G>& match, const typename Match<G>::Undo& undo, const Scene& scene) {
  if (undo.turn_start) return "the whole turn";
  const Entry<G>& entry = *match.last_by_person();
  if (entry.kind == EntryKind::Reply) return "the reply";
  if (entry.kind == EntryKind::Revision) return "the change of rules";
  if (entry.kind == EntryKind::Aside) return "the roll";
  return entry.kind == EntryKind::Correction ? "the correction" : undo_phrase<G>(match.setting(), entry.answer, scene);
}

template <Game G>
std::optional<UndoOffer> undo_offer(const Match<G>& match, const Scene& scene) {
  const auto undo = match.plan_undo();
  if (!undo) return std::nullopt;
  UndoOffer offer{.label = undo_label(match, *undo, scene)};
  if (undo->turn_start) {
    offer.agreement =
        "This turn was begun under rules that have since been corrected, so it can only be taken back to its start. "
        "Does the table agree?";
  } else if (undo->revealed) {
    const std::vector<std::string>& luck = match.setting().game->luck;
    const Options& options = match.setting().options;
    const bool all_real = !options.real_dice.empty() && !std::ranges::contains(options.real_dice, false);
    std::vector<std::string> apps = luck;
    if (all_real) std::erase(apps, "dice");
    if (options.real_cards) std::erase(apps, "cards");
    offer.agreement = format_either(
        apps.empty(), "{} have been seen since. Does the table agree to take back {}? The log will say so.",
        "{} have been seen since. Does the table agree to take back {}? The log will say so, and the app's {} will "
        "fall the same way again.",
        capitalised(listed(luck, "or")), offer.label, listed(apps));
  }
  return offer;
}

}  // namespace adjutant
