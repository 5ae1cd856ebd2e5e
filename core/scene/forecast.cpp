#include "core/scene/forecast.hpp"

#include "core/base/percent.hpp"

namespace adjutant {

std::string Forecast::Party::losses_at(int place) const {
  return format_either(place == 0 || spread == 1, "{1}", "{}–{}", (place - 1) * spread + 1, place * spread);
}

double Forecast::Party::average_loss() const {
  double total = 0;
  for (int place = 1; place < std::ssize(losses); ++place)
    total += losses[place] * (place * spread - (spread - 1) / 2.0);
  return total;
}

std::string way_in_words(const Forecast& forecast) {
  std::vector<std::string> parts;
  for (const Forecast::Party& party : {forecast.parties[1], forecast.parties[0]}) {
    parts.push_back(format_either(party.destroyed == 0, "{} {:.1f}", "{} {:.1f} ({} {})", party.name,
                                  party.average_loss(), lower_case(forecast.destroyed), percent(party.destroyed)));
  }
  return fmt::format("{}: {}", forecast.way, joined(parts));
}

std::string forecast_title(const Forecast& forecast) {
  return joined({fmt::format("{} against {}", forecast.parties[0].name, forecast.parties[1].name),
                 forecast.circumstances, uncapitalised(forecast.way)});
}

std::string chances_in_words(const Forecast& forecast, const Forecast::Party& party) {
  std::vector<std::string> losses;
  losses.reserve(party.losses.size());
  for (const double chance : party.losses)
    losses.push_back(fmt::format("{}, {}", party.losses_at(static_cast<int>(losses.size())), percent(chance)));
  std::string words = fmt::format("{}. {}: {}.", party.name, forecast.losses, joined(losses, "; "));
  if (!forecast.retreat.empty()) words += fmt::format(" {}: {}.", forecast.retreat, percent(party.retreat));
  if (!forecast.destroyed.empty()) words += fmt::format(" {}: {}.", forecast.destroyed, percent(party.destroyed));
  for (const auto& [state, chance] : party.states) words += fmt::format(" {}: {}.", state, percent(chance));
  return words;
}

}  // namespace adjutant
