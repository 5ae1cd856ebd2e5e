#include "core/features/lab/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace adjutant::lab {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();

Estimate unbounded(double value) { return {value, -kInfinite, kInfinite}; }

/// A ratio, and how far each game pulls it from there. There are no pulls when nothing was counted.
struct Pulls {
  double value = 0;
  std::vector<double> by_game;
};

Pulls pulls_of(Observations games) {
  double amount = 0;
  double count = 0;
  for (const Observation& game : games) {
    amount += game.amount;
    count += game.count;
  }
  if (count == 0) return {};
  Pulls pulls{.value = amount / count};
  for (const Observation& game : games) pulls.by_game.push_back((game.amount - pulls.value * game.count) / count);
  return pulls;
}

Estimate estimate_of(const Pulls& pulls, double reach) {
  const int games = static_cast<int>(pulls.by_game.size());
  if (games < 2) return unbounded(pulls.value);
  double squares = 0;
  for (const double pull : pulls.by_game) squares += pull * pull;
  const double margin = student_reach(reach, games - 1) * std::sqrt(squares * games / (games - 1));
  return {pulls.value, pulls.value - margin, pulls.value + margin};
}

}  // namespace

bool Estimate::bounded() const { return high < kInfinite; }

double student_reach(double reach, int freedom) {
  // The series below is poor for so few. Nothing is judged strictly on them.
  constexpr std::array kFewest{12.7062, 4.3027, 3.1824};
  if (reach == kUsualReach && freedom <= std::ssize(kFewest)) return kFewest.at(freedom - 1);
  // The Cornish-Fisher expansion.
  const double z2 = reach * reach;
  const std::array terms{(((((79 * z2) + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160,
                         (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384, ((5 * z2 + 16) * z2 + 3) / 96, (z2 + 1) / 4};
  double excess = 0;
  for (const double term : terms) excess = (excess + term) / freedom;
  return reach * (1 + excess);
}

Estimate share(int successes, int trials, double reach) {
  if (trials == 0) return {0, 0, 1};
  const double value = static_cast<double>(successes) / trials;
  const double z2 = reach * reach;
  const double middle = (successes + z2 / 2) / (trials + z2);
  const double margin = reach * std::sqrt(successes * (1 - value) + z2 / 4) / (trials + z2);
  return {value, successes == 0 ? 0 : middle - margin, successes == trials ? 1 : middle + margin};
}

Estimate ratio(Observations games, double reach) { return estimate_of(pulls_of(games), reach); }

Estimate share_difference(Observations first, Observations second, double reach) {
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
  const Estimate from = share(in_first, games, reach);
  const Estimate to = share(in_second, games, reach);
  const double value = to.value - from.value;
  return {value, value - margin(to.value - to.low, from.high - from.value),
          value + margin(to.high - to.value, from.value - from.low)};
}

Estimate ratio_difference(Observations first, Observations second, double reach) {
  const Pulls from = pulls_of(first);
  Pulls change = pulls_of(second);
  change.value -= from.value;
  if (from.by_game.empty() || change.by_game.empty()) return unbounded(change.value);
  for (std::size_t game = 0; game < first.size(); ++game) change.by_game[game] -= from.by_game[game];
  return estimate_of(change, reach);
}

Difference judged(Differencer difference, Observations first, Observations second) {
  const Estimate estimate = difference(first, second, kUsualReach);
  if (std::ranges::equal(first, second)) return {estimate, Verdict::Same};
  if (first.size() < kFewestToJudge || !estimate.bounded()) return {estimate, Verdict::TooFew};
  if (!estimate.excludes(0)) return {estimate, Verdict::Noise};
  return {estimate, difference(first, second, kStrictReach).excludes(0) ? Verdict::Real : Verdict::Doubtful};
}

}  // namespace adjutant::lab
