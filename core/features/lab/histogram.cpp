#include "core/features/lab/histogram.hpp"

#include <algorithm>

namespace adjutant::lab {
namespace {

/// One game that drags on must not squeeze all the others into a bin.
constexpr int kPercentShown = 99;

int width_for(int least, int most) {
  for (int power = 1;; power *= 10) {
    for (const int step : {1, 2, 5}) {
      if (most / (step * power) - least / (step * power) < kMostBins) return step * power;
    }
  }
}

}  // namespace

int percentile(std::vector<int> values, int hundredths) {
  std::ranges::sort(values);
  return values[(values.size() - 1) * hundredths / 100];
}

Histogram histogram_of(const std::vector<std::vector<int>>& series) {
  std::vector<int> all;
  for (const std::vector<int>& values : series) all.insert(all.end(), values.begin(), values.end());
  const int least = percentile(all, 0);
  const int most = percentile(all, 100);
  Histogram histogram{.width = width_for(least, percentile(all, kPercentShown))};
  histogram.first = least - least % histogram.width;
  const int needed = (most - histogram.first) / histogram.width + 1;
  const int bins = std::min(needed, kMostBins);
  histogram.open_ended = needed > bins;
  for (const std::vector<int>& values : series) {
    std::vector<int>& counts = histogram.counts.emplace_back(bins);
    for (const int value : values) ++counts[std::min((value - histogram.first) / histogram.width, bins - 1)];
  }
  return histogram;
}

}  // namespace adjutant::lab
