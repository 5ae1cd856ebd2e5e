#include "core/features/campaign/setting.hpp"

#include <set>

#include "core/base/colour.hpp"

namespace adjutant::campaign {
namespace {

int town_named(const Plan& plan, const std::string& id, const std::string& owner) {
  const int town = index_of(plan.towns, id);
  require(!id.empty(), "{} needs a town.", owner);
  require(town != kNone, R"({} names the town "{}", which is not on the map.)", owner, id);
  return town;
}

void lay_roads(Setting& setting) {
  const Plan& plan = setting.plan;
  setting.ways.resize(plan.towns.size());
  for (const Plan::Road& road : plan.roads) {
    const int from = town_named(plan, road.from, "A road");
    const int to = town_named(plan, road.to, "A road");
    require(from != to, "A road goes from {} to itself.", setting.town_name(from));
    require(!std::ranges::contains(setting.ways[from], to, &Setting::Way::to), "There are two roads from {} to {}.",
            setting.town_name(from), setting.town_name(to));
    setting.ways[from].push_back({to, road.bad});
    setting.ways[to].push_back({from, road.bad});
  }
  for (const int start : setting.town_ids()) {
    std::vector<int>& distance = setting.distances.emplace_back(plan.towns.size(), kNone);
    distance[start] = 0;
    std::vector reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Setting::Way& way : setting.ways[reached[next]]) {
        if (distance[way.to] != kNone) continue;
        distance[way.to] = distance[reached[next]] + 1;
        reached.push_back(way.to);
      }
    }
    const int cut_off = index_where(distance, [](int roads) { return roads == kNone; });
    require(cut_off == kNone, "No road leads from {} to {}.", setting.town_name(start),
            setting.town_name(std::max(cut_off, 0)));
  }
}

void raise_side(Setting& setting, int side, std::set<std::string>& names) {
  const Plan::Side& written = setting.plan.sides[side];
  const auto claim = [&](const std::string& name, const char* what) {
    require(!name.empty(), "A {} of {} needs a name.", what, written.name);
    require(names.insert(lower_case(name)).second, "Two things in the campaign are called {}.", name);
  };
  require(!written.name.empty(), "Each side needs a name.");
  require(!written.forces.empty(), "{} need a force.", written.name);
  if (!written.goal.empty())
    setting.goals[side] = town_named(setting.plan, written.goal, "The goal of " + written.name);
  setting.colours[side] = side_colour(setting.plan, side);
  int regiments = 0;
  for (const Plan::Force& force : written.forces) {
    claim(force.name, "force");
    if (!force.commander.empty()) claim(force.commander, "commander");
    require(!force.regiments.empty(), "{} needs a regiment.", force.name);
    for (const Plan::Regiment& regiment : force.regiments) {
      claim(regiment.name, "regiment");
      setting.regiments.push_back({regiment, side, static_cast<int>(setting.forces.size())});
    }
    setting.forces.push_back({force, side, town_named(setting.plan, force.at, force.name)});
    regiments += static_cast<int>(force.regiments.size());
  }
  require(regiments <= kMaxRegiments, "{} have {} regiments: the limit is {}.", written.name, regiments, kMaxRegiments);
}

}  // namespace

std::uint32_t side_colour(const Plan& plan, int side) {
  return seat_colour(plan.sides[side].colour, plan.sides[side].name, side);
}

Setting::Setting(Plan written) : plan(std::move(written)) {
  require(!plan.title.empty(), "The campaign needs a title.");
  require(plan.towns.size() >= 2, "A campaign needs two towns at least.");
  const Rules::Weather& weather = plan.rules.weather;
  require(weather.rain + weather.fog + weather.heat <= 100, "Rain, fog and heat come to more than 100% of the days.");
  std::set<std::string> towns;
  for (const Plan::Town& town : plan.towns) {
    require(!town.name.empty(), R"(The town "{}" needs a name.)", town.id);
    require(towns.insert(lower_case(town.name)).second, "Two towns are called {}.", town.name);
    holders.push_back(index_of(plan.sides, town.holder));
    require(town.holder.empty() || holders.back() != kNone, R"({} is held by "{}", which is not a side.)", town.name,
            town.holder);
  }
  lay_roads(*this);
  std::set<std::string> names;
  for (int side = 0; side < kSides; ++side) raise_side(*this, side, names);
  const std::vector<int> numbers = counter_numbers(collected(regiments, &Regiment::number));
  for (const auto& [regiment, number] : std::views::zip(regiments, numbers)) regiment.number = number;
  for (const Force& force : forces) {
    const auto faces = [&](const Force& other) { return other.town == force.town && other.side != force.side; };
    require(std::ranges::none_of(forces, faces), "Both sides begin at {}.", town_name(force.town));
    holders[force.town] = force.side;
  }
  for (int side = 0; side < kSides; ++side) {
    require(goals[side] == kNone || holders[goals[side]] != side, "{} hold their goal from the start.",
            side_name(side));
  }
}

}  // namespace adjutant::campaign
