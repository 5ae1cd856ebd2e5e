#include "core/ancients/words/background.hpp"

#include "core/ancients/words/phrases.hpp"
#include "core/ancients/words/telling.hpp"

namespace adjutant::ancients {
namespace {

/// With its full stop, or empty.
std::string effects_of(const Setting& setting, const Weather& weather) {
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

}  // namespace

std::string weather_cue(const Setting& setting, const State& state) {
  const Weather& weather = setting.rules.weather(state.weather);
  const std::string effects = effects_of(setting, weather);
  return effects.empty() ? "" : fmt::format(" {}: {}", weather.name, effects);
}

std::string announcement(const Setting& setting, const Event& event) {
  switch (event.kind) {
    case Happening::WeatherChanged: {
      const Weather& weather = setting.rules.weather(event.weather);
      return joined({weather.news.empty() ? fmt::format("{}.", weather.name) : weather.news,
                     capitalised(effects_of(setting, weather))},
                    " ");
    }
    case Happening::Arrived:
      return fmt::format("{} to help the {}.", stand_does(setting, event.stand, "arrive", "arrives"),
                         setting.side_name(event.side));
    case Happening::LastBound:
      return fmt::format("Night is near: this is {} {}.", owned_by(setting, event.side, "last"), bound_word(setting));
    case Happening::NightFell:
      return "Night falls, and the fighting stops.";
    default:
      return "";
  }
}

std::string background_briefing(const Setting& setting) {
  std::vector<std::string> due;
  for (const Member& member : setting.members) {
    if (member.arrives > 0)
      due.push_back(fmt::format("{} ({}) in {} {}", member.name, setting.side_name(member.side), bound_word(setting),
                                member.arrives));
  }
  const std::string dusk = setting.rules.background.dusk_briefing(setting.rules.switches.background, kSides);
  return joined({replaced(dusk, "turn", bound_word(setting)),
                 due.empty() ? "" : fmt::format("Still to arrive: {}.", listed(due))},
                " ");
}

}  // namespace adjutant::ancients
