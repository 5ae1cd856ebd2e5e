#include "core/features/campaign/drafting.hpp"

#include "core/features/campaign/battles.hpp"
#include "core/features/workshop/board.hpp"
#include "core/features/workshop/rulebook_parts.hpp"

namespace adjutant::campaign {
namespace {

bool is_taken(const Plan& plan, const std::string& name) {
  const auto is_it = [key = lower_case(name)](const std::string& other) { return lower_case(other) == key; };
  return std::ranges::any_of(plan.sides, [&](const Plan::Side& side) {
    return std::ranges::any_of(side.forces, [&](const Plan::Force& force) {
      return is_it(force.name) || is_it(force.commander) ||
             std::ranges::any_of(force.regiments, is_it, &Plan::Regiment::name);
    });
  });
}

std::string unused_name(const Plan& plan, const std::string& wanted) {
  constexpr std::size_t kRoomForNumber = 8;
  std::string name = wanted;
  for (int next = 2; is_taken(plan, name); ++next)
    name = fmt::format("{} ({})", tidy_line(wanted, Archive::kMaxName - kRoomForNumber), next);
  return name;
}

/// Only a first guess, which the player can change.
bool is_horse(const workshop::Recruit& recruit, const workshop::Draft& draft) {
  const Node& type = draft.types()[recruit.type];
  const std::string words =
      fmt::format("{} {} {}", recruit.kind(), type["arm"].text,
                  joined(workshop::given_by_type(draft.root()["rules"], recruit.type, "tags").words()));
  return !words.contains("artillery") &&
         (words.contains("cavalry") || words.contains("horse") || words.contains("mounted"));
}

void lay_first_map(Plan& plan) {
  plan.towns = {{"south", "Southgate", 50, 63, 1, true, Ground::Open, plan.sides[0].id},
                {"mill", "Millford", 28, 49, 0},
                {"heath", "Heathfield", 72, 49, 0},
                {"bridge", "Bridgeton", 30, 34, 2, false, Ground::Crossing},
                {"hill", "Beacon Hill", 70, 34, 2, false, Ground::Ridge},
                {"wood", "Woodend", 28, 20, 0},
                {"church", "Churchover", 72, 20, 0},
                {"north", "Northgate", 50, 6, 1, true, Ground::Open, plan.sides[1].id}};
  for (const auto& [from, to] : {std::pair(0, 1), {0, 2}, {1, 3}, {2, 4}, {3, 4}, {3, 5}, {4, 6}, {5, 7}, {6, 7}})
    change_road(plan, from, to);
}

}  // namespace

Plan first_plan(const std::string& scenario_toml, const std::string& built_in) {
  const workshop::Draft draft(scenario_toml);
  Plan plan{
      .title = "A new campaign", .days = 8, .battles = built_in, .battles_toml = built_in.empty() ? scenario_toml : ""};
  const std::vector<Node>& sides = draft.root()["sides"].children;
  require(sides.size() == kSides, "A campaign needs a game of two sides.");
  for (const Node& side : sides)
    plan.sides.push_back({.id = side.key, .name = side["name"].text.empty() ? words_for(side.key) : side["name"].text});
  lay_first_map(plan);
  for (const Node& army : draft.root().at(draft.armies()).children) {
    const int side = index_of(plan.sides, workshop::side_of(army));
    if (side == kNone || !plan.sides[side].forces.empty()) continue;
    plan.sides[side].colour = army["colour"].text;
    add_force(plan, side);
    std::vector<workshop::Recruit> recruits =
        workshop::read_army_list(workshop::army_csv(draft, army.key), draft, "").recruits;
    recruits.resize(std::min(recruits.size(), std::size_t{kMaxRegiments / 2}));
    add_regiments(plan, side, 0, recruits, draft);
  }
  return plan;
}

int add_town(Plan& plan, int x, int y) {
  require(std::ssize(plan.towns) < kMaxTowns, "A map holds {} towns at most.", kMaxTowns);
  int number = static_cast<int>(plan.towns.size()) + 1;
  while (index_of(plan.towns, fmt::format("town-{}", number)) != kNone) ++number;
  plan.towns.push_back({fmt::format("town-{}", number), fmt::format("Town {}", number), std::clamp(x, 0, kMapWidth),
                        std::clamp(y, 0, kMapHeight)});
  return static_cast<int>(plan.towns.size()) - 1;
}

void remove_town(Plan& plan, int town) {
  const std::string id = plan.towns[town].id;
  for (Plan::Side& side : plan.sides) {
    for (const Plan::Force& force : side.forces)
      require(force.at != id, "{} begins there. Put it in another town first.", force.name);
    if (side.goal == id) side.goal.clear();
  }
  std::erase_if(plan.roads, [&](const Plan::Road& road) { return road.from == id || road.to == id; });
  plan.towns.erase(plan.towns.begin() + town);
}

void change_road(Plan& plan, int from, int to) {
  const std::string& one = plan.towns[from].id;
  const std::string& other = plan.towns[to].id;
  const auto road = std::ranges::find_if(
      plan.roads, [&](const Plan::Road& each) { return std::minmax(each.from, each.to) == std::minmax(one, other); });
  if (road == plan.roads.end()) {
    plan.roads.push_back({one, other});
  } else if (std::exchange(road->bad, true)) {
    plan.roads.erase(road);
  }
}

void add_force(Plan& plan, int side) {
  Plan::Side& own = plan.sides[side];
  require(std::ssize(own.forces) < kMaxForces, "A side has {} forces at most.", kMaxForces);
  const auto home = std::ranges::find(plan.towns, own.id, &Plan::Town::holder);
  own.forces.push_back({.name = unused_name(plan, tidy_line(own.name, Archive::kMaxName / 2) +
                                                      (own.name.ends_with('s') ? "' Army" : " Army")),
                        .at = home == plan.towns.end() ? "" : home->id});
}

void add_regiments(Plan& plan, int side, int force, const std::vector<workshop::Recruit>& recruits,
                   const workshop::Draft& draft) {
  Plan::Force& joined_force = plan.sides[side].forces[force];
  for (const workshop::Recruit& recruit : recruits) {
    if (recruit.leader) {
      if (joined_force.commander.empty()) joined_force.commander = unused_name(plan, recruit.name);
      continue;
    }
    require(std::ssize(joined_force.regiments) < kMaxRegiments, "A side has {} regiments at most.", kMaxRegiments);
    const bool as_usual = recruit.strength == draft.types()[recruit.type][draft.schema().strength].number;
    joined_force.regiments.push_back({.name = unused_name(plan, recruit.name),
                                      .type = recruit.type,
                                      .men = workshop::men_of(recruit, draft),
                                      .number = recruit.number,
                                      .strength = as_usual ? 0 : recruit.strength,
                                      .horse = is_horse(recruit, draft),
                                      .tags = recruit.tags,
                                      .ratings = workshop::lasting_ratings(recruit)});
  }
}

std::string problem_of(const Plan& plan, bool with_battles) {
  try {
    const Setting setting(plan);
    if (with_battles) check_battles(setting);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace adjutant::campaign
