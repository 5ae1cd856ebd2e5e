#pragma once

#include <cstdint>
#include <initializer_list>

namespace adjutant {

/// SplitMix64 with our own range reduction. The standard distributions differ from one library to the next, and a seed
/// must give the same battle everywhere.
class Generator {
 public:
  explicit Generator(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t bits = state_;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return bits ^ bits >> 31U;
  }

  /// From 0 to bound - 1. The bias, under bound / 2^32, is far below anything that play could show.
  int below(int bound) { return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U); }

 private:
  std::uint64_t state_;
};

/// Names one roll or draw. The same key always gives the same dice, so neither undo nor a reload can roll again.
struct ChanceKey {
  int turn = 0;
  int purpose = 0;
  int unit = 0;
  int repeat = 0;

  [[nodiscard]] Generator generator(std::uint32_t seed) const {
    std::uint64_t mixed = Generator(seed).next();
    for (const int part : {turn, purpose, unit, repeat})
      mixed = Generator(mixed ^ static_cast<std::uint32_t>(part)).next();
    return Generator(mixed);
  }

  bool operator==(const ChanceKey&) const = default;
};

}  // namespace adjutant
