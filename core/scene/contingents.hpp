#pragma once

#include <set>

#include "core/scene/scene.hpp"

namespace adjutant {

/// Given every piece's nation's colour, leaves it only where it tells something: in a mixed army, and unlike the
/// army's.
inline void keep_telling_contingents(Scene& scene) {
  std::vector<std::set<std::uint32_t>> colours(scene.seats.size());
  for (const ScenePiece& piece : scene.pieces) {
    if (piece.contingent) colours[piece.seat].insert(*piece.contingent);
  }
  for (ScenePiece& piece : scene.pieces) {
    if (colours[piece.seat].size() < 2 || piece.contingent == scene.seats[piece.seat].colour) piece.contingent.reset();
  }
}

}  // namespace adjutant
