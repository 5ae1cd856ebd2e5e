#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

/// Finds known phrases in a text, as whole words. Where two begin at one place, the longer wins.
class PhraseFinder {
 public:
  struct Found {
    std::size_t at = 0;
    std::size_t length = 0;
    int phrase = 0;  ///< Its place among those given; kNone if two of them are the same.
  };

  PhraseFinder() = default;
  explicit PhraseFinder(std::vector<std::string> phrases);

  /// In order, and not overlapping.
  [[nodiscard]] std::vector<Found> in(std::string_view text) const;

 private:
  std::vector<std::string> phrases_;
  std::array<std::vector<int>, 256> by_first_byte_;
};

}  // namespace adjutant
