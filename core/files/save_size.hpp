#pragma once

// How large a save may be. Play stops a little short of these limits, so that whatever is written opens again.

#include <cstddef>
#include <functional>

namespace adjutant {

class Archive;

struct SaveSize {
  static constexpr std::size_t kMaxBytes = 24U << 20U;
  /// The parser holds every value at once, at many times its length.
  static constexpr std::size_t kMaxValues = 1'500'000;
  static constexpr std::size_t kMaxChapters = 10'000;
  static constexpr std::size_t kMaxEntries = 100'000;

  std::size_t bytes = 0;  ///< At most.
  std::size_t values = 0;
  std::size_t chapters = 0;
  std::size_t entries = 0;

  /// The greatest share of any limit that it takes.
  [[nodiscard]] double fullness() const;
  SaveSize& operator+=(const SaveSize& more);
};

/// The bytes and values of what `body` writes.
SaveSize size_of_fields(const std::function<void(Archive&)>& body);

}  // namespace adjutant
