#pragma once

// What a game calls things, from its manifest.

#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::ui {

inline const std::string& word_of(const BattleInfo& info, std::string_view key) {
  return info.manifest->phrase("words", key, info.options.story);
}

/// A scene says only "leader". Each period has its own hat for him.
inline Scene with_pictograms_of(const Manifest& game, Scene scene) {
  for (ScenePiece& piece : scene.pieces) {
    if (piece.pictogram == "leader") {
      piece.pictogram = game.phrase("words", "leader_pictogram", false);
    }
  }
  return scene;
}

}  // namespace adjutant::ui
