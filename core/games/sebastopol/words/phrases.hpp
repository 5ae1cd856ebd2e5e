#pragma once

#include "core/base/text.hpp"
#include "core/games/sebastopol/state.hpp"
#include "core/scene/card.hpp"

namespace adjutant::sebastopol {

inline constexpr std::array<std::string_view, kArms> kArmNames{"east", "south", "west", "north"};

/// "5–3"
inline std::string tile_name(Tile tile) { return fmt::format("{}–{}", kHalves[tile][0], kHalves[tile][1]); }

/// "5" or "blank"
inline std::string number_name(int number) { return number == 0 ? "blank" : fmt::to_string(number); }

/// "opens the fives", of a double.
inline std::string opening(Tile tile) {
  constexpr std::array<std::string_view, kNumbers> kPlurals{"blanks", "ones",  "twos", "threes",
                                                            "fours",  "fives", "sixes"};
  return fmt::format("opens the {}", kPlurals[kHalves[tile][0]]);
}

inline SceneCard tile_card(Tile tile) { return {.name = tile_name(tile), .tile = kHalves[tile]}; }

}  // namespace adjutant::sebastopol
