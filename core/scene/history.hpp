#pragma once

// What a battle leaves for the assessor: facts that mean the same in every wargame, with no judgement yet.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/ids.hpp"
#include "core/base/text.hpp"
#include "core/scene/progress.hpp"

namespace adjutant {

class Archive;

/// One of the scenario's units or leaders, however it has since been split up.
struct Muster {
  std::string name;
  std::string type;
  std::string command;  ///< May be empty.
  int seat = 0;
  int side = 0;
  bool leader = false;
  bool late = false;    ///< A reinforcement.
  int started = 0;      ///< Its strength as the battle began.
  int left = 0;         ///< Counting any who have left the field unharmed, or have yet to arrive.
  int returns = kNone;  ///< How many of its losses come back, where the rules say.
};

/// Something worth telling. Units are places in the muster.
struct Deed {
  enum class Kind : std::uint8_t {
    Fired,       ///< unit, other: its target. What follows, up to the next Fired or Charged, is that combat.
    Charged,     ///< The same, for a melee.
    Lost,        ///< unit, amount, other: who did it, or kNone.
    Destroyed,   ///< unit, other: who did it, or kNone. It follows the last Lost.
    FellBack,    ///< unit, other. Also for a unit that is driven off the field but may return.
    Routed,      ///< unit
    Advanced,    ///< unit: it took the ground that it had won.
    Rallied,     ///< unit, amount: any strength regained.
    Arrived,     ///< unit: a reinforcement.
    Gained,      ///< unit or kNone, text: the objective.
    GaveUp,      ///< The same.
    Occurrence,  ///< text: a whole sentence in the past tense, for what has no kind of its own.
  };

  Kind kind = Kind::Occurrence;
  int turn = 0;
  int side = kNone;  ///< The unit's, or whose doing it was.
  int unit = kNone;  ///< kNone for men who are only a head-count.
  int other = kNone;
  int amount = 0;
  int cell = kNone;  ///< Where, on a map.
  std::string text;
};

/// What some rolls came to, beside what they would on average. Means and variances are in thousandths.
struct Luck {
  static constexpr int kScale = 1000;

  std::string kind;  ///< What is counted, of which more is better: "hits", "saves". Empty for no roll.
  int got = 0;
  std::int64_t mean = 0;
  std::int64_t variance = 0;

  bool operator==(const Luck&) const = default;
  void fields(Archive& archive);
};

/// A game's own words and figures for the assessor.
struct Measures {
  Noun strength;                    ///< "block"
  std::array<Noun, kSides> points;  ///< What each side's Progress counts: "banner"
  Noun turn;
  /// The share of its losses that come back to a side, in hundredths.
  int stragglers = 0;
  int stragglers_if_beaten = 0;
  std::string caveat;  ///< About the losses of single units; may be empty.
};

struct History {
  struct Turn {
    int number = 0;
    Standing standing;       ///< As it began.
    std::string conditions;  ///< As in Scene.
  };

  /// A part of the players' own rules.
  struct Rule {
    std::string never;  ///< A sentence that says it never came up.
    bool came_up = false;
  };

  /// What a rulebook reckons up for one army.
  struct Reckoning {
    struct Line {
      std::string name;
      std::vector<int> figures;
    };
    struct Table {
      std::vector<std::string> columns;
      std::vector<Line> lines;
    };

    std::vector<Table> tables;
    std::vector<std::string> honours;
  };

  Measures measures;
  bool has_books = false;                    ///< Numbers were kept that may be secret, and are so no longer.
  std::array<Reckoning, kSides> reckonings;  ///< Empty while any is.
  std::vector<Rule> rules;                   ///< The same ones in every battle of a scenario.
  std::vector<Muster> muster;
  std::vector<Deed> deeds;
  std::vector<Turn> turns;                     ///< One for each of the battle's chapters.
  Standing standing;                           ///< Now.
  std::array<std::vector<Luck>, kSides> luck;  ///< One for each kind of roll.
  bool nightfall = false;                      ///< Dusk ended it.

  void add_luck(int side, const Luck& roll);
};

}  // namespace adjutant
