#pragma once

#include <optional>

#include "core/engine/apart/letter.hpp"

namespace adjutant {

/// What this device's player has yet to send.
struct LetterDraft {
  int seat = kNone;          ///< His first.
  bool open = false;         ///< The next letter is his, and its dice are being thrown.
  bool unsent = false;       ///< His claim has changed since he last sent it.
  bool undelivered = false;  ///< It is signed, but has not left the device.
  int undos = 0;
  std::string message;
  StandingOrders orders;
};

/// Who holds each seat of a battle that is played apart, and the chain of their letters. It knows no rule of any game.
/// Whatever is forged or out of its place throws InputError.
class Correspondence {
 public:
  explicit Correspondence(std::vector<std::string> seat_names) : seat_names_(std::move(seat_names)) {}

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::vector<Signed<Claim>>& claims() const { return claims_; }
  [[nodiscard]] const std::vector<Signed<Letter>>& letters() const { return letters_; }
  /// Null if nobody holds it.
  [[nodiscard]] const Claim* holder(int seat) const;
  /// Null unless this device holds a seat.
  [[nodiscard]] const Claim* own() const;
  [[nodiscard]] std::vector<int> own_seats() const { return own() == nullptr ? std::vector<int>{} : own()->seats; }
  [[nodiscard]] std::vector<int> free_seats() const;
  /// "British and Spanish"
  [[nodiscard]] std::string names_of(const std::vector<int>& seats) const;
  /// The same for every seat of that one's holder.
  [[nodiscard]] std::string player_at(int seat) const;
  /// The same for all who have a seat at another device.
  [[nodiscard]] std::string other_players() const;

  LetterDraft draft;

  // Seats.
  void agree_to(const Terms& terms);
  /// Tries a device's secret. False, and nothing changes, unless it holds a seat here.
  bool unlock(const std::string& device_secret);
  /// With any that he has. A device that has none here needs to give its secret.
  void take_seats(std::vector<int> seats, const std::string& device_secret);
  void admit_claims(const Packet& packet);
  /// Signs his claim as it now stands. `over` adds his deck's secret.
  void renew_claim(bool over);
  [[nodiscard]] std::string own_signature(std::string_view text) const;

  // Letters.
  /// Who must write next, given the seat that is asked. Null until every seat is held.
  [[nodiscard]] const Claim* next_writer(int seat_asked) const;
  /// Checks that its writer signed it, wherever it belongs.
  void require_genuine(const Signed<Letter>& letter) const;
  /// Checks that too, and that it follows the last.
  void require_next(const Signed<Letter>& letter) const;
  /// Checks every claim and letter that it holds.
  void require_sound() const;
  /// Adds to the draft what was played. `allies` may see his hand.
  [[nodiscard]] Signed<Letter> sign(Letter played, const std::vector<int>& allies) const;
  void append(Signed<Letter> letter);
  /// The place of the last that the seat's holder wrote, before `end`. kNone if there is none.
  [[nodiscard]] int last_by(int seat, int end) const;
  /// Those that the seat's holder had left when the letter at this place was begun.
  [[nodiscard]] const StandingOrders& orders_left(int seat, int place) const;

  // Chance.
  /// Of the letter at this place, which may be the draft. Empty if it is not known yet.
  [[nodiscard]] std::string luck(int place) const;
  [[nodiscard]] std::string luck_of_next(const std::string& chance) const;
  /// Empty unless it is this device's, an ally has sent it, or the battle is over and it has been shown.
  [[nodiscard]] std::string deck_secret(int seat) const;

  /// What some other player may lack.
  [[nodiscard]] Packet news() const;
  [[nodiscard]] Packet everything() const;
  [[nodiscard]] Correspondence without_letters() const;
  /// All but the letters, which the journal holds.
  void fields(Archive& archive);

 private:
  void set_secret(const std::string& secret);
  void require_genuine(const Signed<Claim>& claim) const;
  void put(Signed<Claim> claim);
  [[nodiscard]] std::string last_digest() const;
  [[nodiscard]] std::string own_chance(int later) const;
  void open_boxes(const Letter& letter);

  std::vector<std::string> seat_names_;
  Terms terms_;
  std::string id_;
  std::vector<Signed<Claim>> claims_;  ///< By first seat.
  std::vector<Signed<Letter>> letters_;
  std::vector<std::string> lucks_;  ///< By letter.
  // Never saved.
  std::string secret_;
  std::string key_;
  std::vector<std::string> allies_decks_;
};

}  // namespace adjutant
