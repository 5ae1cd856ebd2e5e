#include "core/engine/opposition.hpp"

#include "core/engine/text.hpp"

namespace adjutant {

std::optional<int> standing_viewer(const Options& options, int seats) {
  if (std::ssize(options.players) > seats)
    throw InputError(cat("There are ", seats, " seats, but ", options.players.size(), " players are named."));
  if (options.real_cards && options.has_computer())
    throw InputError("The computer cannot hold real cards. Play it with the app's.");
  int viewer = kEveryone;
  for (int seat = 0; seat < seats; ++seat) {
    if (options.by_computer(seat)) continue;
    if (viewer != kEveryone) return std::nullopt;
    viewer = seat;
  }
  return viewer;
}

}  // namespace adjutant
