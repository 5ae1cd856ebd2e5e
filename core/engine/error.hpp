#pragma once

#include <stdexcept>

namespace adjutant {

/// Bad input: a file, a name or a request. The message is written for the player and names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace adjutant
