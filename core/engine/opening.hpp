#pragma once

#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

/// The pieces that the set-up map shows, each in the cell where it starts.
inline std::vector<ScenePiece> opening_pieces(const BattleInfo& info, const Scene& scene) {
  std::vector<ScenePiece> pieces = info.counted_groups;
  for (std::size_t index = 0; index < info.starting_cells.size(); ++index) {
    if (info.starting_cells[index] == kNone || scene.pieces.at(index).unused) continue;
    pieces.push_back(scene.pieces[index]);
    pieces.back().cell = info.starting_cells[index];
  }
  return pieces;
}

}  // namespace adjutant
