#pragma once

#include <string>

#include "core/base/ids.hpp"

namespace adjutant {

class Archive;

/// The players overrule the app: one of a game's editable facts is given another value.
struct Correction {
  // The facts that the engine treats specially.
  static constexpr const char* kStrength = "strength";
  static constexpr const char* kDice = "dice";
  static constexpr const char* kSkip = "skip";
  static constexpr const char* kCatchUp = "catch-up";
  static constexpr const char* kStepDown = "step-down";
  static constexpr const char* kObjectives = "objectives";

  int piece = kNone;  ///< Of the scene.
  int value = 0;
  std::string fact = kStrength;
  int seat = kNone;
  int which = 0;  ///< Tells apart facts that are otherwise alike, such as the cards of a hand.

  [[nodiscard]] bool is_about(const Correction& other) const {
    return fact == other.fact && piece == other.piece && seat == other.seat && which == other.which;
  }

  bool operator==(const Correction&) const = default;
  void fields(Archive& archive);
};

}  // namespace adjutant
