#pragma once

#include <cstdint>
#include <string>

namespace adjutant::fuzz {

/// As a link, as a recovery phrase, and as the JSON of a letter that the other player has really signed.
void read_letter(const std::string& text, std::uint32_t seed);

}  // namespace adjutant::fuzz
