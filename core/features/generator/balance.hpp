// How much to weaken which side, from the battles played so far.
#pragma once

#include <vector>

namespace adjutant::generator {

/// A handicap above 0 weakens the first side by so many steps, and one below 0 the second. Each step is taken to
/// multiply the odds by the same factor. It uses no function that could differ from one machine to the next.
class Balance {
 public:
  /// `steps` is the whole strength of an army, and `guess` the handicap that is thought fair before any battle.
  Balance(int steps, int least, int most, int guess);

  void note(int handicap, int first_wins, int second_wins);
  /// The one that is likely to be fairest.
  [[nodiscard]] int best() const;
  /// More battles would be wasted.
  [[nodiscard]] bool is_settled() const;

 private:
  struct Hypothesis {
    double odds = 1;  ///< On the first side, at the guess.
    double factor = 1;
    double weight = 1;
  };

  [[nodiscard]] double chance(const Hypothesis& hypothesis, int handicap) const;

  int least_;
  int most_;
  int guess_;
  std::vector<Hypothesis> hypotheses_;
};

}  // namespace adjutant::generator
