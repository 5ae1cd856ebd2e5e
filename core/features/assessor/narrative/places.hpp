#pragma once

// Where on the field something happened.

#include "core/features/assessor/narrative/incidents.hpp"

namespace adjutant::assessor {

/// "on the Cerro de Medellin", "near Talavera". Empty for a cell that is far from any named place.
std::string place_words(const Record& record, int cell);

std::string without_preposition(const std::string& place);

inline constexpr int kWings = 3;
/// From the left of the map; kNone with no cell.
int wing_of(const Record& record, int cell);
/// "on the Allies' left", "in the centre". One side names the wings throughout, so that they never change places.
std::string wing_words(const Record& record, int wing);

/// Its wing; or at a table, where there are no cells, "on Mackenzie's front". May be empty.
std::string front_of(const Record& record, const Incident& incident);

}  // namespace adjutant::assessor
