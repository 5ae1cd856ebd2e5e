#pragma once

#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {

/// Whether a seat may show this card. With real cards the app must take a player's word.
inline bool may_hold(const Situation& now, int seat, CardId card) {
  const Pile& hand = now.state.hands[seat];
  return hand[card] > 0 || (hand[kUnknownCard] > 0 && now.setting.rules.cards[card].copies > 0);
}

inline void take_from_hand(const Step& step, int seat, CardId card) {
  --step.state.hands[seat][step.setting.options.real_cards ? kUnknownCard : card];
}

inline void discard(const Step& step, CardId card) {
  if (!step.setting.options.real_cards) ++step.state.discards[card];
}

inline void reshuffle(const Step& step) {
  step.state.deck.take_all(step.state.discards);
  step.emit({.kind = Happening::Reshuffled});
}

}  // namespace adjutant::napoleonic
