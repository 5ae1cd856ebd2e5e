#pragma once

#include "core/files/document.hpp"

namespace adjutant {

/// Opens the parts of one battle, in whatever format each was written, as today's JSON. A battle in storage may have
/// parts in several.
class Upgrade {
 public:
  /// The part that holds the setting must come before any that holds a turn. Throws InputError.
  std::string open(std::string_view sealed);

 private:
  std::string game_;
  Node setting_;
};

}  // namespace adjutant
