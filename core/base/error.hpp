#pragma once

#include <fmt/format.h>
#include <stdexcept>
#include <string>
#include <vector>

namespace adjutant {

/// Where in a player's file a fault lies, as far as that is known.
struct Place {
  std::vector<std::string> path;  ///< The keys that lead to it. An item of a list has its place, from "0".
  int line = 0;
  std::string cell;  ///< On the map: "E5".
};

/// Bad input: a file, a name or a request. The message is written for the player and names the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, Place where = {})
      : std::runtime_error(message), place(std::move(where)) {}

  Place place;
};

/// Refuses the input with this sentence, which is only made if it is needed.
template <class... Values>
void require(bool holds, fmt::format_string<const Values&...> sentence, const Values&... values) {
  if (!holds) throw InputError(fmt::format(sentence, values...));
}

/// Whatever `work` refuses lies within this place.
auto within(const Place& place, auto work) {
  try {
    return work();
  } catch (InputError& error) {
    error.place.path.insert(error.place.path.begin(), place.path.begin(), place.path.end());
    if (error.place.cell.empty()) error.place.cell = place.cell;
    throw;
  }
}

}  // namespace adjutant
