#pragma once

// A question as a person sees it.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/ids.hpp"
#include "core/scene/card.hpp"

namespace adjutant {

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
  int arm = kNone;       ///< Of SceneTiles, for a button that lays a tile there.
  int facing = kNone;    ///< For a button that turns a piece to that edge.
  int row = kNone;       ///< The form row that it belongs to.
  bool primary = false;  ///< The usual way on: Done, Roll.
  bool recent = false;   ///< A piece that has lately fought, so a long list should put it first.
  bool aside = false;    ///< Seldom wanted, so it should not crowd the usual answers.
  bool hostile = false;  ///< A target.
  bool lesser = false;   ///< A cell that costs something, or a card that would do nothing; `detail` says what.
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
  int seat = kNone;        ///< Who must answer.
  std::string question;    ///< Names who must answer: "French: which card do you play?"
  std::string help;        ///< The cue or the rule behind it; may be empty.
  std::string working;     ///< For a roll about to be made: "3 dice: 4 blocks, +1 against infantry, −2 into buildings".
  std::string refusal;     ///< Why the attack as described cannot be made.
  std::string confidence;  ///< For this viewer alone, and never to be read aloud.
  std::vector<FormRow> rows;
  std::vector<Choice> choices;  ///< In the order to offer them.
  bool can_go_back = false;     ///< Battle::back drops a half-made answer.
  int subject = kNone;          ///< The piece that acts or is asked about.
  int object = kNone;           ///< The piece that it acts on.
};

/// Why a tap on the map did nothing.
struct Refusal {
  std::string reason;
  std::vector<int> cells;  ///< What is in the way.
};

/// What the computer would do in a person's place.
struct Hint {
  std::string advice;  ///< The taps that make the answer: "45th Foot, then E5". Empty if there is only a reason.
  std::string reason;
  int choice = kNone;  ///< The id of the next of those taps, while the picks made so far lead there.
  int piece = kNone;   ///< Who acts.
  int cell = kNone;    ///< Where to, or at what.
};

struct UndoOffer {
  std::string label;  ///< What it takes back: "move of 45th Foot".
  /// Not empty when the table must agree first, because dice or cards have been seen: the question to put.
  std::string agreement;
};

}  // namespace adjutant
