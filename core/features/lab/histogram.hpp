#pragma once

#include <vector>

namespace adjutant::lab {

inline constexpr int kMostBins = 14;

/// Some series of whole numbers, none negative, counted into the same bins.
struct Histogram {
  int first = 0;  ///< The least value of the first bin.
  int width = 1;
  bool open_ended = false;               ///< The last bin also holds a few that lie beyond it.
  std::vector<std::vector<int>> counts;  ///< By series, then by bin.

  [[nodiscard]] int bins() const { return static_cast<int>(counts.front().size()); }
  [[nodiscard]] int start_of(int bin) const { return first + bin * width; }
};

/// Bins are 1, 2 or 5 times a power of ten wide. There must be at least one value.
Histogram histogram_of(const std::vector<std::vector<int>>& series);

/// The value that so many hundredths of the others do not exceed, rounding the place down.
int percentile(std::vector<int> values, int hundredths);

}  // namespace adjutant::lab
