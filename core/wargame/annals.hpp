#pragma once

#include "core/scene/history.hpp"
#include "core/wargame/awards.hpp"
#include "core/wargame/state.hpp"

namespace adjutant {

/// A battle's history as it is written, deed by deed. Units are places in the muster.
class Annals {
 public:
  Annals(History& written, const auto& setting)
      : history(written), background_(setting.background()), awards_(setting.awards) {}

  History& history;
  int turn = 0;                ///< Of the deeds to come.
  bool tells_secrets = false;  ///< Even if the battle is not over.

  Deed& add(Deed::Kind kind, int unit, int cell = kNone, int other = kNone, int amount = 0);
  /// `by` may be kNone.
  void lose(int unit, int amount, int by, int cell, bool destroyed);
  /// Strength that a correction gives back was never lost, so it comes out of the story, latest first.
  void take_back(int side, int unit, int amount);
  /// `sentence` is whole, and in the past tense.
  Deed& occur(int side, std::string sentence);
  void hear(const CommonEvent& event);

 private:
  const Background& background_;
  const Awards& awards_;
};

}  // namespace adjutant
