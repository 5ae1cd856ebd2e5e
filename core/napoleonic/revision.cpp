// Rules that change in mid-battle.

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

std::string Napoleonic::unrevisable(const Setting& before, const Setting& after) {
  for (const PieceId piece : ids<PieceId>(before.members.size())) {
    const Member& was = before.members[piece];
    const Member& is = after.members[piece];
    if (was.blocks != is.blocks || was.pikes != is.pikes) return fmt::format("The starting strength of {}", was.name);
    if (was.arrives != is.arrives) return "Whether there are reinforcements";
    if (was.type != kLeaderType && before.rules.units[was.type].changed != after.rules.units[is.type].changed)
      return fmt::format("What {} become by mounting", was.name);
  }
  for (const CardId card : ids<CardId>(before.rules.cards.size())) {
    if (before.card(card).deck != after.card(card).deck) return fmt::format("The deck of {}", before.card(card).name);
  }
  return {};
}

void Napoleonic::carry_over(const Setting& before, const Setting& after, State& state) {
  for (const CardId id : ids<CardId>(after.options.real_cards ? 0 : after.rules.cards.size())) {
    const Card& card = after.card(id);
    Cards& cards = state.cards(card.deck);
    const int added = card.copies - (id < std::ssize(before.rules.cards) ? before.card(id).copies : 0);
    // Copies leave the discards first, where they can be seen.
    const int discarded = std::clamp<int>(-added, 0, cards.discards[id]);
    if (cards.deck[id] + added + discarded < 0)
      throw InputError(fmt::format("Too many copies of {} are in play to take them out now.", card.name));
    cards.discards[id] = static_cast<std::uint8_t>(cards.discards[id] - discarded);
    cards.deck[id] = static_cast<std::uint8_t>(cards.deck[id] + added + discarded);
  }
}

}  // namespace adjutant::napoleonic
