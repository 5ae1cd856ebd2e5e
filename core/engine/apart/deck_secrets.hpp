#pragma once

#include "core/base/chance.hpp"
#include "core/engine/apart/correspondence.hpp"

namespace adjutant {

/// What one letter's draws and face-down choices come from, as far as this device can know.
class DeckSecrets {
 public:
  /// `by_seat` are the decks' secrets: empty for one that is not known. Both must outlive this.
  DeckSecrets(const Correspondence& correspondence, const std::vector<std::string>& by_seat, int place)
      : correspondence_(&correspondence), by_seat_(&by_seat), place_(place), luck_(correspondence.luck(place)) {}

  [[nodiscard]] bool knows(int seat) const { return !(*by_seat_)[seat].empty() && !luck_.empty(); }
  /// For that seat's next draw in this letter.
  Generator next_draw(int seat, int deck);
  [[nodiscard]] const StandingOrders& orders_left(int seat) const { return correspondence_->orders_left(seat, place_); }

  /// Binds the seat to its next face-down choice, and tells nobody else what that is.
  [[nodiscard]] std::string face_down(int seat, int choice) const;
  /// The choice, below `limit`, that such a code stands for. kNone if it cannot be told.
  int turn_up(int seat, const std::string& code, int limit);

 private:
  const Correspondence* correspondence_;
  const std::vector<std::string>* by_seat_;
  int place_;
  std::string luck_;
  std::vector<std::pair<int, int>> draws_;
  int choices_ = 0;
};

}  // namespace adjutant
