#include "core/wargame/background.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/archive.hpp"
#include "core/scene/reference.hpp"

namespace adjutant {
namespace {

constexpr int kHour = 60;
constexpr int kHalfDay = 12;
constexpr int kDay = 2 * kHalfDay * kHour;
constexpr std::size_t kMaxWeathers = 24;

/// Written as "16:30".
void time_field(Archive& archive, std::string_view name, int& minutes) {
  std::string text = fmt::format("{:02}:{:02}", minutes / kHour, minutes % kHour);
  archive.text(name, text);
  const std::size_t colon = text.find(':');
  const long long hour = parse_integer(text.substr(0, colon)).value_or(-1);
  const long long minute = colon == std::string::npos ? -1 : parse_integer(text.substr(colon + 1)).value_or(-1);
  if (hour < 0 || hour >= 2LL * kHalfDay || minute < 0 || minute >= kHour)
    archive.fail(name, "must be a time from \"00:00\" to \"23:59\"");
  minutes = static_cast<int>(hour * kHour + minute);
}

std::string time_of_day(int minutes) {
  const int hour = minutes % kDay / kHour;
  return format_either(hour < kHalfDay, "{}.{:02} am", "{}.{:02} pm", (hour + kHalfDay - 1) % kHalfDay + 1,
                       minutes % kHour);
}

void weather_fields(Archive& archive, Weather& weather) {
  constexpr int kMost = 99;
  constexpr int kMaxWeight = 1000;
  archive.text("name", weather.name);
  archive.text("news", weather.news);
  archive.text("story", weather.story);
  archive.number("sight", weather.sight, 0, kMost);
  archive.number("fire", weather.fire, -kMost, kMost);
  archive.number("move", weather.move, -kMost, 0);
  archive.keyed("next", weather.next, kMaxWeathers,
                [&](Weather::Drift& drift) { archive.number(drift.id, drift.weight, 0, kMaxWeight); });
}

}  // namespace

void BackgroundSwitches::fields(Archive& archive) {
  archive.flag("clock", clock);
  archive.flag("weather", weather);
  archive.flag("reinforcements", reinforcements);
}

int Clock::last_turn(int round) const {
  const int minutes_per_round = minutes_per_turn * round;
  return (dusk - start + minutes_per_round - 1) / minutes_per_round * round;
}

std::string Clock::time(int turn) const { return time_of_day(start + std::max(turn - 1, 0) % kDay * minutes_per_turn); }

void Background::fields(Archive& archive) {
  constexpr int kWhole = 100;
  archive.record("clock", [&] {
    time_field(archive, "start", clock.start);
    time_field(archive, "dusk", clock.dusk);
    archive.number("minutes_per_turn", clock.minutes_per_turn, 1, kDay);
  });
  archive.keyed_records("weather", weathers, kMaxWeathers, [&](Weather& weather) { weather_fields(archive, weather); });
  archive.record("background", [&] {
    archive.reference("first_weather", first_weather, weathers);
    archive.number("handicap", handicap, 0, kWhole);
    archive.number("stragglers", stragglers, 0, kWhole);
    archive.number("stragglers_if_beaten", stragglers_if_beaten, 0, kWhole);
  });
  archive.keyed_records("rolls", rolls, kMaxRolls, [&](Roll& roll) { roll.fields(archive); });
}

void Background::check() const {
  if (clock.dusk <= clock.start) throw InputError("The clock's dusk must come after its start.");
  for (const Roll& roll : rolls) roll.check();
  if (weathers.empty()) throw InputError("The rules have no weather.");
  for (WeatherId id = 0; const Weather& weather : weathers) {
    int total = 0;
    for_each_drift(id++, [&](WeatherId /*next*/, int weight) { total += weight; });
    require(!weather.name.empty() && total != 0,
            R"(The weather "{}" needs a name, and some weather that may come next.)", weather.id);
  }
}

WeatherId Background::weather_named(const std::string& id) const {
  const int found = index_of(weathers, id);
  require(found != kNone, R"(There is no weather "{}".)", id);
  return static_cast<WeatherId>(found);
}

const Weather& Background::weather(const BackgroundSwitches& switches, WeatherId now) const {
  static const Weather unnoticed;
  return switches.weather ? weathers[now] : unnoticed;
}

std::string Background::conditions(const BackgroundSwitches& switches, int turn, WeatherId now) const {
  return joined({switches.clock ? clock.time(turn) : "", weather(switches, now).name}, " · ");
}

std::string Background::dusk_briefing(const BackgroundSwitches& switches, int round, std::string_view turn) const {
  if (!switches.clock) return {};
  return fmt::format(
      "The battle opens at {0}, and a {3} lasts {1}. Night falls after {3} {2}, and the side that is then nearer to "
      "its aim wins.",
      clock.time(1), counted(clock.minutes_per_turn, "minute"), clock.last_turn(round), turn);
}

void Background::add_to(Reference& reference, const BackgroundSwitches& switches, const std::string& dusk) const {
  ReferenceSection section{"In the background"};
  section.add("The clock", dusk);
  for (const Weather& weather : weathers) {
    const std::string effects = joined({weather.sight > 0 ? fmt::format("sight {}", weather.sight) : "",
                                        weather.fire != 0 ? fmt::format("fire {}", signed_number(weather.fire)) : "",
                                        weather.move != 0 ? fmt::format("moves {}", signed_number(weather.move)) : ""});
    if (switches.weather)
      section.add(weather.name, effects.empty() ? "No effect." : fmt::format("{}.", capitalised(effects)));
  }
  ReferenceSection others{"Other rolls"};
  for (const Roll& roll : rolls) others.lines.push_back({roll.name, roll.summary()});
  for (ReferenceSection* each : {&section, &others}) {
    if (!each->lines.empty()) reference.sections.push_back(std::move(*each));
  }
}

}  // namespace adjutant
