#pragma once

#include <cstdint>
#include <string>

namespace adjutant::fuzz {

/// A plan's TOML, or the JSON of a campaign under way or of one of My armies.
void read_campaign(const std::string& text, std::uint32_t seed);

}  // namespace adjutant::fuzz
