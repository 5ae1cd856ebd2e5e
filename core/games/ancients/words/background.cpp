#include "core/games/ancients/words/background.hpp"

#include "core/games/ancients/words/phrases.hpp"
#include "core/games/ancients/words/telling.hpp"

namespace adjutant::ancients {
std::string weather_effects(const Setting& setting, const Weather& weather) {
  const bool story = setting.options.story;
  std::vector<std::string> parts;
  if (weather.move != 0)
    parts.push_back(story ? "everyone moves more slowly"
                          : fmt::format("each stand has {} less", counted(-weather.move, "point")));
  if (weather.sight > 0 && !setting.rules.switches.own_reaction) {
    parts.push_back(story ? "riders cannot see far"
                          : fmt::format("horse reacts only with an enemy within {}", counted(weather.sight, "square")));
  }
  if (weather.fire != 0) {
    parts.push_back(
        story ? std::string(weather.fire < 0 ? "bows and slings work badly" : "bows and slings work well")
              : fmt::format("stands with missiles fight at {}", signed_number(weather.fire * setting.rules.step)));
  }
  return parts.empty() ? "" : fmt::format("{}.", listed(parts));
}

std::string weather_cue(const Setting& setting, const State& state) {
  const Weather& weather = setting.weather(state.weather);
  const std::string effects = weather_effects(setting, weather);
  return effects.empty() ? "" : fmt::format(" {}: {}", weather.name, effects);
}

}  // namespace adjutant::ancients
