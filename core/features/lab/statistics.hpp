#pragma once

// Estimates with intervals, and histograms. Only + - * / and square roots are used, so every machine gets the same
// figures.

#include <cstdint>
#include <span>
#include <vector>

namespace adjutant::lab {

/// How many standard errors lie out to each end of a 95% interval.
inline constexpr double kUsualZ = 1.959964;
/// The same for 99.7%. A comparison has a dozen figures, and at 95% one of them would often stand out by luck.
inline constexpr double kStrictZ = 3;

/// Without enough to go on, the ends are infinite.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  [[nodiscard]] bool bounded() const;
  [[nodiscard]] bool excludes(double other) const { return other < low || other > high; }
};

/// What one game adds to a figure, which is all the amounts over all the counts. A count of 1 makes it a mean.
struct Observation {
  int amount = 0;
  int count = 1;

  bool operator==(const Observation&) const = default;
};

using Observations = std::span<const Observation>;

/// Wilson's score interval.
Estimate share(int successes, int trials, double z = kUsualZ);
/// Student's interval for a mean; for a ratio, the same on each game's residual.
Estimate ratio(Observations games, double z = kUsualZ);

// The second less the first, for games that are paired by their places.
/// For amounts of 0 and 1: Newcombe's interval for paired shares, from Wilson's.
Estimate share_difference(Observations first, Observations second, double z = kUsualZ);
Estimate ratio_difference(Observations first, Observations second, double z = kUsualZ);

enum class Verdict : std::uint8_t {
  Same,      ///< In every pair of games.
  TooFew,    ///< To judge by.
  Noise,     ///< The usual interval includes zero.
  Doubtful,  ///< Only the strict one does.
  Real,
};

inline constexpr int kFewestToJudge = 20;

struct Difference {
  Estimate estimate;
  Verdict verdict = Verdict::Same;
};

using DifferenceMethod = Estimate (*)(Observations, Observations, double);

Difference judged(DifferenceMethod difference, Observations first, Observations second);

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
