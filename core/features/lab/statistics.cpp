#include "core/features/lab/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <ranges>
#include <vector>

namespace adjutant::lab {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();

Estimate unbounded(double value) { return {value, -kInfinite, kInfinite}; }

/// A ratio, and each game's residual over the total count. There are none when nothing was counted.
struct Residuals {
  double value = 0;
  std::vector<double> by_game;
};

Residuals residuals_of(Observations games) {
  double amount = 0;
  double count = 0;
  for (const Observation& game : games) {
    amount += game.amount;
    count += game.count;
  }
  if (count == 0) return {};
  Residuals residuals{.value = amount / count};
  for (const Observation& game : games)
    residuals.by_game.push_back((game.amount - residuals.value * game.count) / count);
  return residuals;
}

/// With the same tails as a normal variable has beyond `z`.
double student_t(double z, int freedom) {
  // The series below is poor for so few. Nothing is judged strictly on them.
  constexpr std::array kFewest{12.7062, 4.3027, 3.1824};
  if (z == kUsualZ && freedom <= std::ssize(kFewest)) return kFewest.at(freedom - 1);
  // The Cornish-Fisher expansion.
  const double z2 = z * z;
  const std::array terms{(((((79 * z2) + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160,
                         (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384, ((5 * z2 + 16) * z2 + 3) / 96, (z2 + 1) / 4};
  double excess = 0;
  for (const double term : terms) excess = (excess + term) / freedom;
  return z * (1 + excess);
}

Estimate estimate_of(const Residuals& residuals, double z) {
  const int games = static_cast<int>(residuals.by_game.size());
  if (games < 2) return unbounded(residuals.value);
  double squares = 0;
  for (const double residual : residuals.by_game) squares += residual * residual;
  const double margin = student_t(z, games - 1) * std::sqrt(squares * games / (games - 1));
  return {residuals.value, residuals.value - margin, residuals.value + margin};
}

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

bool Estimate::bounded() const { return high < kInfinite; }

Estimate share(int successes, int trials, double z) {
  if (trials == 0) return {0, 0, 1};
  const double value = static_cast<double>(successes) / trials;
  const double z2 = z * z;
  const double middle = (successes + z2 / 2) / (trials + z2);
  const double margin = z * std::sqrt(successes * (1 - value) + z2 / 4) / (trials + z2);
  return {value, successes == 0 ? 0 : middle - margin, successes == trials ? 1 : middle + margin};
}

Estimate ratio(Observations games, double z) { return estimate_of(residuals_of(games), z); }

Estimate share_difference(Observations first, Observations second, double z) {
  const int games = static_cast<int>(first.size());
  int in_first = 0;
  int in_second = 0;
  double in_both = 0;
  for (int game = 0; game < games; ++game) {
    in_first += first[game].amount;
    in_second += second[game].amount;
    in_both += first[game].amount * second[game].amount;
  }
  const double spread = std::sqrt(1.0 * in_first * (games - in_first) * in_second * (games - in_second));
  const double together = in_both * games - 1.0 * in_first * in_second;
  // Newcombe's correction for continuity, which applies only to agreement.
  const double corrected = together > 0 ? std::max(together - games / 2.0, 0.0) : together;
  const double correlation = spread == 0 ? 0 : corrected / spread;
  const auto margin = [correlation](double one, double other) {
    return std::sqrt(std::max(one * one - 2 * correlation * one * other + other * other, 0.0));
  };
  const Estimate from = share(in_first, games, z);
  const Estimate to = share(in_second, games, z);
  const double value = to.value - from.value;
  return {value, value - margin(to.value - to.low, from.high - from.value),
          value + margin(to.high - to.value, from.value - from.low)};
}

Estimate ratio_difference(Observations first, Observations second, double z) {
  const Residuals from = residuals_of(first);
  Residuals change = residuals_of(second);
  change.value -= from.value;
  if (from.by_game.empty() || change.by_game.empty()) return unbounded(change.value);
  for (std::size_t game = 0; game < first.size(); ++game) change.by_game[game] -= from.by_game[game];
  return estimate_of(change, z);
}

Difference judged(DifferenceMethod difference, Observations first, Observations second) {
  const Estimate estimate = difference(first, second, kUsualZ);
  if (std::ranges::equal(first, second)) return {estimate, Verdict::Same};
  if (first.size() < kFewestToJudge || !estimate.bounded()) return {estimate, Verdict::TooFew};
  if (!estimate.excludes(0)) return {estimate, Verdict::Noise};
  return {estimate, difference(first, second, kStrictZ).excludes(0) ? Verdict::Real : Verdict::Doubtful};
}

int percentile(std::vector<int> values, int hundredths) {
  std::ranges::sort(values);
  return values[(values.size() - 1) * hundredths / 100];
}

Histogram histogram_of(const std::vector<std::vector<int>>& series) {
  const auto all = std::views::join(series) | std::ranges::to<std::vector>();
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
