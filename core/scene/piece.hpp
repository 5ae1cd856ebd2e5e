#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/ids.hpp"

namespace adjutant {

struct ScenePiece {
  int number = 0;         ///< Unique in the battle. It is also the piece's key.
  std::string name;       ///< "45th Foot"
  std::string type;       ///< "British line infantry"
  std::string pictogram;  ///< One of those in imgui_ui/games/: "light-infantry".
  std::string command;    ///< The formation that it belongs to; may be empty.
  int seat = 0;
  int side = 0;
  bool leader = false;
  std::optional<std::uint32_t> contingent;  ///< The colour of its nation, if that is not its army's own.
  int strength = 0;                         ///< 0 once it is out of the battle.
  int full_strength = 0;
  /// Shown in place of a pip for each point of strength: a head-count, or a stand's value.
  std::string figure;
  std::string figure_words;  ///< What it counts, if that is neither: "7 hits".
  int facing = kNone;        ///< An edge of its cell.
  bool unused = false;       ///< A place in the list that holds no piece at present. Show nothing.
  bool awaited = false;      ///< A reinforcement that has yet to arrive.
  int move = 0;              ///< In cells of open ground, for diagrams; 0 if that is not one number. So is the next.
  int range = 0;
  int pikes = 0;     ///< The first so many of its blocks, which are lost last, are pikes.
  int cell = kNone;  ///< kNone at a table, and once it is out of the battle. A unit and a leader may share a cell.
  bool ordered = false;
  bool spent = false;               ///< It has done all that it can in this step of the turn.
  bool square = false;              ///< In square; with pikes, in a stand of them.
  std::vector<std::string> badges;  ///< To show on its counter: unloaded, veteran, rash, pike-heavy, or a player's own.
  std::vector<std::string> states;  ///< In words: "in square", "destroyed", "holds the ridge".
  std::vector<std::string> facts;   ///< How it moves and fights, a line each.
  std::string books;                ///< Every number that is kept of it, when none is a secret.
};

}  // namespace adjutant
