#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace adjutant {

/// 0xRRGGBB, from a scenario's "#2b4c8c"; if that is empty, the usual colour for the seat. Throws InputError.
std::uint32_t seat_colour(const std::string& written, std::string_view owner, std::size_t seat);

}  // namespace adjutant
