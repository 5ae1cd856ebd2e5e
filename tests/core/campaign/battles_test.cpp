// What a campaign gives to a battle of any game, and what it takes back.

#include "core/features/assessor/record.hpp"
#include "core/features/campaign/drafting.hpp"
#include "tests/core/campaign/campaigns.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test::campaigns {
namespace {

std::vector<Plan> first_plans() {
  std::vector<Plan> plans;
  for (const auto& game : games()) {
    const std::string& intro = game->manifest().intro;
    if (game->shapes()) plans.push_back(first_plan(std::string(built_in_scenario(intro)), intro));
  }
  return plans;
}

/// One side comes from the south upon the other, at Bridgeton.
Campaign met_at_bridge(Plan plan, int from_south) {
  plan.rules.refusal.on = false;
  plan.sides[from_south].forces[0].at = "mill";
  plan.sides[enemy_of(from_south)].forces[0].at = "bridge";
  Campaign played = begun(plan);
  const Answer march = to(index_of(plan.towns, "bridge"));
  give(played, {{.verb = Verb::SetWeather}, from_south == 0 ? march : kRest, from_south == 0 ? kRest : march});
  return played;
}

TEST_CASE("From whichever end a side comes, it stands on its own baseline and keeps its player") {
  const int from_south = GENERATE(0, 1);
  for (const Plan& plan : first_plans()) {
    CAPTURE(plan.battles, from_south);
    const Campaign played = met_at_bridge(plan, from_south);
    Setting solo = played.setting();
    solo.players = {Player::Person, Player::Greedy};
    const Situation now{solo, played.state()};

    Options options = battle_options(now, Mode::Map);
    const std::vector<Player> players = std::exchange(options.players, {});
    const auto battle = start_battle(scenario_for(now), options);
    const Scene scene = battle->public_scene();
    for (const auto& [seat, player] : std::views::zip(scene.seats, players)) {
      CHECK((player == Player::Person) == (seat.name == plan.sides[0].name));
      CHECK(scene.sides[seat.side].at_top == (seat.name != plan.sides[from_south].name));
    }
    const std::vector<SceneCell>& cells = battle->info().map.value().cells;
    const float middle = (cells.front().centre.y + cells.back().centre.y) / 2;
    for (const ScenePiece& piece : scene.pieces) {
      if (piece.cell != kNone) CHECK((cells[piece.cell].centre.y < middle) == scene.sides[piece.side].at_top);
    }
  }
}

TEST_CASE("What the players take from a unit at a table comes from its own regiment, and from no other") {
  const int from_south = GENERATE(0, 1);
  for (const Plan& plan : first_plans()) {
    CAPTURE(plan.battles, from_south);
    // Its men outlast a unit that is taken off.
    if (game_of(plan) == "umpire") continue;
    const Campaign played = met_at_bridge(plan, from_south);
    Options options = battle_options(played.now(), Mode::Table);
    if (game_of(plan) == "skirmish") options.switches["named_groups"] = "on";
    const auto battle = start_battle(scenario_for(played.now()), options);
    const std::string& name = plan.sides[1].forces[0].regiments[0].name;
    battle->set_strength(
        index_where(battle->public_scene().pieces, [&](const auto& each) { return each.name == name; }), 0);
    for (const Outcome::Part& part : outcome_of(played.now(), *battle).parts)
      CHECK(part.lost == (played.setting().regiments[part.regiment].name == name ? part.men : 0));
  }
}

TEST_CASE("A halt sends the Umpire's secret losses, and his books have none from before the battle") {
  Plan plan = first_plan(std::string(built_in_scenario("umpire-intro")), "umpire-intro");
  for (Plan::Regiment& regiment : plan.sides[0].forces[0].regiments) regiment.men = 1000;
  plan.rules.stragglers.march = 40;
  const Campaign played = met_at_bridge(plan, 0);
  const auto battle = battle_in(played, Mode::Table);
  Generator chance(1);
  const auto first_side_is_hurt = [&] {
    return std::ranges::any_of(battle->whole_history().value().muster,
                               [](const Muster& unit) { return unit.side == 0 && unit.left < unit.started; });
  };
  while (!battle->scene().over && !first_side_is_hurt()) test::answer_at_random(*battle, 5, chance);
  REQUIRE_FALSE(battle->scene().over);

  const History::Reckoning::Table books = battle->whole_history().value().reckonings[0].tables.at(0);
  for (const auto& [line, part] : std::views::zip(books.lines, outcome_of(played.now(), *battle).parts)) {
    CHECK(part.men == 600);
    // Killed, wounded, missing and taken.
    CHECK(part.lost == std::ranges::fold_left(line.figures | std::views::take(4), 0, std::plus{}));
  }
}

TEST_CASE("A regiment has the men of the type that it is like, and a vehicle has a crew and no more strength") {
  const auto men_of = [](const char* scenario, const char* list) {
    const workshop::Draft draft(built_in_scenario(scenario));
    return collected(workshop::read_army_list(list, draft, "").recruits,
                     [&](const workshop::Recruit& recruit) { return workshop::men_of(recruit, draft); });
  };
  CHECK(men_of("umpire-intro", "1 lancers, 1 horse-battery, 1 guards") == std::vector{400, 120, 600});
  CHECK(men_of("platoon-intro", "1 rifles, 1 tank") == std::vector{8, 3});
  CHECK(men_of("hits-intro", "1 infantry") == std::vector{600});

  Plan plan = first_plan(std::string(built_in_scenario("platoon-intro")), "platoon-intro");
  plan.sides[0].forces[0].regiments.push_back({.name = "Sherman", .type = "tank", .men = 5});
  const std::vector<Muster> muster = battle_in(met_at_bridge(plan, 0), Mode::Map)->history().value().muster;
  CHECK(std::ranges::find(muster, "Sherman", &Muster::name)->started == 1);
}

void check_untouched_battle(const Campaign& played, Mode mode) {
  const auto battle = battle_in(played, mode);
  const assessor::Record record = assessor::record_of(*battle);
  const Outcome outcome = outcome_of(played.now(), *battle);
  CHECK(outcome.commanders_lost.empty());
  for (const Outcome::Part& part : outcome.parts) {
    const Setting::Regiment& regiment = played.setting().regiments[part.regiment];
    const auto unit = std::ranges::find(record.history.muster, regiment.name, &Muster::name);
    REQUIRE(unit != record.history.muster.end());
    CHECK(record.scene.sides[unit->side].name == played.setting().side_name(regiment.side));
    CHECK(part.lost == 0);
  }
}

void march_at_random_in_every_game(std::uint32_t seeds) {
  for (Plan plan : first_plans()) {
    // Two forces a side, so that some come by other roads.
    for (int side = 0; side < kSides; ++side) {
      add_force(plan, side);
      std::vector<Plan::Force>& forces = plan.sides[side].forces;
      forces[1].regiments.push_back(forces[0].regiments.back());
      forces[0].regiments.pop_back();
      forces[0].at = side == 0 ? "bridge" : "hill";
      forces[1].at = side == 0 ? "heath" : "wood";
    }
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      CAPTURE(plan.battles, seed);
      Generator chance(seed);
      for (Campaign played = begun(plan, seed); !played.over(); answer_at_random(played, chance)) {
        if (played.state().phase == Phase::Battle)
          check_untouched_battle(played, seed % 2 == 0 ? Mode::Map : Mode::Table);
      }
    }
  }
}

TEST_CASE("Whatever is left of the armies of any game takes the field, and loses nobody until it fights") {
  march_at_random_in_every_game(2);
}
TEST_CASE("The same, in many more campaigns", "[.full]") { march_at_random_in_every_game(40); }

}  // namespace
}  // namespace adjutant::test::campaigns
