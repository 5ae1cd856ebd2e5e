#pragma once

// Where on the field something happened.

#include "core/assessor/record.hpp"

namespace adjutant::assessor {

/// "on the Cerro de Medellin", "near Talavera". Empty for a cell that is far from any named place.
std::string place_words(const Record& record, int cell);

inline constexpr int kWings = 3;
/// From the left of the map; kNone with no cell.
int wing_of(const Record& record, int cell);
/// "on the Allies' left", "in the centre". One side names the wings throughout, so that they never change places.
std::string wing_words(const Record& record, int wing);

}  // namespace adjutant::assessor
