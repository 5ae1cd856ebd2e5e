#pragma once

#include <cstdint>
#include <string>

namespace adjutant {

class Archive;

/// The players overrule the app. Pieces are those of the scene.
struct Correction {
  enum class Kind : std::uint8_t {
    Strength,  ///< piece, value
    Loss,      ///< piece, value: lost with no combat. Unlike a corrected strength, it is part of the story.
    Position,  ///< piece, value: a cell
    State,     ///< piece or seat, name: which state, value
    Card,      ///< seat, name: the card that the app has, other: the card that it should be
    Score,     ///< seat, value
    Dice,      ///< value: how many dice the next roll has, more or fewer than at present
    Skip,      ///< The present step ends.
    CatchUp,   ///< value: how many turns have ended since the present one began
    StepDown,  ///< From the map to a table.
    Weather,   ///< name
    /// The engine's own: a combat is fought again, with `piece` in the place of another.
    /// value: where in the turn's journal that combat began; name: "attacker" or "target".
    Unit,
  };

  int piece = -1;
  int value = 0;
  Kind kind = Kind::Strength;
  int seat = -1;
  std::string name;
  std::string other;

  bool operator==(const Correction&) const = default;
  void fields(Archive& archive);
};

}  // namespace adjutant
