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
                          : cat("each stand has ", counted(-weather.move, "point"), " less"));
  if (weather.sight > 0 && !setting.rules.switches.own_reaction) {
    parts.push_back(story ? "riders cannot see far"
                          : cat("horse reacts only with an enemy within ", counted(weather.sight, "square")));
  }
  if (weather.fire != 0) {
    parts.push_back(story ? cat("bows and slings work ", weather.fire < 0 ? "badly" : "well")
                          : cat("stands with missiles fight at ", signed_number(weather.fire * setting.rules.step)));
  }
  return parts.empty() ? "" : listed(parts) + ".";
}

}  // namespace

std::string weather_cue(const Setting& setting, const State& state) {
  const Weather& weather = setting.rules.weather(state.weather);
  const std::string effects = effects_of(setting, weather);
  return effects.empty() ? "" : cat(" ", weather.name, ": ", effects);
}

std::string announcement(const Setting& setting, const Event& event) {
  switch (event.kind) {
    case Happening::WeatherChanged: {
      const Weather& weather = setting.rules.weather(event.weather);
      return joined(
          {weather.news.empty() ? weather.name + "." : weather.news, capitalised(effects_of(setting, weather))}, " ");
    }
    case Happening::Arrived:
      return cat(stand_does(setting, event.stand, "arrive", "arrives"), " to help the ", setting.side_name(event.side),
                 ".");
    case Happening::LastBound:
      return cat("Night is near: this is ", owned_by(setting, event.side, "last "), bound_word(setting), ".");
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
      due.push_back(
          cat(member.name, " (", setting.side_name(member.side), ") in ", bound_word(setting), " ", member.arrives));
  }
  const std::string dusk = setting.rules.background.dusk_briefing(setting.rules.switches.background, kSides);
  return joined(
      {replaced(dusk, "turn", bound_word(setting)), due.empty() ? "" : cat("Still to arrive: ", listed(due), ".")},
      " ");
}

}  // namespace adjutant::ancients
