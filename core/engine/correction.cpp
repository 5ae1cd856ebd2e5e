#include "core/engine/correction.hpp"

#include <array>

#include "core/engine/archive.hpp"

namespace adjutant {

void Correction::fields(Archive& archive) {
  static constexpr auto kKinds =
      std::to_array<std::string_view>({"strength", "loss", "position", "state", "card", "score", "dice", "skip",
                                       "catch-up", "step-down", "weather", "unit"});
  constexpr int kMost = 100'000;
  archive.one_of("kind", kind, kKinds);
  archive.number("piece", piece, -1, kMost, -1);
  archive.number("value", value, -kMost, kMost, 0);
  archive.number("seat", seat, -1, kMost, -1);
  archive.text("name", name);
  archive.text("other", other);
}

}  // namespace adjutant
