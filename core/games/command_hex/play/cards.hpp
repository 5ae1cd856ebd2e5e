#pragma once

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

/// Whether a seat may show this card. With real cards the app must take a player's word.
bool may_hold(const Situation& now, int seat, CardId card);

/// The kinds of card that a seat can give up without showing: just the unknown card, with real cards.
FixedVector<CardId, kMaxCardKinds> kinds_held(const Situation& now, int seat, Deck deck);

/// The Command cards that a seat has, has tied to squares, or is about to draw.
int command_cards_of(const Situation& now, int seat);
int count_parked(const Situation& now, int seat);
/// Those that take a slot, or else the masses.
int count_squares(const Situation& now, int seat, bool masses = false);

void take_from_hand(const Step& step, int seat, Deck deck, CardId card);
void discard(const Step& step, CardId card);
void reshuffle(const Step& step, Deck deck);

/// Moves a card that is played out of turn order from the hand to the discards, and gives it to the answer's piece.
void spend(const Step& step, const Answer& answer);

/// Gathers the cards that a seat could play at one moment, to add to the question that is being asked anyway.
///
/// With secret hands it also notes those that the seat might hold, as far as the enemy knows. Then the question is put,
/// behind the cover, whether or not there is anything to play.
class CardOffers {
 public:
  CardOffers(const Situation& now, int seat);

  /// Calls visit(card) for each card with this effect that the seat holds or might hold.
  template <class Visit>
  void for_each(Effect effect, Visit visit) const {
    for (const CardId card : cards_) {
      if (now_.setting.card(card).effect == effect) visit(card);
    }
  }

  /// Offers each such card that the piece may receive, if suits(card).
  template <class Suits>
  void on(PieceId piece, Effect effect, Suits suits) {
    for_each(effect, [&](CardId card) {
      if (may_receive(piece, card) && suits(card)) add({.verb = Verb::Tactic, .piece = piece, .card = card});
    });
  }
  void on(PieceId piece, Effect effect) {
    on(piece, effect, [](CardId /*card*/) { return true; });
  }

  /// The same for each piece of either side, if suits(piece, card).
  void on_any(Effect effect, auto suits) {
    for_each(effect, [&](CardId card) {
      for (const PieceId piece : now_.state.piece_ids()) {
        if (may_receive(piece, card) && suits(piece, card)) add({.verb = Verb::Tactic, .piece = piece, .card = card});
      }
    });
  }
  void on_own(Effect effect, auto suits) {
    on_any(effect, [&](PieceId piece, CardId card) { return now_.setting.seat(piece) == seat_ && suits(piece, card); });
  }

  void add(const Answer& answer);
  /// Its troops, its leader and the limit of one a turn. A table vouches for the leader.
  [[nodiscard]] bool may_receive(PieceId piece, CardId id) const;
  [[nodiscard]] bool holds(CardId card) const;

  /// Whether they would make a question of it.
  [[nodiscard]] bool any() const { return conceivable_; }
  /// Until this is called, they are only counted.
  void add_to(Question& question) { question_ = &question; }

 private:
  Situation now_;
  int seat_;
  FixedVector<CardId, kMaxCardKinds> cards_;
  Question* question_ = nullptr;
  bool conceivable_ = false;
};

/// For a question that has just been asked.
inline CardOffers offer_cards(const Step& step) {
  CardOffers offers(step.now(), step.question.seat);
  offers.add_to(step.question);
  return offers;
}

inline Effect effect_of(const Step& step, const Answer& answer) { return step.setting.card(answer.card).effect; }

}  // namespace adjutant::command_hex
