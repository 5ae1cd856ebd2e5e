// What adds to a roll. Play takes the total of a list and the words take its working, so the two cannot disagree.
#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/base/text.hpp"

namespace adjutant {

/// The plainest row. A game that has more to say of an amount may use any struct with an `amount`.
template <class Reason>
struct Factor {
  Reason reason{};
  int amount = 0;
};

/// "+1 against infantry"
inline std::string factor_phrase(int amount, std::string_view why) {
  return fmt::format("{} {}", signed_number(amount), why);
}

/// Making one builds no text and allocates nothing: rows are only put into words, by `say(row)`, when they are shown.
template <class Row, int Capacity>
class Factors : public FixedVector<Row, Capacity> {
 public:
  /// Leaves out a row that changes nothing. To show such a row all the same, use push_back.
  void add(const Row& row) {
    if (row.amount != 0) this->push_back(row);
  }

  [[nodiscard]] int total() const {
    int sum = 0;
    for (const Row& row : *this) sum += row.amount;
    return sum;
  }

  [[nodiscard]] std::vector<std::string> phrases(auto say) const {
    std::vector<std::string> said;
    for (const Row& row : *this) said.emplace_back(say(row));
    return said;
  }

  /// "4 blocks, +1 against infantry, −2 into buildings"
  [[nodiscard]] std::string working(auto say, std::string_view separator = ", ") const {
    return joined(phrases(say), separator);
  }
};

}  // namespace adjutant
