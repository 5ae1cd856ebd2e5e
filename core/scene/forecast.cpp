#include "core/scene/forecast.hpp"

#include "core/base/percent.hpp"

namespace adjutant {

std::string forecast_title(const Forecast& forecast) {
  return joined(
      {fmt::format("{} against {}", forecast.parties[0].name, forecast.parties[1].name), forecast.circumstances});
}

std::string chances_in_words(const Forecast& forecast, const Forecast::Party& party) {
  std::vector<std::string> losses;
  losses.reserve(party.losses.size());
  for (const double chance : party.losses) losses.push_back(fmt::format("{}, {}", losses.size(), percent(chance)));
  std::string words = fmt::format("{}. {}: {}.", party.name, forecast.losses, joined(losses, "; "));
  if (!forecast.retreat.empty()) words += fmt::format(" {}: {}.", forecast.retreat, percent(party.retreat));
  if (!forecast.destroyed.empty()) words += fmt::format(" {}: {}.", forecast.destroyed, percent(party.destroyed));
  return words;
}

}  // namespace adjutant
