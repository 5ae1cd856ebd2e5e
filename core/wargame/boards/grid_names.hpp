#pragma once

// A place on any board is a column letter and a row number, such as "E5".

#include <optional>
#include <string>
#include <string_view>

#include "core/base/text.hpp"

namespace adjutant {

struct GridPlace {
  static constexpr int kLetters = 26;

  int column = 0;
  int row = 0;  ///< From 0, which is written 1.
};

/// A row of a map without its spacing. One that is pasted from a spreadsheet has tabs.
inline std::string marks_in(const std::string& row) { return replaced(replaced(row, " ", ""), "\t", ""); }

inline std::string grid_name(GridPlace place) {
  const auto letter = static_cast<char>('A' + place.column % GridPlace::kLetters);
  return fmt::format("{}{}{}", place.column >= GridPlace::kLetters ? "A" : "", letter, place.row + 1);
}

/// It may still be off the board.
inline std::optional<GridPlace> grid_place(std::string_view name) {
  constexpr int kMaxNumber = 99;
  const std::string word = lower_case(std::string(name));
  const std::size_t letters = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (letters != 1 && letters != 2) return std::nullopt;
  const auto number = parse_integer(std::string_view(word).substr(letters));
  if (!number || *number < 0 || *number > kMaxNumber) return std::nullopt;
  return GridPlace{.column = (letters == 2 ? (word[0] - 'a' + 1) * GridPlace::kLetters : 0) + word[letters - 1] - 'a',
                   .row = static_cast<int>(*number) - 1};
}

}  // namespace adjutant
