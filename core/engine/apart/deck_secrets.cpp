#include "core/engine/apart/deck_secrets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/crypto.hpp"

namespace adjutant {

Generator DeckSecrets::next_draw(int seat, int deck) {
  const auto earlier = std::ranges::count(draws_, std::pair(seat, deck));
  draws_.emplace_back(seat, deck);
  return Generator(crypto::number_in(
      crypto::derived((*by_seat_)[seat], {"draw", luck_, fmt::format("{} {} {}", seat, deck, earlier)})));
}

std::string DeckSecrets::face_down(int seat, int choice) const {
  return crypto::derived((*by_seat_)[seat], {"face down", luck_, fmt::format("{} {}", choices_, choice)});
}

int DeckSecrets::turn_up(int seat, const std::string& code, int limit) {
  const int found =
      knows(seat) ? index_where(ids<int>(limit), [&](int choice) { return face_down(seat, choice) == code; }) : kNone;
  ++choices_;
  return found;
}

}  // namespace adjutant
