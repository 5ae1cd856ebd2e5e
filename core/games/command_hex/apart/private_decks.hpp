#pragma once

#include <map>
#include <span>

#include "core/engine/apart/deck_secrets.hpp"
#include "core/games/command_hex/event.hpp"
#include "core/games/command_hex/question.hpp"

namespace adjutant::command_hex {

/// The cards behind a state's counts, in a battle that is played apart. It follows the journal, and knows the hand of
/// each seat whose deck's secret it is given.
class PrivateDecks {
 public:
  static constexpr int kChoices = kMaxCardKinds;

  /// Deals as many cards as the state has in hands and under squares.
  PrivateDecks(const Setting& setting, const State& start, DeckSecrets& secrets);

  /// One entry of the journal. `face_down` is the card that its answer does not show, or kNone.
  void follow(const Setting& setting, Topic topic, int seat, int face_down, std::span<const Event> events,
              DeckSecrets& secrets);
  /// What a seat has done that its cards did not allow, in a sentence; empty if nothing.
  [[nodiscard]] const std::string& fault_of(int seat) const { return seats_[seat].fault; }

  /// Puts in the cards that the holder of these seats may see.
  void show(const Setting& setting, const std::vector<int>& seats, State& state) const;
  /// The options that those cards leave of the open question.
  [[nodiscard]] Question own_question(const Setting& setting, State shown, const Question& open,
                                      const DeckSecrets& secrets) const;
  [[nodiscard]] std::vector<CardToArm> cards_to_arm(const Setting& setting, int seat) const;

  /// The same without its card, which is given beside it.
  static std::pair<Answer, int> laid_face_down(Answer answer);
  /// Takes the card that an answer plays off the armed ones.
  static void spend(const Setting& setting, int seat, const Answer& answer, StandingOrders& orders);
  static bool shows_hand_to(const Setting& setting, int seat, int other);

 private:
  struct Seat {
    bool known = false;
    std::array<Pile, 2> decks;
    std::array<Pile, 2> hands;
    FixedVector<CardId, kMaxDraw> drawn;
    CardId pledged = kNone;
    std::string fault;

    Pile& hand(Deck deck) { return hands[std::to_underlying(deck)]; }
    [[nodiscard]] const Pile& hand(Deck deck) const { return hands[std::to_underlying(deck)]; }
  };

  void follow_event(const Setting& setting, const Event& event, CardId& face_down, DeckSecrets& secrets);
  void shuffle(const Setting& setting, int seat, Deck deck);
  CardId draw(const Setting& setting, int seat, Deck deck, DeckSecrets& secrets);
  void keep(const Setting& setting, int seat, Deck deck, CardId chosen);
  void take(const Setting& setting, int seat, Deck deck, CardId card);
  CardId take_at_random(const Setting& setting, int seat, DeckSecrets& secrets);
  void accuse(const Setting& setting, int seat, CardId card);

  std::array<Seat, kMaxSeats> seats_;
  std::map<PieceId, CardId> tied_;
  int turn_ = 0;
};

}  // namespace adjutant::command_hex
