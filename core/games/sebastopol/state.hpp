#pragma once

#include "core/engine/question.hpp"
#include "core/engine/state.hpp"
#include "core/games/sebastopol/data/setting.hpp"

namespace adjutant::sebastopol {

using SeatId = std::int8_t;

/// What the game is waiting for, which is also the topic of its question.
enum class Stage : std::uint8_t {
  Start,
  Lot,
  Deal,
  Lead,
  Play,
  Draw,   ///< The player has chosen to draw, and chance picks the tile.
  Drawn,  ///< He plays that tile or knocks.
  Over,
};

/// A turn is one player's go. The first runs until the lead.
struct State : GameState {
  Table table;
  std::array<Tiles, kMaxPlayers> hands{};

  int deal = 1;
  Stage stage = Stage::Start;
  SeatId seat = 0;
  SeatId leader = kNone;  ///< Who did lead.

  /// Players in a row who could neither play nor would draw; before the lead, who had no double.
  std::uint8_t passes = 0;
  Tile drawn_tile = kNone;

  [[nodiscard]] Tiles face_down() const {
    return kWholeSet & ~(table.played | hands[0] | hands[1] | hands[2] | hands[3]);
  }
  [[nodiscard]] int next_leader() const { return winner == kNone ? leader : winner; }

  bool operator==(const State&) const = default;
};

struct View {
  State known;  ///< A hidden hand is empty here, and its drawn tile is kNone.
  std::array<std::uint8_t, kMaxPlayers> held{};

  [[nodiscard]] int face_down() const {
    return kTileCount - known.table.laid.size() - held[0] - held[1] - held[2] - held[3];
  }

  bool operator==(const View&) const = default;
};

enum class Verb : std::uint8_t {
  Lay,
  Draw,
  Knock,
  NoDouble,
  Take,  ///< Chance: the tile that is dealt or drawn.
  Lot,   ///< Chance: the seat that is to lead.
};

struct Answer {
  Verb verb = Verb::Lay;
  Tile tile = kNone;
  std::int8_t arm = kNone;  ///< kNone for the lead.
  SeatId seat = kNone;

  bool operator==(const Answer&) const = default;
};

using Question = QuestionOf<Stage, Answer>;

enum class Happening : std::uint8_t {
  Began,
  WonLot,
  Dealt,
  NoDouble,
  NobodyLed,
  Led,
  Played,
  Drew,
  Knocked,
  WentOut,
  Blocked,  ///< Its seat is the winner, if there is one.
  Counted,  ///< One hand's spots, at the end.
};

struct Event {
  Happening what = Happening::Began;
  int turn = 0;
  SeatId seat = kNone;
  Tile tile = kNone;
  std::int8_t arm = kNone;
  bool after_draw = false;
  int number = 0;  ///< Played: the end that it was laid on. Counted: the spots.

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::sebastopol
