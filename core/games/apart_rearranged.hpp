#pragma once

#include "core/games/apart_battle.hpp"

namespace adjutant {

/// See GameModule::rearranged. The rules then in force become those that it began with.
template <Game G>
std::unique_ptr<Battle> rearranged(const BattleOf<G>& battle, int chapter, bool apart, std::uint32_t seed) {
  const Match<G>& match = battle.match();
  require(chapter >= 0 && chapter < battle.chapter_count(), "The battle has no such turn.");
  require(!match.chapters()[chapter].start.over(), "The battle was over by then.");
  if (const auto* played_apart = dynamic_cast<const ApartBattle<G>*>(&battle))
    played_apart->require_no_shared_secrets();

  auto setting =
      std::make_shared<typename G::Setting>(in_force<G>(match.original(), match.chapters()[chapter].revised));
  Options& options = setting->options;
  options.apart = apart;
  options.seed = seed;
  options.players.clear();
  options.real_cards = false;
  options.real_dice.assign(setting->seats(), false);
  options.secret_hands = setting->ways.secret_hands;

  std::vector<Chapter<G>> past = match.past_until(chapter);
  Generator generator(seed);
  for (Chapter<G>& each : past) {
    each.revised = nullptr;
    G::deal_afresh(*setting, each.start, generator);
    G::check(*setting, each.start);
    for (Entry<G>& entry : each.entries) {
      if (entry.kind == EntryKind::Revision)
        entry = {.kind = EntryKind::Note, .remark = entry.remark, .events = entry.events};
    }
  }
  const auto start = past.back().start;
  Match<G> next(std::move(setting), std::move(past), start);
  if (apart) return ApartBattle<G>::unclaimed(std::move(next));
  return std::make_unique<BattleOf<G>>(std::move(next));
}

}  // namespace adjutant
