#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/games/sebastopol/field/tiles.hpp"

namespace adjutant::sebastopol {

inline constexpr int kArms = 4;

/// The two readings of "a number is closed until its double has been played".
enum class Closed : std::uint8_t {
  Ends,   ///< An end that shows it takes only that double.
  Tiles,  ///< No tile that bears it may be played, but a double goes on any end.
};

/// The tiles that have been played.
struct Table {
  struct Laid {
    std::uint8_t tile : 5 = 0;
    std::uint8_t arm : 2 = 0;

    bool operator==(const Laid&) const = default;
  };

  FixedVector<Laid, kTileCount> laid;  ///< In order, the lead first. The other fields follow from it.
  Tiles played = 0;
  std::array<std::uint8_t, kArms> ends{};
  std::array<std::uint8_t, kArms> lengths{};

  [[nodiscard]] bool is_open(int number) const { return (played & double_of(number)) != 0; }

  /// The tiles that may be laid on an end that shows this number.
  [[nodiscard]] Tiles taken_by(int end, Closed reading) const {
    if (reading == Closed::Ends) return is_open(end) ? kSuits[end] : double_of(end);
    Tiles matching = kSuits[end];
    for (int number = 0; number < kNumbers; ++number) {
      if (!is_open(number)) matching &= ~kSuits[number];
    }
    return matching | kDoubles;
  }

  /// The tiles that may be played at all: before the lead, the doubles.
  [[nodiscard]] Tiles playable(Closed reading) const {
    if (laid.empty()) return kDoubles;
    Tiles tiles = 0;
    for (const int end : ends) tiles |= taken_by(end, reading);
    return tiles & ~played;
  }

  /// Arms that show one number are all alike, so the shortest stands for them, which keeps the table compact.
  [[nodiscard]] bool stands_for_its_number(int arm) const {
    for (int other = 0; other < kArms; ++other) {
      if (ends[other] == ends[arm] && std::pair(lengths[other], other) < std::pair(lengths[arm], arm)) return false;
    }
    return true;
  }

  /// The first tile is the lead, and its arm does not count.
  void lay(Tile tile, int arm) {
    const bool lead = laid.empty();
    if (lead) {
      ends.fill(static_cast<std::uint8_t>(kHalves[tile][0]));
    } else {
      ends[arm] = static_cast<std::uint8_t>(outer_half(tile, ends[arm]));
      ++lengths[arm];
    }
    laid.push_back({.tile = static_cast<std::uint8_t>(tile), .arm = static_cast<std::uint8_t>(lead ? 0 : arm)});
    played |= only(tile);
  }

  bool operator==(const Table&) const = default;
};

}  // namespace adjutant::sebastopol
