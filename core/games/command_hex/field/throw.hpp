#pragma once

// The dice: two infantry faces, and one each of cavalry, artillery, flag and sabres.

#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/chance.hpp"
#include "core/base/fixed_vector.hpp"

namespace adjutant::command_hex {

/// The first three are in the order of Arm.
enum class Face : std::uint8_t { Infantry, Cavalry, Artillery, Flag, Sabres };
inline constexpr int kFaces = 5;
inline constexpr std::array<std::string_view, kFaces> kFaceNames{"infantry", "cavalry", "artillery", "flag", "sabres"};
inline constexpr int kMaxThrow = 60;
inline constexpr int kMaxTallies = 4;

/// A bit for each Face.
using FaceSet = std::uint8_t;
/// How many dice showed each face; all 0 for real dice.
using Faces = std::array<std::int8_t, kFaces>;
/// How many dice fell in each of a throw's counted sets.
using Tally = std::array<std::int8_t, kMaxTallies>;

constexpr FaceSet only(Face face) { return static_cast<FaceSet>(1U << static_cast<unsigned>(face)); }
constexpr bool shows(FaceSet set, int face) { return (set & only(static_cast<Face>(face))) != 0; }

/// Out of six.
constexpr int sides_in(FaceSet set) {
  int sides = shows(set, 0) ? 1 : 0;
  for (int face = 0; face < kFaces; ++face) sides += shows(set, face) ? 1 : 0;
  return sides;
}

/// Dice to be thrown, and the faces that matter: such as the hits and the flags. The sets do not overlap.
struct Throw {
  int dice = 0;
  FixedVector<FaceSet, kMaxTallies> counted;

  [[nodiscard]] FaceSet faces_that_count() const {
    FaceSet all = 0;
    for (const FaceSet set : counted) all |= set;
    return all;
  }

  /// A correction leaves a roll one die at least, and few enough for its outcomes to be listed.
  [[nodiscard]] int with_more(int extra) const {
    constexpr int kMostByArm = 20;
    return std::clamp(dice + extra, std::min(dice, 1), counted.size() > 2 ? kMostByArm : kMaxThrow);
  }

  [[nodiscard]] Faces roll(Generator& generator) const {
    Faces faces{};
    for (int die = 0; die < dice; ++die) ++faces[std::max(0, generator.below(6) - 1)];
    return faces;
  }

  [[nodiscard]] Tally tally(const Faces& faces) const {
    Tally tally{};
    for (int set = 0; set < counted.size(); ++set) {
      for (int face = 0; face < kFaces; ++face) {
        if (shows(counted[set], face)) tally[set] = static_cast<std::int8_t>(tally[set] + faces[face]);
      }
    }
    return tally;
  }

  /// Calls visit(tally, ways) for each tally that can come up. The ways add up to 6 to the power of the dice.
  template <class Visit>
  void for_each_outcome(Visit visit) const {
    spread({}, 0, dice, 1, visit);
  }

  bool operator==(const Throw&) const = default;

 private:
  template <class Visit>
  void spread(Tally tally, int set, int left, double ways, Visit& visit) const {  // NOLINT(misc-no-recursion): 4 deep
    if (set == counted.size()) {
      const int blanks = 6 - sides_in(faces_that_count());
      for (int die = 0; die < left; ++die) ways *= blanks;
      if (ways > 0) visit(tally, ways);
      return;
    }
    for (int count = 0; count <= left; ++count) {
      tally[set] = static_cast<std::int8_t>(count);
      spread(tally, set + 1, left - count, ways, visit);
      ways = ways * sides_in(counted[set]) * (left - count) / (count + 1);
    }
  }
};

}  // namespace adjutant::command_hex
