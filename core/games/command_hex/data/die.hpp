// The die. An edition gives it faces, and the rules know only what each face counts as.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/chance.hpp"

namespace adjutant::command_hex {

inline constexpr int kMaxArms = 5;

/// What a face counts as. A value below kMaxArms is an arm's place in Rules::arms, and hits and orders that arm.
enum class Symbol : std::uint8_t { Flag = kMaxArms, Sabres, Blank };
inline constexpr int kSymbols = kMaxArms + 3;
inline constexpr auto kFacePictograms =
    std::to_array<std::string_view>({"infantry", "cavalry", "artillery", "flag", "sabres"});

/// A bit for each Symbol.
using SymbolSet = std::uint8_t;

/// An ArmId stands for that arm's symbol.
constexpr SymbolSet only(auto... symbols) {
  return static_cast<SymbolSet>(((1U << static_cast<unsigned>(symbols)) | ...));
}
constexpr bool shows(SymbolSet set, Symbol symbol) { return (set & only(symbol)) != 0; }

struct Face {
  std::string id;
  std::string name;
  std::uint8_t pictogram = 0;  ///< Of kFacePictograms.
  std::string counts_as = "blank";
  int sides = 1;
  Symbol symbol = Symbol::Blank;  ///< Filled in by Rules::resolve.
};

inline constexpr int kMaxFaces = 8;

/// A count for each of Rules::faces.
using Faces = std::array<std::int8_t, kMaxFaces>;

/// As much of the faces as a roll needs.
struct Die {
  Faces sides{};
  std::array<Symbol, kMaxFaces> symbols{};
  int all_sides = 0;

  /// Of those counted, the ones that show a symbol in the set.
  [[nodiscard]] int count(const Faces& faces, SymbolSet set) const {
    int total = 0;
    for (int face = 0; face < kMaxFaces; ++face) total += shows(set, symbols[face]) ? faces[face] : 0;
    return total;
  }
  [[nodiscard]] int sides_in(SymbolSet set) const { return count(sides, set); }

  [[nodiscard]] Faces roll(int dice, Generator& generator) const {
    Faces faces{};
    for (int die = 0; die < dice; ++die) {
      int face = 0;
      for (int side = generator.below(all_sides); side >= sides[face];) side -= sides[face++];
      ++faces[face];
    }
    return faces;
  }

  bool operator==(const Die&) const = default;
};

}  // namespace adjutant::command_hex
