#pragma once

// The saves under tests/saves/ were written by a release, and must open whole in every later one.

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/games/ancients/game.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/sebastopol/game.hpp"
#include "core/games/skirmish/game.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test::kept {

namespace fs = std::filesystem;
using Kinds = std::set<std::string>;

inline constexpr std::string_view kEnding = ".adjutant.txt";

inline fs::path folder_of(std::string_view game, int format) {
  return fs::path(ADJUTANT_SOURCE_DIR) / "tests/saves" / fmt::to_string(format) / game;
}

inline std::string text_of(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

/// Their names, without the ending.
inline Kinds saves_of(std::string_view game, int format) {
  Kinds names;
  for (const auto& entry : fs::directory_iterator(folder_of(game, format))) {
    const std::string name = entry.path().filename();
    if (name.ends_with(kEnding)) names.insert(name.substr(0, name.size() - kEnding.size()));
  }
  return names;
}

template <Game G>
const Match<G>& match_of(const Battle& battle) {
  return dynamic_cast<const BattleOf<G>&>(battle).match();
}

/// The hex games stop in a stack of frames. In the others the question alone says where play is.
template <Game G>
Kinds stopped_at(const Match<G>& match) {
  if (match.over()) return {"over"};
  if constexpr (std::same_as<G, command_hex::CommandHex>) {
    Kinds frames;
    for (const auto& frame : match.state().frames) frames.emplace(command_hex::kFrameNames[frame.index()]);
    return frames;
  } else {
    return {std::string(Names(G::kTopics)[static_cast<std::size_t>(match.question().topic)])};
  }
}

template <Game G>
Kinds kinds_of(std::string_view game, int format = 1) {
  // The frames of the other hex game, and the steps that the app always answers.
  const std::map<std::string_view, Kinds> never{{"napoleonic", {"reload", "blast"}},
                                                {"ecw", {"tactic", "relocate"}},
                                                {"skirmish", {"arrival", "weather"}},
                                                {"ancients", {"weather"}},
                                                {"sebastopol", {"lot", "deal", "draw"}}};
  const Kinds since_format_1{"raising", "first-move", "guerrillas", "random-card"};
  Kinds kinds{"over"};
  for (const auto name :
       std::same_as<G, command_hex::CommandHex> ? Names(command_hex::kFrameNames) : Names(G::kTopics)) {
    if (!name.empty() && (format > 1 || !since_format_1.contains(std::string(name))) &&
        !(never.contains(game) && never.at(game).contains(std::string(name))))
      kinds.emplace(name);
  }
  return kinds;
}

template <Game G>
void answer_any(Match<G>& match, Generator& generator) {
  const auto& options = match.question().options;
  match.answer(options.at(generator.below(static_cast<int>(options.size()))));
}

/// Taps at random for the people, and lets the computer play its seats.
inline void play_some(Battle& battle, int taps, Generator& generator) {
  for (Scene scene = battle.scene(); taps-- > 0 && !scene.over; scene = battle.scene()) {
    if (scene.computer_to_play) {
      battle.play_computer();
    } else {
      tap_at_random(battle, scene, generator);
    }
  }
}

}  // namespace adjutant::test::kept
