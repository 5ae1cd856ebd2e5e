#include "core/features/assessor/assessment.hpp"

#include <cmath>

#include "core/base/text.hpp"

namespace adjutant::assessor {
namespace {

constexpr double kNormalRange = 2;  ///< Standard deviations either way.

/// Whether the dice were kind.
std::string_view judgement(double deviations, double spread) {
  if (spread < 1) return "too few rolls to judge";
  if (std::abs(deviations) <= 1) return "about average";
  if (std::abs(deviations) <= kNormalRange) return deviations > 0 ? "a little lucky" : "a little unlucky";
  return deviations > 0 ? "unusually lucky" : "unusually unlucky";
}

}  // namespace

Fortune fortune_of(const Luck& luck) {
  const double mean = static_cast<double>(luck.mean) / Luck::kScale;
  const double spread = std::sqrt(static_cast<double>(luck.variance) / Luck::kScale);
  Fortune fortune{.kind = luck.kind,
                  .got = luck.got,
                  .expected = mean,
                  .low = static_cast<int>(std::ceil(std::max(mean - kNormalRange * spread, 0.0))),
                  .high = static_cast<int>(std::floor(mean + kNormalRange * spread)),
                  .deviations = spread > 0 ? (luck.got - mean) / spread : 0};
  fortune.judgement = judgement(fortune.deviations, spread);
  const long tenths = std::lround(std::max(mean, 0.0) * 10);
  fortune.text =
      format_either(spread < 1, "{0}: {1} against an average of {2}.{3}. {6}.",
                    "{0}: {1} against an average of {2}.{3}, where {4} to {5} is normal. {6}.", capitalised(luck.kind),
                    luck.got, tenths / 10, tenths % 10, fortune.low, fortune.high, capitalised(fortune.judgement));
  return fortune;
}

Assessment assess(const Record& record) {
  Assessment assessment{.verdict = verdict_on(record),
                        .survivors = survivors_of(record),
                        .turning_points = turning_points_of(record),
                        .narrative = narrative_of(record)};
  for (int side = 0; side < kSides; ++side) {
    Army& army = assessment.armies[side];
    army = army_of(record, side);
    army.mentions = mentions_for(record, side);
    army.luck = collected(record.history.luck[side], fortune_of);
  }
  return assessment;
}

}  // namespace adjutant::assessor
