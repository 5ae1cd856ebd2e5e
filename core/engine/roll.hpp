#pragma once

// The dice for everything else: rolls that players make up, to settle what no rule does.

#include <string>
#include <vector>

#include "core/base/chance.hpp"
#include "core/base/ids.hpp"

namespace adjutant {

class Archive;
struct Report;

inline constexpr int kMaxRolls = 24;
inline constexpr int kMaxRollDice = 25;

struct Roll {
  static constexpr int kFaces = 6;

  enum class Dice : std::uint8_t { One, Each, Lowest };
  struct Result {
    int up_to = kFaces;
    std::string says;
  };

  std::string id;
  std::string name;
  Dice dice = Dice::One;
  std::vector<Result> results;

  /// The index of the result for a face; kNone if it has none.
  [[nodiscard]] int result_of(int face) const;
  /// "1 to 3: they stay. 4 to 6: they go."
  [[nodiscard]] std::string summary() const;
  /// Its name, and then what came of it: how many dice gave each result, or for one die a 1 beside its result.
  [[nodiscard]] std::string outcome(const std::vector<int>& counts) const;
  /// Rolls it with the app's dice.
  [[nodiscard]] Report make(int men, Generator& generator) const;

  void fields(Archive& archive);
  /// Throws InputError.
  void check() const;
};

/// "6", "5 or 6", "1 to 3"
std::string span_phrase(int low, int high);

}  // namespace adjutant
