#pragma once

// A scene is all that a front end may show: one seat's view of a battle, already in words. It holds no secret of any
// other seat, and front ends need no rule to draw it. Pieces, cells, seats and sides are indexes into its lists.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/engine/correction.hpp"

namespace adjutant {

inline constexpr int kNone = -1;

struct Point {
  float x = 0;
  float y = 0;
};

/// One hex or square of the map. Neighbouring centres are 1 apart, hexes have a corner at the top, and y grows
/// downwards. Edges are numbered clockwise from east: six of them for a hex, and the first four for a square.
struct SceneCell {
  std::string name;    ///< "E5"
  std::string ground;  ///< "Woods"
  /// What to draw: clear, woods, orchard, fields, garden, buildings, windmill, farm, church, castle, stream, river,
  /// lake, bridge, marsh, quarry, crags, path, ford, scrub, wall, stockade, logs, thicket or camp. Draw any other word
  /// as clear.
  std::string art;
  std::string effects;  ///< What the ground does, in a sentence or two.
  Point centre;
  bool hill = false;
  bool border = false;              ///< Behind a baseline: reserves wait here, out of the battle, until they march on.
  std::uint8_t works = 0;           ///< A bit for each edge that earthworks protect.
  std::array<int, 6> neighbours{};  ///< By edge; kNone off the map.
  int objective_for = kNone;        ///< The side that scores here.
  int owner = kNone;                ///< The side whose camp it is.
};

struct ScenePlace {
  std::string name;
  int cell = kNone;
};

struct SceneMap {
  bool squares = false;
  std::vector<SceneCell> cells;
  std::vector<float> section_lines;  ///< The x of each vertical line.
  std::vector<ScenePlace> places;
};

struct ScenePiece {
  int number = 0;    ///< Unique in the battle. It is also the piece's key.
  std::string name;  ///< "45th Foot"
  std::string type;  ///< "British line infantry"
  /// infantry, light-infantry, guard-infantry, cavalry, heavy-cavalry, lancers, artillery, horse-artillery or leader;
  /// pike-and-shot, musketeers, pikemen, cuirassiers, trotters, gallopers, dragoons or mounted-dragoons;
  /// soldiers, warriors, archers, riders, knights, civilian, wagon or papers;
  /// hoplites, pikes, swordsmen, skirmishers, cataphracts, horsemen, light-horse or general.
  std::string pictogram;
  std::string command;  ///< The formation that it belongs to; may be empty.
  int seat = 0;
  int side = 0;
  bool leader = false;
  int strength = 0;  ///< 0 once it is out of the battle.
  int full_strength = 0;
  /// Shown in place of a pip for each point of strength: a head-count, or a stand's value.
  std::string figure;
  int facing = kNone;    ///< An edge of its square.
  bool unused = false;   ///< A place in the list that holds no piece at present. Show nothing.
  bool awaited = false;  ///< A reinforcement that has yet to arrive.
  int pikes = 0;         ///< The first so many of its blocks, which are lost last, are pikes.
  int cell = kNone;      ///< kNone at a table, and once it is out of the battle. A unit and a leader may share a cell.
  bool ordered = false;
  bool spent = false;               ///< It has done all that it can in this step of the turn.
  bool square = false;              ///< In square; with pikes, in a stand of them.
  std::vector<std::string> badges;  ///< To show on its counter: unloaded, veteran, rash, pike-heavy, or a player's own.
  std::vector<std::string> states;  ///< In words: "in square", "destroyed", "holds the ridge".
  std::vector<std::string> facts;   ///< How it moves and fights, a line each.
};

/// The spots on its two halves.
using Domino = std::array<int, 2>;

struct SceneCard {
  std::string name;
  std::string text;
  bool tactic = false;
  bool tactician = false;  ///< From the Tactician deck, which is held beside the Command cards.
  /// For the diagram: what it orders on the holder's left, centre and right ("2", "C" for Command, "L" for a leader's
  /// group, or empty).
  std::array<std::string, 3> sections;
  std::string pictogram;         ///< Tactic cards: a piece's pictogram, or empty.
  std::optional<Domino> domino;  ///< Drawn in place of all that.
  /// The subject for Battle::begin_correction, if the players may say that this is the wrong card.
  std::optional<Correction> correction;
};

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
  std::string standing;  ///< In a few words, for a game that is not scored in banners: "18 men, 3 of 11 home".
  std::string goal;      ///< What it must do to win, in a sentence; may be empty.
  std::string handicap;  ///< The help that it is given, if any: "+1 die in every attack".
};

/// A place beside the field: a rally zone, a box of markers.
struct SceneTray {
  std::string name;
  int side = 0;
  std::vector<int> pieces;
  int markers = kNone;  ///< In place of pieces.
};

/// The tiles that have been played.
struct SceneDominoes {
  struct Arm {
    std::string name;           ///< "East"
    std::vector<Domino> tiles;  ///< From the centre outwards, each with its inner half first.
    int end = kNone;            ///< The number that it shows.
  };

  std::optional<Domino> lead;
  std::array<Arm, 4> arms;     ///< Clockwise from east.
  std::array<bool, 7> open{};  ///< By number.
  int face_down = 0;           ///< Left to draw.
  int latest_arm = kNone;      ///< Where the last tile went.
};

/// One thing to tap. An answer is one choice or a few in a row (a unit, then a hex).
struct Choice {
  enum class Kind : std::uint8_t { Button, Piece, Cell, Card };

  int id = 0;  ///< For Battle::choose. Good until the battle next changes.
  Kind kind = Kind::Button;
  std::string label;
  std::string detail;   ///< A smaller second line; may be empty.
  std::string warning;  ///< Against the rules, but the table wins: set it apart and show this.
  /// Typed to choose it: a letter, digits or "Enter". Unique in the prompt, but "1" may stand beside "12".
  std::string key;
  int piece = kNone;
  int cell = kNone;  ///< Set for pieces on a map too.
  std::optional<SceneCard> card;
  int arm = kNone;       ///< Of the dominoes, for a button that lays a tile there.
  int facing = kNone;    ///< For a button that turns a piece to that edge.
  int row = kNone;       ///< The form row that it belongs to.
  bool primary = false;  ///< The usual way on: Done, Roll.
  bool recent = false;   ///< A piece that has lately fought, so a long list should put it first.
  bool aside = false;    ///< Seldom wanted, so it should not crowd the usual answers.
  bool hostile = false;  ///< A target.
  bool lesser = false;   ///< A cell that costs something, such as the right to fight; `detail` says what.
  bool number = false;   ///< One of a row of digits.
  /// Already in force: a form row's present value, or the piece picked first. Choosing it answers nothing; choosing a
  /// picked piece again deselects it.
  bool current = false;
  bool switches = false;  ///< Another piece that could be picked instead of the current one. Shown on a map only.
};

/// A row of a form, whose choices are its possible values.
struct FormRow {
  std::string label;     ///< "Range"
  bool assumed = false;  ///< The value was remembered or guessed, not given.
  std::string note;      ///< What the present value comes to: "80%".
};

struct Prompt {
  int seat = kNone;      ///< Who must answer.
  std::string question;  ///< Names who must answer: "French: which card do you play?"
  std::string help;      ///< The cue or the rule behind it; may be empty.
  std::string working;   ///< For a roll about to be made: "3 dice: 4 blocks, +1 against infantry, −2 into buildings".
  std::string refusal;   ///< Why the attack as described cannot be made.
  std::vector<FormRow> rows;
  std::vector<Choice> choices;  ///< In the order to offer them.
  bool can_go_back = false;     ///< Battle::back drops a half-made answer.
  int subject = kNone;          ///< The piece that acts or is asked about.
  int object = kNone;           ///< The piece that it acts on.
};

/// A throw as it fell. Real dice are entered as totals, so they have no faces.
struct SceneDie {
  std::string face;  ///< infantry, cavalry, artillery, flag or sabres; or the number, for a die with `sides`.
  bool counts = false;
  int sides = 0;  ///< 6, 10 or 100.
};

/// A paragraph of the log: the result first, then how it came about.
struct Report {
  int turn = 0;
  int side = kNone;           ///< Whose doing it was.
  bool heading = false;       ///< It opens a turn.
  bool announcement = false;  ///< Background news, such as a change of weather, which nobody is watching for.
  std::string text;
  std::string working;
  std::vector<SceneDie> dice;
};

/// Something to animate. The scene already shows the outcome.
struct Motion {
  enum class Kind : std::uint8_t { Move, Retreat, Fire, Melee, Loss };

  Kind kind = Kind::Move;
  int piece = kNone;
  int from = kNone;  ///< Cells; for Fire and Melee, the attacker's and the target's; for Loss, both the piece's.
  int to = kNone;
  int amount = 0;  ///< Blocks lost.
};

struct UndoOffer {
  std::string label;  ///< What it takes back: "move of 45th Foot".
  /// Not empty when the table must agree first, because dice or cards have been seen: the question to put.
  std::string agreement;
};

/// Why a tap on the map did nothing.
struct Refusal {
  std::string reason;
  std::vector<int> cells;  ///< What is in the way.
};

/// What the computer would do in a person's place.
struct Hint {
  std::string
      advice;  ///< The taps that make the answer: "45th Foot, then E5". Empty when it has only a reason to give.
  std::string reason;
  int choice = kNone;  ///< The id of the next of those taps, while the picks made so far lead there.
  int piece = kNone;   ///< Who acts.
  int cell = kNone;    ///< Where to, or at what.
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
  std::vector<SceneCard> cards_in_play;
  std::vector<SceneTray> trays;
  std::optional<SceneDominoes> dominoes;

  /// Hands are secret and the device must change hands. The prompt has only its seat and question, and no hand is in
  /// the scene, until Battle::lift_cover.
  bool covered = false;
  bool can_peek = false;     ///< The seat to answer has a hidden hand, which Battle::lift_cover shows.
  Prompt prompt;             ///< Once the battle is over, its question is the verdict and it has no choices.
  bool correcting = false;   ///< The prompt is a menu of corrections, even if the battle is over. None is an answer.
  bool correctable = false;  ///< Battle::begin_correction may be called.

  bool waiting = false;       ///< The prompt has no choices: the seat to answer is at another device.
  bool can_stand_in = false;  ///< Its question holds no secret, so Battle::stand_in may be called.

  /// The prompt has no choices: the battle waits for Battle::play_computer.
  bool computer_to_play = false;
  /// At a table: what the computer means to do, for a person to carry out and enter in the prompt.
  std::string intention;
  bool can_hint = false;      ///< Battle::ask_for_hint may be called.
  bool hint_pending = false;  ///< One has been asked for, and Battle::think has yet to finish.
  std::optional<Hint> hint;   ///< Until the next answer.

  std::vector<Report> news;     ///< What has just happened, oldest first: the whole of the present or last combat.
  std::vector<Motion> motions;  ///< From the last answer alone.
  std::optional<UndoOffer> undo;
  int answers = 0;  ///< Given by people.
  bool over = false;
  int winner = kNone;  ///< A side.
  std::string sequel;  ///< Once it is over, the words for starting Battle::sequel; empty if there is none.
};

}  // namespace adjutant
