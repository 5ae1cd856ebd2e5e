// Each figure here is worked out from assets/rules/campaign.toml and the plan of the road.

#include "core/features/apart/seats.hpp"
#include "core/features/campaign/typed_result.hpp"
#include "tests/core/campaign/campaigns.hpp"

namespace adjutant::test::campaigns {
namespace {

TEST_CASE("A forced march goes two roads and drops stragglers, of whom a share rejoins at rest") {
  Campaign played = begun(road());
  give(played, {to(C, B), kRest});
  CHECK(played.state().forces[0].town == C);
  CHECK(played.state().forces[0].weary);
  CHECK(played.state().regiments[0].present == 900);
  CHECK(played.now().score(0) == 3);
  give(played, {kRest, kRest});
  CHECK(played.state().regiments[0].present == 950);
  CHECK_FALSE(played.state().forces[0].weary);
}

TEST_CASE("Rain closes bad roads and stops forced marches") {
  Campaign played = begun(road());
  give(played, {to(C, B), kRest, {.verb = Verb::SetWeather, .value = std::to_underlying(campaign::Weather::Rain)}});
  CHECK_THROWS_AS(played.answer(to(X)), InputError);
  CHECK_THROWS_AS(played.answer(to(E, D)), InputError);
  CHECK_NOTHROW(played.answer(to(D)));
}

TEST_CASE("A force beyond its depots eats two days' bread and then deserts, unless supply is off") {
  Plan plan = road();
  plan.rules.supply.range = 0;
  plan.rules.supply.on = GENERATE(true, false);
  Campaign played = begun(plan);
  give(played, {to(B), kRest, kRest, kRest});
  CHECK(played.state().regiments[0].deserted == 0);
  give(played, {kRest, kRest});
  CHECK(played.state().regiments[0].deserted == (plan.rules.supply.on ? 40 : 0));
}

TEST_CASE("Forces that take one road from its two ends meet, and do not pass") {
  Campaign played = begun(road());
  give(played, {to(C, B), to(D, E), to(D), to(C)});
  CHECK(played.state().phase == Phase::Stance);
  CHECK(played.state().forces[0].town == played.state().forces[1].town);
}

TEST_CASE("A side that gets away falls back a road, and there is no battle") {
  Plan plan = road();
  plan.sides[0].forces[0].at = "c";
  plan.sides[1].forces[0].at = "d";
  Campaign played = begun(plan);
  give(played, {kRest, to(C), stance(Stance::Refuse), stance(Stance::Fight)});
  CHECK(played.state().day == 2);
  CHECK(played.state().forces[0].town == B);
  CHECK(played.state().holders[C] == 1);
}

TEST_CASE("A battle's losses are scattered, wounded, taken or killed, and the beaten go back") {
  Campaign played = at_battle();
  settle_as(played, 0, {200, 0, 400, 0});
  const RegimentState& victors = played.state().regiments[0];
  CHECK(std::tuple(victors.present, victors.stragglers, victors.wounded, victors.killed) ==
        std::tuple(800, 100, 60, 40));
  const RegimentState& beaten = played.state().regiments[2];
  CHECK(std::tuple(beaten.stragglers, beaten.wounded, beaten.captured, beaten.killed) == std::tuple(200, 60, 60, 80));
  CHECK(played.state().forces[1].town == D);
  CHECK(played.now().score(0) == 3 + 2);
  give(played, {kRest, kRest});
  CHECK(played.state().regiments[0].present == 800 + 50 + 6);
}

TEST_CASE("A branch or a copy played apart can settle the meeting, and a sequel cannot") {
  const Campaign played = at_battle();
  const auto battle = battle_in(played, Mode::Map);
  const std::uint32_t meeting = key_of(played.now()).seed;
  CHECK(outcome_of(played.now(), *battle->branch(0, 7)).seed == meeting);
  CHECK(outcome_of(played.now(), *apart::set_apart(*battle, 0, 7)).seed == meeting);
  const std::vector<int> whole = collected(battle->history()->muster, &Muster::started);
  CHECK_THROWS_AS(outcome_of(played.now(), *battle->with_survivors(whole, 7)), InputError);
}

TEST_CASE("A result is taken once, and only for its own battle") {
  Campaign played = at_battle();
  Outcome outcome = blank_outcome(played.now());
  CHECK_THROWS_AS(outcome_of(played.now(), *start_battle(built_in_scenario("napoleonic-intro"), {})), InputError);
  outcome.parts[0].lost = 1001;
  CHECK_THROWS_WITH(played.settle(outcome), "Buffs cannot lose more than their 1,000 men.");
  outcome.parts[0].lost = 10;
  played.settle(outcome);
  CHECK_THROWS_AS(played.settle(outcome), InputError);
}

TEST_CASE("Replacements fill a twentieth of an establishment every fourth day") {
  Plan plan = road();
  plan.rules.replacements.on = true;
  Campaign played = begun(plan);
  played.answer({.verb = Verb::SetMen, .regiment = 0, .value = 500});
  for (int day = 1; day <= 4; ++day) {
    CHECK(played.state().regiments[0].present == 500);
    give(played, {kRest, kRest});
  }
  CHECK(played.state().regiments[0].present == 550);
}

TEST_CASE("A garrison holds until an enemy with the odds has stayed a day") {
  Plan plan = road();
  plan.sides[0].forces[0].at = "c";
  plan.sides[1].forces[0].at = "d";
  plan.rules.garrisons.odds = GENERATE(2, 3);
  Campaign played = begun(plan);
  give(played, {{.verb = Verb::LeaveGarrison, .regiment = 0}, to(B), to(C)});
  CHECK(played.state().holders[C] == 0);
  give(played, {kRest, kRest});
  CHECK(played.state().regiments[0].captured == (plan.rules.garrisons.odds == 2 ? 1000 : 0));
}

TEST_CASE("A force that marches to the guns comes on late, by its own road") {
  Plan plan = road();
  plan.sides[0].forces[0].at = "c";
  plan.sides[0].forces.push_back({"Reserve", "Cole", "x", {{"Fusiliers", "british/line", 1000}}});
  plan.sides[1].forces[0].at = "d";
  Campaign played = begun(plan);
  give(played, {kRest, kRest, to(C), stance(Stance::Fight), stance(Stance::Fight)});
  const Node arrival = parse_toml(scenario_for(played.now()))["arrivals"].children.at(0);
  CHECK(arrival["command"].text == "Reserve");
  CHECK(arrival["edges"].words() == std::vector<std::string>{"right"});
}

TEST_CASE("A town has the same field in every battle, and a regiment takes it as it stands") {
  Campaign played = at_battle();
  const Node first = parse_toml(scenario_for(played.now()));
  settle_as(played, 0, {1000, 0, 0, 0});
  give(played, {kRest, to(C), stance(Stance::Fight), stance(Stance::Fight)});
  CHECK(parse_toml(scenario_for(played.now()))["map"] == first["map"]);
  CHECK(fielded(played.now()) == std::vector{1, 2, 3});

  Campaign halved = at_battle();
  settle_as(halved, 0, {500, 0, 0, 0});
  give(halved, {kRest, to(C), stance(Stance::Fight), stance(Stance::Fight)});
  const Scene scene = battle_in(halved, Mode::Map)->scene();
  // Half its men, and weary: 43% of four blocks.
  CHECK(std::ranges::find(scene.pieces, "Buffs", &ScenePiece::name)->strength == 2);
}

TEST_CASE("A loss is read as people type it") {
  const auto [typed, men] = GENERATE(table<std::string, int>(
      {{"", 0}, {" 120 ", 120}, {"1,200", 1200}, {"1.200", 1200}, {"25 %", 500}, {"All", 2000}}));
  CHECK(men_lost(typed, 2000, "Buffs") == men);
  for (const char* wrong : {"12.5", "-3", "some", "2001", "101%", "99999999999999999999"})
    CHECK_THROWS_AS(men_lost(wrong, 2000, "Buffs"), InputError);
}

}  // namespace
}  // namespace adjutant::test::campaigns
