#pragma once

// The double-six set. A hand, or any other lot of tiles, is a bit mask.

#include <array>
#include <bit>
#include <cstdint>

#include "core/base/ids.hpp"
#include "core/scene/card.hpp"

namespace adjutant::sebastopol {

inline constexpr int kNumbers = 7;
inline constexpr int kTileCount = 28;

/// Counted 0-0, 1-0, 1-1, 2-0 and so on to 6-6.
using Tile = std::int8_t;
using Tiles = std::uint32_t;

inline constexpr Tiles kWholeSet = (1U << kTileCount) - 1;

constexpr Tile tile_of(int high, int low) { return static_cast<Tile>(high * (high + 1) / 2 + low); }
constexpr Tiles only(Tile tile) { return 1U << tile; }
constexpr bool holds(Tiles tiles, Tile tile) { return (tiles & only(tile)) != 0; }
constexpr int count(Tiles tiles) { return std::popcount(tiles); }

/// Takes the lowest tile out of a lot that is not empty.
constexpr Tile take_lowest(Tiles& tiles) {
  const auto tile = static_cast<Tile>(std::countr_zero(tiles));
  tiles &= tiles - 1;
  return tile;
}

/// By tile, the higher half first.
inline constexpr auto kHalves = [] {
  std::array<TileFace, kTileCount> halves{};
  for (int high = 0; high < kNumbers; ++high) {
    for (int low = 0; low <= high; ++low) halves[tile_of(high, low)] = {high, low};
  }
  return halves;
}();

/// By number, the tiles that bear it.
inline constexpr auto kSuits = [] {
  std::array<Tiles, kNumbers> suits{};
  for (Tile tile = 0; tile < kTileCount; ++tile) {
    for (const int number : kHalves[tile]) suits[number] |= only(tile);
  }
  return suits;
}();

constexpr Tiles double_of(int number) { return only(tile_of(number, number)); }

inline constexpr Tiles kDoubles = [] {
  Tiles doubles = 0;
  for (int number = 0; number < kNumbers; ++number) doubles |= double_of(number);
  return doubles;
}();

/// The number that a tile leaves showing when it is laid on `end`.
constexpr int outer_half(Tile tile, int end) { return kHalves[tile][kHalves[tile][0] == end ? 1 : 0]; }

constexpr int spots(Tiles tiles) {
  int total = 0;
  while (tiles != 0) {
    const auto [high, low] = kHalves[take_lowest(tiles)];
    total += high + low;
  }
  return total;
}

}  // namespace adjutant::sebastopol
