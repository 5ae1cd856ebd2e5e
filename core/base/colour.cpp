#include "core/base/colour.hpp"

#include <array>

#include "core/base/error.hpp"

namespace adjutant {

std::uint32_t seat_colour(const std::string& written, std::string_view owner, std::size_t seat) {
  constexpr std::array<std::uint32_t, 6> kUsual{0x2B4C8C, 0xB0302A, 0xB8860B, 0x2F6B45, 0x6B3F8C, 0x555555};
  if (written.empty()) return kUsual[seat % kUsual.size()];
  require(written.size() == 7 && written[0] == '#' &&
              written.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos,
          R"(The colour of {} must be written like "#2b4c8c".)", owner);
  return static_cast<std::uint32_t>(std::stoul(written.substr(1), nullptr, 16));
}

}  // namespace adjutant
