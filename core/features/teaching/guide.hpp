#pragma once

// Guided first battles, from assets/guides/. docs/adding-a-game.md explains their keys.

#include "core/engine/battle.hpp"

namespace adjutant::teaching {

/// One sentence, and when to say it. A condition that is not given holds.
struct Lesson {
  std::string asks;  ///< Part of the question.
  std::string step;  ///< Scene::step
  std::string news;  ///< Part of what has just happened.
  int turn = 0;
  int until = 0;  ///< The last turn.
  bool over = false;
  std::string say;
};

struct Guide {
  std::string game;
  std::string scenario;  ///< Its TOML.
  Options options;
  std::vector<Lesson> lessons;

  /// That of the first lesson that fits. It depends on the scene alone, so it is right after an undo or a reload.
  [[nodiscard]] const std::string& sentence_for(const Scene& scene) const;
};

/// The id of the choice to point at: the hint's, or else the usual way on. kNone while there is none.
int suggested_choice(const Scene& scene);

[[nodiscard]] bool has_guide(const Manifest& game);
/// In a few words.
const std::string& what_it_teaches(const Manifest& game);
/// Throws InputError.
Guide read_guide(const Manifest& game, std::string_view toml);
Guide guide_to(const Manifest& game);
/// Empty unless the battle is a guided one.
std::optional<Guide> guide_of(const BattleInfo& info);

}  // namespace adjutant::teaching
