#include "core/features/assessor/record.hpp"
#include "core/features/campaign/drafting.hpp"
#include "core/features/campaign/gazette.hpp"
#include "core/features/campaign/opponent.hpp"
#include "tests/core/campaign/campaigns.hpp"

namespace adjutant::test::campaigns {
namespace {

TEST_CASE("Every man is accounted for after every answer, and every answer can be saved and undone") {
  const Plan& plan = built_in_plans().at(GENERATE(0, 1, 2));
  for (std::uint32_t seed = 1; seed <= 2; ++seed) {
    Generator chance(seed);
    Campaign played = begun(plan, seed, {Player::Person, seed == 1 ? Player::Person : Player::Colonel});
    while (!played.over()) {
      const State before = played.state();
      answer_at_random(played, chance);
      for (const auto& [written, books] : std::views::zip(played.setting().regiments, played.state().regiments))
        REQUIRE(books.present + books.stragglers + books.wounded + books.killed + books.captured + books.deserted ==
                written.men + books.replacements);
      if (chance.below(4) > 0) continue;
      Campaign opened = read_campaign_file(write_campaign_file({"Ours", played})).named.campaign;
      REQUIRE(opened.state() == played.state());
      opened.undo();
      REQUIRE(opened.state() == before);
    }
  }
}

/// Everything of the enemy's that the side has no word of.
State with_other_secrets(const Setting& setting, State state, int side, Generator& chance) {
  const auto any_town = [&] { return chance.below(static_cast<int>(state.holders.size())); };
  for (const int id : setting.force_ids()) {
    if (setting.forces[id].side != side) state.forces[id] = {.town = any_town(), .to = any_town(), .weary = true};
  }
  for (const int id : setting.regiment_ids()) {
    if (setting.regiments[id].side != side) state.regiments[id] = {.present = chance.below(99), .garrison = any_town()};
  }
  for (int& holder : state.holders) holder = chance.below(3) - 1;
  for (Sighting& seen : state.sides[enemy_of(side)].sightings) seen = {any_town(), 1, 5};
  state.sides[enemy_of(side)].stance = Stance::Refuse;
  return state;
}

TEST_CASE("No view, question or choice of the computer depends on what its side has not seen") {
  Generator chance(3);
  Campaign played = begun(built_in_plans().at(GENERATE(0, 1, 2)));
  const Setting& setting = played.setting();
  for (; !played.over(); answer_at_random(played, chance)) {
    const int side = played.now().side_asked();
    if (side == kNone) continue;
    const View view(setting, played.state(), side);
    const View other(setting, with_other_secrets(setting, played.state(), side, chance), side);
    REQUIRE(other == view);
    REQUIRE(computers_answer(setting, other) == computers_answer(setting, view));
  }
}

TEST_CASE("A side's gazette is the same whatever the enemy does out of its sight") {
  const auto page_after = [](const Answer& blues, int viewer) {
    Campaign played = begun(road());
    give(played, {to(B), blues, kRest, kRest});
    return gazette_page(played, "<b>Ours</b>", viewer);
  };
  CHECK(page_after(kRest, 0) == page_after(to(E), 0));
  CHECK(page_after(kRest, kNobody) == page_after(to(E), kNobody));
  CHECK(page_after(kRest, 1) != page_after(to(E), 1));
  CHECK_FALSE(page_after(kRest, 0).contains("<b>Ours"));
}

TEST_CASE("Every wargame and rulebook has a first campaign, whose battles the computers settle") {
  for (const auto& game : games()) {
    if (!game->shapes()) continue;
    const std::string& intro = game->manifest().intro;
    INFO(intro);
    Plan plan = first_plan(std::string(built_in_scenario(intro)), intro);
    REQUIRE(problem_of(Plan::read(plan.toml()), true).empty());
    plan.days = 3;
    plan.rules.refusal.on = false;
    plan.sides[0].forces[0].at = "bridge";
    plan.sides[1].forces[0].at = "hill";
    Campaign played = begun(plan);
    for (int day = 1; day <= 2 && !played.over(); ++day) {
      const int men = played.now().men_of(0) + played.now().men_of(1);
      const int enemy = played.state().forces[1].town;
      if (played.setting().distances[played.state().forces[0].town][enemy] > 1) break;
      give(played, {{.verb = Verb::SetWeather}, to(enemy), kRest});
      REQUIRE(played.state().phase == Phase::Battle);
      CHECK(battle_in(played, Mode::Table)->info().title == key_of(played.now()).title);
      played.settle(settled_by_computers(played.now()));
      if (day == 1) CHECK(played.now().men_of(0) + played.now().men_of(1) < share_of(men, 98));
    }
  }
}

TEST_CASE("A rulebook's own ratings last, and a game that counts men fights with the campaign's") {
  const std::string model(built_in_scenario("umpire-intro"));
  const workshop::Draft draft(model);
  Plan plan = first_plan(model);
  const std::string type = plan.sides[0].forces[0].regiments[0].type;
  add_regiments(plan, 0, 0,
                workshop::read_army_list("name,type,men,morale\nBuffs," + type + ",733,9", draft, "").recruits, draft);
  plan.sides[0].forces[0].at = "bridge";
  plan.sides[1].forces[0].at = "hill";
  plan.rules.refusal.on = false;
  Campaign played = begun(Plan::read(plan.toml()));
  give(played, {kRest, to(index_of(plan.towns, "bridge"))});
  const std::vector<Muster> muster = assessor::record_of(*battle_in(played, Mode::Map)).history.muster;
  CHECK(std::ranges::find(muster, "Buffs", &Muster::name)->started == 733);
  CHECK(played.setting().plan.sides[0].forces[0].regiments.back().ratings ==
        std::vector<workshop::Rating>{{"morale", 9}});
}

TEST_CASE("A plan that makes no sense says why") {
  const auto problem = [](auto change) {
    Plan plan = road();
    change(plan);
    return problem_of(plan, true);
  };
  CHECK(problem([](Plan&) {}).empty());
  CHECK(problem([](Plan& plan) { plan.roads.pop_back(); }) == "No road leads from A to X.");
  CHECK(problem([](Plan& plan) { plan.sides[1].forces[0].at = "a"; }) == "Both sides begin at A.");
  CHECK(problem([](Plan& plan) { plan.sides[0].forces[0].regiments[0].type = "tanks"; }).contains("tanks"));
}

}  // namespace
}  // namespace adjutant::test::campaigns
