// Formulas, as they are written and as they are compiled.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>
#include "core/base/ids.hpp"
#include "core/base/text.hpp"

namespace adjutant::rulebook {

/// Arithmetic stops here, either way. The values above it stand for words.
inline constexpr int kMostNumber = 1'000'000'000;

/// "Falls back" and "falls-back" are one word. Its value depends on nothing else, so saves may hold it.
int word_value(std::string_view word);

constexpr bool is_word(int value) { return value > kMostNumber; }

enum class Op : std::uint8_t {
  Constant,  ///< index
  Role,      ///< index: a Role.
  Fact,      ///< index
  Result,    ///< index: a step.
  Detail,    ///< index: a step. Its dice as rolled, those that it counted, or its card.
  Given,
  Face,
  Scored,
  Turn,
  Weather,
  WeatherEffect,  ///< index: sight, fire or move.
  Handicap,
  AtTable,
  Named,  ///< One of [numbers], whose formula is the operand.

  // Of the unit, command or army that is the first operand.
  CommandOf,
  ArmyOf,
  EnemyOf,
  OfficerOf,
  Stat,  ///< index, as are the next six.
  Tag,
  Track,
  Start,
  Band,
  State,
  Remembered,
  Derived,  ///< The second operand is its formula.
  Type,
  Removed,
  Acted,
  Objectives,
  // What a map knows of a unit, and then of two.
  Ground,
  Height,
  Moved,
  Engaged,
  Room,
  Distance,
  Sight,
  Obscured,
  Contact,
  Ahead,
  Arc,    ///< Of the first, in which the second stands.
  Count,  ///< index: a Members. Any second operand is a condition.
  Sum,

  LookUp,  ///< index: a table.
  Negate,
  Not,
  Abs,
  Add,
  Subtract,
  Multiply,
  Divide,  ///< index: a Rounding.
  Remainder,
  Ratio,
  Min,
  Max,
  Equal,
  Unequal,
  Less,
  AtMost,
  More,
  AtLeast,
  And,
  Or,
  If,
};

constexpr bool is_of_map(Op op) { return op >= Op::Ground && op <= Op::Arc; }

/// What a value means. The last three are the holders of tracks and states.
enum class Sort : std::uint8_t { Number, Truth, Word, Unit, Command, Army };

constexpr bool is_holder(Sort sort) { return sort >= Sort::Unit; }

enum class Role : std::uint8_t { Unit, Target, Each, Command, Army };
enum class Members : std::uint8_t { Units, Lost, All, Officers, Commands, NearFriends, NearEnemies };
enum class Rounding : std::uint8_t { Down, Up, Nearest };

/// What something may read.
struct Reads {
  std::uint32_t facts = 0;  ///< A bit for each.
  std::uint64_t steps = 0;  ///< Of its own procedure. The next two say which part of each.
  std::uint64_t values = 0;
  std::uint64_t details = 0;
  std::uint32_t tracks = 0;
  std::uint32_t states = 0;
  bool play = false;  ///< Anything that an effect can change.
  bool given = false;
  bool passing = false;  ///< Each of several units, or a face.
  bool others = false;   ///< Anything but its own unit.
  bool far = false;      ///< Anything beyond its own command.

  Reads& operator|=(const Reads& more) {
    facts |= more.facts;
    steps |= more.steps;
    values |= more.values;
    details |= more.details;
    tracks |= more.tracks;
    states |= more.states;
    play = play || more.play;
    given = given || more.given;
    passing = passing || more.passing;
    others = others || more.others;
    far = far || more.far;
    return *this;
  }
};

/// One part of a compiled formula.
struct Term {
  Op op = Op::Constant;
  Sort sort = Sort::Number;
  int index = 0;
  std::array<int, 3> operands{kNone, kNone, kNone};
  int depth = 1;
  Reads reads;
};

/// All of a rulebook's formulas.
struct Program {
  std::vector<Term> terms;
  std::vector<std::string> names;    ///< By term: what it is called in English, if it is a name.
  std::map<int, std::string> words;  ///< By value, as they are shown.

  /// A number or a word.
  [[nodiscard]] std::string shown(int value) const;
};

struct Formula {
  std::string text;
  int root = kNone;  ///< A term, once it has been compiled.

  explicit operator bool() const { return root != kNone; }
};

/// Words with gaps to fill: "{target} take {damage|hit|hits}." It may have several wordings, parted by "||".
struct Sentence {
  struct Gap {
    std::size_t from = 0;  ///< In the text, with its braces.
    std::size_t to = 0;
    int root = kNone;
    Noun noun;  ///< May be empty.
  };

  std::string text;
  std::vector<Gap> gaps;
  std::vector<std::size_t> breaks;  ///< Where each "||" is.

  /// `fill` is given the place of each gap. Any number picks a wording.
  [[nodiscard]] std::string filled(auto fill, std::size_t wording = 0) const {
    constexpr std::size_t kBreak = 2;
    wording %= breaks.size() + 1;
    std::size_t from = wording == 0 ? 0 : text.find_first_not_of(' ', breaks[wording - 1] + kBreak);
    const std::size_t end =
        wording == breaks.size() ? text.size() : text.find_last_not_of(' ', breaks[wording] - 1) + 1;
    std::string whole;
    for (int place = 0; place < std::ssize(gaps); ++place) {
      if (gaps[place].from < from || gaps[place].from >= end) continue;
      whole.append(text, from, gaps[place].from - from).append(fill(place));
      from = gaps[place].to;
    }
    return from < end ? whole.append(text, from, end - from) : whole;
  }
};

/// The bit for one of a few things.
template <class Bits = std::uint32_t>
constexpr Bits bit(int place) {
  return Bits{1} << static_cast<unsigned>(place);
}

constexpr bool has_bit(std::uint64_t bits, int place) { return (bits & bit<std::uint64_t>(place)) != 0; }

}  // namespace adjutant::rulebook
