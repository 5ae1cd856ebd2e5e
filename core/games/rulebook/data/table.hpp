#pragma once

#include <string>
#include <vector>
#include "core/games/rulebook/data/formula.hpp"

namespace adjutant::rulebook {

/// A table of results, with one key or two.
struct Table {
  /// The headings of its rows, or of its columns.
  struct Keys {
    std::vector<int> lowest;  ///< The least number that each covers, or its word.
    std::vector<std::string> written;
    bool of_words = false;

    /// A number off either end takes that end. A word that has no heading gives "other", or else kNone.
    [[nodiscard]] int place_of(int key, int shift) const;
  };

  std::string id;
  std::string name;
  std::string cells;  ///< As pasted.

  // Worked out by read().
  std::string corner;
  std::string gives;  ///< With one key, the heading of its values.
  Keys rows;
  Keys columns;  ///< Empty for a table with one key.
  std::vector<int> values;
  std::vector<int> words;  ///< Those among the values, once each.

  /// Adds its words to the program. Throws InputError.
  void read(Program& program);

  [[nodiscard]] bool has_two_keys() const { return !columns.lowest.empty(); }
  /// The row and the column; either may be kNone. The shift is of the last key, and stops at the table's edge.
  [[nodiscard]] std::pair<int, int> place_of(int row, int column, int shift) const {
    if (!has_two_keys()) return {rows.place_of(row, shift), 0};
    return {rows.place_of(row, 0), columns.place_of(column, shift)};
  }
  [[nodiscard]] int at(int row, int column) const {
    return values[row * std::max<std::size_t>(columns.lowest.size(), 1) + column];
  }
};

/// A ratio is kept in hundredths, rounded down.
inline constexpr int kEvenOdds = 100;

}  // namespace adjutant::rulebook
