#pragma once

#include "core/features/campaign/words.hpp"

namespace adjutant::campaign {

/// A whole HTML file, day by day, with a map for each and the report of every battle. It tells only what the viewer
/// knows.
std::string gazette_page(const Campaign& campaign, const std::string& name, int viewer);

}  // namespace adjutant::campaign
