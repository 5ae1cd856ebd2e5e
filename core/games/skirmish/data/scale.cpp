#include "core/games/skirmish/data/scale.hpp"

#include "core/base/text.hpp"

namespace adjutant::skirmish {

std::optional<Scale> Scale::parse(std::string_view text) {
  const bool metric = text.ends_with("cm");
  if (!metric && !text.ends_with("in")) return std::nullopt;
  text.remove_suffix(2);
  if (text.ends_with(' ')) text.remove_suffix(1);
  const std::size_t point = text.find('.');
  std::string fraction(point == std::string_view::npos ? "" : text.substr(point + 1));
  if (fraction.size() > 2) return std::nullopt;
  fraction.resize(2, '0');
  const std::string digits = fmt::format("{}{}", text.substr(0, point), fraction);
  if (digits.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
  const long long hundredths = parse_integer(digits).value_or(0);
  if (hundredths < 1 || hundredths > kMax) return std::nullopt;
  return Scale{static_cast<std::int32_t>(hundredths), metric};
}

std::string Scale::measure(int hexes) const {
  const double length = hexes * hundredths / double{kWhole};
  if (metric) return fmt::format("{} cm", length);
  return format_either(length == 1, "{} inch", "{} inches", length);
}

}  // namespace adjutant::skirmish
