#pragma once

#include <array>

namespace adjutant {

/// The spots on its two halves.
using Domino = std::array<int, 2>;

}  // namespace adjutant
