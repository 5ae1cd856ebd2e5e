#pragma once

// The five shapes that a roll can take: what the dice mean, how likely each outcome is, and throwing them.

#include <functional>

#include "core/base/chance.hpp"
#include "core/base/fixed_vector.hpp"
#include "core/games/skirmish/data/rules.hpp"

namespace adjutant::skirmish {

/// Which total a face adds to. On a save the first is a man lost, and the second a horse.
enum class Mark : std::int8_t { Nothing, First, Second };
using Marks = std::array<Mark, kFaces>;

/// The parties to a melee.
inline constexpr int kAttackers = 0;
inline constexpr int kDefenders = 1;

/// What a throw came to; each kind of Throw says how.
struct Tally : std::array<std::int8_t, 4> {
  /// Of a throw that gives one number.
  [[nodiscard]] std::int8_t result() const { return front(); }
  /// In a melee. Saves have only the one party.
  [[nodiscard]] std::int8_t men_lost(int party = 0) const { return (*this)[2 * party]; }
  [[nodiscard]] std::int8_t horses_lost(int party = 0) const { return (*this)[2 * party + 1]; }
};

struct Die {
  std::int8_t face = 1;
  bool counts = false;

  bool operator==(const Die&) const = default;
};
/// Room for the largest melee, with a save after every pair.
using Faces = FixedVector<Die, 3 * kMaxParty>;

struct Throw {
  enum class Kind : std::uint8_t {
    None,
    Count,    ///< men[0] dice. The tally is how many show the first and the second of marks[0].
    Single,   ///< One die. The tally is its face.
    Contest,  ///< A die each, again on a tie. The tally is which of the two is lower.
    Lowest,   ///< men[0] dice, again on a tie. The tally is 1 if the first is among the men[1] lowest.
    Melee,    ///< men[0] against men[1]. The tally is the men and horses lost by the first, then by the second.
  };

  Kind kind = Kind::None;
  std::array<std::int8_t, 2> men{};
  std::array<Marks, 2> marks{};
  std::int8_t bonus = 0;  ///< Melee: on the first side's dice.

  /// Whether it can be thrown with a die more or less.
  [[nodiscard]] bool is_by_the_man() const { return kind == Kind::Count || kind == Kind::Melee; }
  /// Every tally that can come up, with its chance.
  void for_each_outcome(const std::function<void(const Tally&, double)>& visit) const;
  /// `faces` may be null.
  Tally roll(Generator& generator, Faces* faces) const;

  bool operator==(const Throw&) const = default;
};

/// The first mark on the faces from `low` to `high`.
Marks marks_from(int low, int high);
int faces_with(const Marks& marks, Mark mark);

}  // namespace adjutant::skirmish
