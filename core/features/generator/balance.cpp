#include "core/features/generator/balance.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace adjutant::generator {

Balance::Balance(int steps, int least, int most, int guess)
    : least_(least), most_(most), guess_(std::clamp(guess, least, most)) {
  constexpr int kEitherWay = 36;
  constexpr double kBetweenOdds = 1.15;
  constexpr double kSpread = 10;
  for (const double steepness : {2.5, 4.5, 7.5, 12.0, 20.0}) {
    double odds = 1;
    for (int place = 0; place <= kEitherWay; ++place, odds *= kBetweenOdds) {
      const double rarity = 1 + place * place / (kSpread * kSpread);
      hypotheses_.push_back({odds, 1 + steepness / steps, 1 / (rarity * rarity)});
      if (place > 0) hypotheses_.push_back({1 / odds, 1 + steepness / steps, 1 / (rarity * rarity)});
    }
  }
}

double Balance::chance(const Hypothesis& hypothesis, int handicap) const {
  double odds = hypothesis.odds;
  for (int step = std::abs(handicap - guess_); step > 0; --step)
    odds = handicap > guess_ ? odds / hypothesis.factor : odds * hypothesis.factor;
  return odds / (1 + odds);
}

void Balance::note(int handicap, int first_wins, int second_wins) {
  double total = 0;
  for (Hypothesis& hypothesis : hypotheses_) {
    const double first = chance(hypothesis, handicap);
    for (int game = 0; game < first_wins + second_wins; ++game)
      hypothesis.weight *= game < first_wins ? first : 1 - first;
    total += hypothesis.weight;
  }
  for (Hypothesis& hypothesis : hypotheses_) hypothesis.weight /= total;
}

int Balance::best() const {
  return std::ranges::min(std::views::iota(least_, most_ + 1), {}, [&](int handicap) {
    double error = 0;
    for (const Hypothesis& hypothesis : hypotheses_)
      error += hypothesis.weight * std::abs(chance(hypothesis, handicap) - 0.5);
    return error;
  });
}

bool Balance::is_settled() const {
  constexpr double kFair = 0.12;
  constexpr double kSure = 0.97;
  const int handicap = best();
  double fair = 0;
  double total = 0;
  for (const Hypothesis& hypothesis : hypotheses_) {
    total += hypothesis.weight;
    fair += std::abs(chance(hypothesis, handicap) - 0.5) <= kFair ? hypothesis.weight : 0;
  }
  return fair >= kSure * total;
}

}  // namespace adjutant::generator
