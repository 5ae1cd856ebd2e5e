#include "core/saves/photographs.hpp"

#include <cctype>

namespace adjutant {
namespace {

constexpr std::string_view kPhotographOpening = "{PHOTOGRAPH:";

bool is_base64_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || std::string_view("+/=").contains(letter);
}

}  // namespace

bool is_photograph_id(std::string_view id) {
  constexpr std::size_t kLength = 16;
  return id.size() == kLength && id.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Photographs photographs_in(std::string_view file) {
  Photographs found;
  for (const auto part : std::views::split(file, kPhotographOpening) | std::views::drop(1)) {
    const std::string_view rest(part);
    const std::size_t colon = rest.find(':');
    const std::size_t closing = rest.find('}');
    if (closing == std::string_view::npos || colon > closing || !is_photograph_id(rest.substr(0, colon))) continue;
    // Mail breaks lines, and quotes them.
    found[std::string(rest.substr(0, colon))] =
        rest.substr(colon + 1, closing - colon) | std::views::filter(is_base64_letter) | std::ranges::to<std::string>();
  }
  return found;
}

std::string photograph_block(std::string_view id, std::string_view base64) {
  return fmt::format("{}{}:{}}}\n", kPhotographOpening, id, base64);
}

}  // namespace adjutant
