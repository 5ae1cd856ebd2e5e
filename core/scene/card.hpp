#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/scene/correction.hpp"

namespace adjutant {

/// The spots on the two halves of a tile.
using TileFace = std::array<int, 2>;

struct SceneCard {
  std::string name;
  std::string text;
  bool tactic = false;
  bool tactician = false;  ///< From the Tactician deck, which is held beside the Command cards.
  /// For the diagram: what it orders on the holder's left, centre and right ("2", "C" for Command, "L" for a leader's
  /// group, or empty).
  std::array<std::string, 3> sections;
  std::string pictogram;         ///< Tactic cards: a piece's pictogram, or empty.
  std::optional<TileFace> tile;  ///< Drawn in place of all that.
  /// The subject for Battle::begin_correction, if the players may say that this is the wrong card.
  std::optional<Correction> correction;
};

}  // namespace adjutant
