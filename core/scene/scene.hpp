#pragma once

// A scene is all that a front end may show: one seat's view of a battle, already in words. It holds no secret of any
// other seat, and front ends need no rule to draw it. Pieces, cells, seats and sides are indexes into its lists.
//
// Headers that rules include only declare Scene, so that a change here recompiles no rule.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include "core/scene/map.hpp"
#include "core/scene/piece.hpp"
#include "core/scene/progress.hpp"
#include "core/scene/prompt.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

struct SceneSeat {
  std::string name;  ///< "French"
  int side = 0;
  std::uint32_t colour = 0;     ///< 0xRRGGBB
  int cards_held = 0;           ///< Always known.
  std::vector<SceneCard> hand;  ///< Empty when hidden from the viewer, and with real cards.
  int tactics_held = 0;
  std::vector<SceneCard> tactics;  ///< Tactician cards, hidden as the hand is.
  std::vector<SceneCard> parked;   ///< Cards tied to squares, as far as the viewer knows them.
};

struct SceneSide {
  std::string name;
  std::uint32_t colour = 0;  ///< 0xRRGGBB
  bool at_top = false;       ///< Its baseline is the top of the map.
  int score = 0;
  int target = 0;
  Progress progress;     ///< Measured alike for both sides, whatever their aims.
  std::string standing;  ///< In a few words, for a game that is not scored in banners: "18 men, 3 of 11 home".
  std::string goal;      ///< What it must do to win, in a sentence; may be empty.
  std::string handicap;  ///< The help that it is given, if any: "+1 die in every attack".
  std::string books;     ///< Every number that is kept of the army and its commands, when none is a secret.
};

/// A place beside the field: a rally zone, a box of markers.
struct SceneTray {
  std::string name;
  int side = 0;
  std::vector<int> pieces;
  int markers = kNone;  ///< In place of pieces.
};

/// Tiles laid end to end, in four arms from the first.
struct SceneTiles {
  struct Arm {
    std::string name;             ///< "East"
    std::vector<TileFace> tiles;  ///< From the centre outwards, each with its inner half first.
    int end = kNone;              ///< The number that it shows.
  };

  std::optional<TileFace> lead;
  std::array<Arm, 4> arms;     ///< Clockwise from east.
  std::array<bool, 7> open{};  ///< By number.
  int face_down = 0;           ///< Left to draw.
  int latest_arm = kNone;      ///< Where the last tile went.
};

struct Scene {
  int turn = 0;
  std::string turn_name = "Turn";  ///< What the game calls one.
  int active_seat = kNone;
  std::string step;        ///< "Card", "Orders", "Moves", "Combat"; may be empty.
  std::string conditions;  ///< The time of day and the weather, if they are kept: "4.15 pm · Rain".
  std::vector<SceneSide> sides;
  std::vector<SceneSeat> seats;
  std::vector<ScenePiece> pieces;
  int edges = 4;                      ///< Of a cell, for the pieces that face one.
  std::map<int, int> holders;         ///< By cell: the side that holds an objective which either may.
  std::vector<std::string> tallies;   ///< Of objectives and counters: "The ridge: French 2, Allies 1".
  bool tells_objectives = false;      ///< The players say so, from the menu of Correction::kObjectives.
  std::vector<ScenePlace> markers;    ///< That move along the map.
  std::map<int, std::uint8_t> works;  ///< By cell, as in SceneCell: those that were dug for this battle.
  std::vector<SceneCard> cards_in_play;
  std::vector<SceneTray> trays;
  std::optional<SceneTiles> tiles;  ///< In place of a map and pieces.

  /// Hands are secret and the device must change hands. The prompt has only its seat and question, and no hand is in
  /// the scene, until Battle::lift_cover.
  bool covered = false;
  bool secret_prompt = false;  ///< To an uncovered hand, the question itself may tell of what is held.
  bool can_peek = false;       ///< The seat to answer has a hidden hand, which Battle::lift_cover shows.
  Prompt prompt;               ///< Once the battle is over, its question is the verdict and it has no choices.
  bool correcting = false;     ///< The prompt is a menu of corrections, even if the battle is over. None is an answer.
  bool correctable = false;    ///< Battle::begin_correction may be called.

  bool waiting = false;       ///< The prompt has no choices: the seat to answer is at another device.
  bool can_stand_in = false;  ///< Its question holds no secret, so Battle::stand_in may be called.
  bool watching = false;      ///< It is a moment of another player's turn, which has been played already.

  /// The prompt has no choices: the battle waits for Battle::play_computer.
  bool computer_to_play = false;
  /// At a table: what the computer means to do, for a person to carry out and enter in the prompt.
  std::string intention;
  bool sketched = false;       ///< At a table: the pieces are on BattleInfo::map, where the computer takes them to be.
  std::vector<Motion> arrows;  ///< Its orders, on that sketch.
  bool can_hint = false;       ///< Battle::ask_for_hint may be called.
  bool hint_pending = false;   ///< One has been asked for, and Battle::think has yet to finish.
  std::optional<Hint> hint;    ///< Until the next answer.

  /// Oldest first: all since a person last answered, and the whole of the present or last combat.
  std::vector<Report> news;
  std::vector<Motion> motions;   ///< From the last answer alone.
  std::vector<SceneDie> thrown;  ///< Likewise.
  std::vector<Motion> losses;    ///< Every one so far that has a place on the map.
  std::optional<UndoOffer> undo;
  int answers = 0;  ///< Given by people.
  bool over = false;
  int winner = kNone;         ///< A side.
  bool books_opened = false;  ///< It is over, and numbers that were secret can be seen.
  std::string sequel;         ///< Once it is over, the words for starting Battle::sequel; empty if there is none.

  /// The edges that are protected, by the map's own works or by those that were dug.
  [[nodiscard]] unsigned works_at(const SceneMap& map, const SceneCell& cell) const {
    const auto dug = works.find(static_cast<int>(&cell - map.cells.data()));
    return dug == works.end() ? cell.works : dug->second;
  }
  /// That of whoever scores at a cell's objective, or gold while nobody does.
  [[nodiscard]] std::uint32_t objective_colour(const SceneMap& map, const SceneCell& cell) const {
    constexpr std::uint32_t kUnclaimed = 0xB08A2E;
    if (cell.objective_for != SceneCell::kEitherSide) return sides.at(cell.objective_for).colour;
    const auto held = holders.find(static_cast<int>(&cell - map.cells.data()));
    return held == holders.end() ? kUnclaimed : sides.at(held->second).colour;
  }
};

}  // namespace adjutant
