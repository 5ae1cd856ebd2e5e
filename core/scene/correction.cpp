#include "core/scene/correction.hpp"

#include <array>

#include "core/files/archive.hpp"

namespace adjutant {

void Correction::fields(Archive& archive) {
  constexpr int kMost = 100'000;
  archive.text("fact", fact);
  archive.number("piece", piece, kNone, kMost, kNone);
  archive.number("seat", seat, kNone, kMost, kNone);
  archive.number("which", which, 0, kMost, 0);
  archive.number("value", value, -kMost, kMost, 0);
}

}  // namespace adjutant
