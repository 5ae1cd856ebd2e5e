#pragma once

#include <fmt/format.h>

#include <stdexcept>

namespace adjutant {

/// Bad input: a file, a name or a request. The message is written for the player and names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Refuses the input with this sentence, which is only made if it is needed.
template <class... Values>
void require(bool holds, fmt::format_string<const Values&...> sentence, const Values&... values) {
  if (!holds) throw InputError(fmt::format(sentence, values...));
}

}  // namespace adjutant
