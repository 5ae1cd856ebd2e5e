#pragma once

#include "core/files/assets.hpp"
#include "core/files/document.hpp"
#include "core/scene/story.hpp"

namespace adjutant {

/// The Options that mean something for a game or a scenario, and so are offered when it is set up.
struct WaysToPlay {
  bool map = false;
  bool table = false;
  bool real_dice = false;
  bool real_cards = false;
  bool secret_hands = false;
  bool secret_unless_opened = false;

  bool handicap = true;
  bool weather = true;
};

/// The facts about one game, from assets/games/. docs/adding-a-game.md explains each.
struct Manifest {
  /// Reads `games/ID.toml` over its `base`, if any, and that over `games/bases/every-game.toml`. The assets must
  /// outlive it.
  Manifest(std::string game, Assets among);
  /// The same, with `own` in place of that file.
  Manifest(std::string game, Assets among, const Node& own);

  std::string id;
  Assets assets;
  std::string code;  ///< The folder of core/games/ that plays it.
  int order = 0;     ///< In lists of games.
  std::string title;
  std::string short_title;
  std::string credit;
  std::string about;               ///< Of a game that is a rulebook.
  std::vector<std::string> rules;  ///< Assets, less their ending.
  bool by_rulebook = false;        ///< The last of those is a rulebook, or a player gives it one.
  std::string intro;               ///< The id of its first scenario.
  WaysToPlay ways;
  std::vector<std::string> luck;  ///< "dice", "cards"
  std::string odds;               ///< The keys of `adjutant odds`, as its help shows them. Empty with no combat.
  int benchmark_effort = 0;       ///< Of the marshal against the colonel; 0 for no such match.

  SimpleWords simple_words;  ///< From [story.simpler].

  /// From [words], or [undo], with [story] laid over them for a story. Empty if there is none.
  [[nodiscard]] const std::string& phrase(std::string_view table, std::string_view key, bool story) const;

 private:
  Node phrases_;
};

}  // namespace adjutant
