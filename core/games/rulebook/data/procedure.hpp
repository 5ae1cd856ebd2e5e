// The parts of a rulebook that do things.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "core/games/rulebook/data/formula.hpp"

namespace adjutant::rulebook {

inline constexpr int kMaxSteps = 48;
/// Of procedures that run one another.
inline constexpr int kMaxDepth = 6;

/// Who has a track, a state or a trigger.
enum class On : std::uint8_t { Unit, Officer, Command, Army };

constexpr Sort sort_of(On on) { return on == On::Army ? Sort::Army : (on == On::Command ? Sort::Command : Sort::Unit); }

/// The lists of a rulebook whose items have steps.
enum class List : std::uint8_t { Actions, Procedures, Phases, Triggers };

/// It stays true when rules are added, since they are added last.
struct StepPlace {
  List list = List::Actions;
  std::int16_t procedure = kNone;
  std::int8_t step = kNone;

  bool operator==(const StepPlace&) const = default;
};

/// One line of a list of factors. Those of its changes that it has are made in this order.
struct Factor {
  enum class To : std::uint8_t { Result, Dice, Need };
  enum class Halve : std::uint8_t { No, Down, Up };

  std::string id;
  std::string before;
  Sentence says;
  Formula when;
  To to = To::Result;
  Formula add;
  Formula multiply;
  Formula divide;
  Rounding round = Rounding::Down;
  Halve halve = Halve::No;
  Formula at_least;
  Formula at_most;
};

/// A track or a state of somebody, and what is done to it.
struct Change {
  std::string id;  ///< "target.hits"
  Formula by;
  int subject = kNone;  ///< The term for that id.
};

enum class Ending : std::uint8_t { None, Steps, Action, Go, Phase, Turn };

/// Everything in it is optional. docs/rulebook-reference.md gives the order in which its parts are done.
struct Step {
  enum class Each : std::uint8_t { None, Command, Army, Enemy, Everyone, Commands, Neighbours };
  enum class Keep : std::uint8_t { All, Highest, Lowest };
  enum class Among : std::uint8_t { None, Places, Friends, Enemies, PlacesOrEnemies };
  enum class Way : std::uint8_t { Chosen, Away, Nearer, Ahead, Left, Right, Home };
  static constexpr bool falls_back(Way way) { return way == Way::Away || way == Way::Home; }

  struct Option {
    std::string id;
    std::string label;
    int word = 0;
  };

  std::string id;
  std::string name;
  std::string about;  ///< For the printed sheet, in place of our words.
  std::string before;
  Each each = Each::None;
  Formula when;
  Formula by;

  std::string roll;
  Formula dice;
  Formula need;
  Formula scores;
  Formula counts;
  Formula reroll;
  Formula worth;  ///< Of each die of a total, if not its face.
  Keep keep = Keep::All;
  bool low_is_good = false;
  bool app_rolls = false;
  std::string draw;
  Sentence ask;
  std::vector<Option> choices;
  Among among = Among::None;  ///< The landmarks that are its choices.
  Formula on_map;             ///< Answers `ask`.
  Formula value;
  std::vector<Factor> factors;

  std::vector<Change> add;
  std::vector<Change> take;
  std::vector<Change> set;
  std::vector<std::string> mark;
  std::vector<std::string> clear;
  Formula remove;
  Formula capture;
  Formula goes_first;
  Formula wins;
  Sentence say;
  bool quiet = false;         ///< Its effects are only in the working, and a plain value is not even there.
  bool confidential = false;  ///< Its choice and its words are for its own army.
  Formula move;               ///< On a map: how far the one that it is `by` goes.
  Way way = Way::Chosen;
  bool wait = false;
  std::string run;  ///< Written as `do`.
  Formula as_unit;
  Formula as_target;
  Formula in_turns;
  Ending ends = Ending::None;

  // Worked out by Rules::resolve.
  int next = kNone;
  int die = kNone;
  int usual_dice = 0;
  int deck = kNone;
  int callee = kNone;
  std::vector<int> factor_order;
  std::vector<int> marked;  ///< Terms, as are those cleared.
  std::vector<int> cleared;
  Reads reads;         ///< With its sentences, but not with what it runs.
  Reads needed;        ///< What can change the outcome, once its dice are in hand.
  Reads needed_after;  ///< The same, once its effects are made.
  /// If its value, or with `counts` what it counts, is only ever compared with plain numbers: those comparisons.
  std::vector<int> only_tests;
  bool secret_throw = false;  ///< Its dice, or what they need, would betray a secret.

  [[nodiscard]] std::string label() const { return name.empty() ? words_for(id) : name; }
  [[nodiscard]] bool is_pool() const { return !need.text.empty() || !scores.text.empty(); }
  [[nodiscard]] bool is_yes_or_no() const { return !ask.text.empty() && choices.empty() && among == Among::None; }
  /// The player says which of a group it is for.
  [[nodiscard]] bool picks() const {
    return each == Each::Neighbours || (each != Each::None && each != Each::Commands && is_yes_or_no());
  }
  [[nodiscard]] bool chooses() const { return !choices.empty() || (!ask.text.empty() && !picks()); }
  [[nodiscard]] bool has_own_value() const {
    return !roll.empty() || !draw.empty() || chooses() || !value.text.empty() || !factors.empty();
  }
  [[nodiscard]] bool has_effects() const {
    return !add.empty() || !take.empty() || !set.empty() || !mark.empty() || !clear.empty() || !remove.text.empty() ||
           !capture.text.empty();
  }
};

struct Procedure {
  std::string id;
  std::string name;
  std::vector<Step> steps;
  std::string given;  ///< What the number that it is given is called.
  Formula gives;

  // Worked out by Rules::resolve.
  std::vector<int> order;
  Reads reads;                     ///< With all that it runs.
  bool secret = false;             ///< It reads or changes a secret, so its working is one too.
  std::uint64_t secret_steps = 0;  ///< Those whose values would betray it.
  bool rolls = false;
  bool moves_units = false;  ///< It lets a player move one.

  [[nodiscard]] std::string label() const { return name.empty() ? words_for(id) : name; }
  [[nodiscard]] std::string given_label() const { return given.empty() ? "the number given" : given; }
  [[nodiscard]] int first() const { return order.empty() ? kNone : order.front(); }
};

/// What a player may have a unit do.
struct Action : Procedure {
  enum class At : std::uint8_t { Nobody, Enemy, Friend };

  std::string about;
  Formula by;
  At at = At::Nobody;
  Formula against;
  Formula needs;
  Formula on_map;    ///< Where its target must be.
  Formula approach;  ///< How far the unit may move first, on a map.
  std::string test;
  bool by_officers = false;  ///< In place of other units, as is the next.
  bool at_officers = false;
  bool melee = false;
  bool free = false;
  bool any_time = false;
  bool repeats = false;  ///< At a table, it is offered again in the next turn.

  int test_procedure = kNone;
  int furthest = kNone;  ///< A term for the distance beyond which `on_map` cannot hold.
  bool needs_contact = false;
};

struct Phase : Procedure {
  enum class TakenBy : std::uint8_t { EachArmy, InTurn, Both, EachCommand };
  enum class Activation : std::uint8_t { All, Alternate, Bag, Deck };

  std::string before;
  TakenBy taken_by = TakenBy::EachArmy;
  Formula when;
  Sentence cue;
  std::vector<std::string> actions;
  Activation activation = Activation::All;
  std::string deck;
  Formula units;
  int times = 1;  ///< That each unit may act; 0 for any number.

  Formula moves;  ///< How far each unit may, on a map. The next two are for a map too.
  bool groups = false;
  bool must = false;
  Formula keeps_to;  ///< A track that names a landmark. A move ends nearer to that, or else `within` so far of it.
  Formula within;

  std::vector<int> on_offer;
  int deck_index = kNone;

  /// Only so many may act in a go, and a move counts as acting.
  [[nodiscard]] bool is_limited() const { return activation != Activation::All || !units.text.empty(); }
  /// The armies share it, a go at a time.
  [[nodiscard]] bool is_shared() const {
    return taken_by == TakenBy::Both || activation == Activation::Alternate || activation == Activation::Bag;
  }
};

/// It has one step, whose `when` sets it off.
struct Trigger : Procedure {
  enum class At : std::uint8_t { Change, Loss, TurnStart, TurnEnd };

  On on = On::Unit;
  At at = At::Change;
};

}  // namespace adjutant::rulebook
