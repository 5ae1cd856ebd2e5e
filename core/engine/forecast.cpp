#include "core/engine/forecast.hpp"

#include "core/engine/percent.hpp"

namespace adjutant {

std::string forecast_title(const Forecast& forecast) {
  return joined({cat(forecast.parties[0].name, " against ", forecast.parties[1].name), forecast.circumstances});
}

std::string chances_in_words(const Forecast& forecast, const Forecast::Party& party) {
  std::vector<std::string> losses;
  losses.reserve(party.losses.size());
  for (const double chance : party.losses) losses.push_back(cat(losses.size(), ", ", percent(chance)));
  std::string words = cat(party.name, ". ", forecast.losses, ": ", joined(losses, "; "), ".");
  if (!forecast.retreat.empty()) words += cat(" ", forecast.retreat, ": ", percent(party.retreat), ".");
  if (!forecast.destroyed.empty()) words += cat(" ", forecast.destroyed, ": ", percent(party.destroyed), ".");
  return words;
}

}  // namespace adjutant
