#include "core/features/campaign/answer.hpp"

#include "core/files/toml_archive.hpp"

namespace adjutant::campaign {
namespace {

/// Of two ways to a town, one through a town of its own.
void offer_forced_marches(const Situation& now, int town, int side, std::vector<Answer>& options) {
  std::vector<Setting::Way> ways = now.setting.ways[town];
  std::ranges::stable_partition(ways, [&](const Setting::Way& way) { return now.state.holders[way.to] == side; });
  for (const Setting::Way& first : ways) {
    for (const Setting::Way& second : now.setting.ways[first.to]) {
      if (second.to != town && !std::ranges::contains(options, second.to, &Answer::town))
        options.push_back({.verb = Verb::March, .town = second.to, .via = first.to});
    }
  }
}

std::vector<Answer> marches_for(const Situation& now, int force) {
  const Rules& rules = now.setting.rules();
  const int town = now.state.forces[force].town;
  const int side = now.side_of(force);
  std::vector<Answer> options{{.verb = Verb::Rest}};
  for (const Setting::Way& way : now.setting.ways[town]) {
    if (now.is_open(way)) options.push_back({.verb = Verb::March, .town = way.to});
  }
  if (rules.forced_marches.on && now.state.weather != Weather::Rain) offer_forced_marches(now, town, side, options);
  if (!now.garrison_at(town, side).empty()) {
    options.push_back({.verb = Verb::TakeUpGarrison});
  } else if (rules.garrisons.on && now.state.holders[town] == side) {
    for (const int regiment : now.regiments_of(force)) {
      const int men = now.state.regiments[regiment].present;
      if (men > 0 && men < now.men_of(force)) options.push_back({.verb = Verb::LeaveGarrison, .regiment = regiment});
    }
  }
  return options;
}

}  // namespace

std::vector<Answer> options_for(const Setting& setting, const View& view) {
  const Situation now{setting, view.known};
  if (view.known.phase == Phase::Marches) return marches_for(now, view.known.asked);
  std::vector<Answer> options;
  if (view.known.phase != Phase::Stance) return options;
  const auto offer = [&](Stance stance) {
    options.push_back({.verb = Verb::Stand, .value = std::to_underlying(stance)});
  };
  offer(Stance::Fight);
  if (!now.within_call(view.known.asked).empty()) offer(Stance::FightAlone);
  if (setting.rules().refusal.on) offer(Stance::Refuse);
  return options;
}

void Answer::fields(Archive& archive, const Setting& setting) {
  static constexpr auto kVerbs =
      std::to_array<std::string_view>({"rest", "march", "leave-garrison", "take-up-garrison", "stand", "settle",
                                       "set-men", "set-town", "set-holder", "set-weather", "set-force", "taken-back"});
  archive.one_of("verb", verb, kVerbs);
  archive.reference("town", town, setting.plan.towns);
  archive.reference("via", via, setting.plan.towns);
  archive.number("regiment", regiment, 0, std::ssize(setting.regiments) - 1, kNone);
  archive.number("value", value, kNone, kMaxMen, 0);
}

void Outcome::fields(Archive& archive, const Setting& setting) {
  static constexpr std::array<std::string_view, 4> kWays{"table", "map", "computers", "elsewhere"};
  constexpr std::size_t kMostParagraphs = 5000;
  archive.one_of("fought", fought, kWays);
  archive.number("winner", winner, 0, kSides - 1, kNone);
  archive.records("parts", parts, setting.regiments.size(), [&](Part& part) {
    archive.number("regiment", part.regiment, 0, std::ssize(setting.regiments) - 1);
    archive.number("men", part.men, 0, kMaxMen, 0);
    archive.number("lost", part.lost, 0, kMaxMen, 0);
    archive.text("commander", part.commander);
    archive.text("mention", part.mention, Archive::kMaxProse);
  });
  archive.list("commanders_lost", commanders_lost, setting.forces.size(),
               [&](int& force) { archive.number("", force, 0, std::ssize(setting.forces) - 1); });
  archive.text("title", title);
  archive.number("seed", seed, 0, std::numeric_limits<std::uint32_t>::max());
  archive.list("story", story, kMostParagraphs,
               [&](std::string& paragraph) { archive.text("", paragraph, Archive::kMaxProse); });
  archive.text("field", field, kMaxFileBytes);
}

}  // namespace adjutant::campaign
