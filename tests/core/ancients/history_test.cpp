#include "core/base/error.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

using namespace adjutant::test;

Labels told(const History& history) {
  static constexpr std::array kVerbs{"fired",    "charged", "lost",    "destroyed", "fell back", "routed",
                                     "advanced", "rallied", "arrived", "gained",    "gave up",   ""};
  const auto name = [&](int unit) { return unit == kNone ? "" : history.muster[unit].name; };
  Labels lines;
  for (const Deed& deed : history.deeds)
    lines.push_back(joined({name(deed.unit), kVerbs[static_cast<int>(deed.kind)], name(deed.other), deed.text}, "/"));
  return lines;
}

void play_out(Battle& battle, std::uint32_t seed) {
  Generator generator(seed);
  answer_at_random(battle, 5000, generator);
  REQUIRE(battle.scene().over);
}

}  // namespace

TEST_CASE("an ancient fight, a camp and a challenge become deeds", "[ancients]") {
  Bench bench({.real_dice = {true, true}});
  bench.put("Red HI1", "M10").put("Blue MI1", "M9").put("Red LH", "M2").put("Blue HI1", "A2").put("Red General", "A18");
  for (const char* stand : {"Red HC", "Red HI2", "Red Pikes", "Red MC", "Red MI1", "Red MI2", "Red MI3"})
    bench.set(stand, Status::Ready);
  bench.state.sides[1].markers = 2;
  bench.stand("Red LH").points = 1;
  bench.skip_to(Stage::Move);
  const auto battle = bench.battle();
  taps(*battle, {"Red LH", "M1", "Red HI1", "Blue MI1", "31", "1–20", "6", "7"});
  taps(*battle, {"Add a try", "Medium infantry", "Challenge"});
  const History history = battle->history().value();
  CHECK(told(history) == Labels{"Red LH/gained/the Blues' camp", "Red HI1/charged/Blue MI1",
                                "Blue MI1/fell back/Red HI1", "The Reds pressed home a challenge, staking 3 markers.",
                                "Blue MI1/lost/Red HI1", "Blue MI1/destroyed/Red HI1"});
  CHECK(history.deeds[1].cell == bench.square("M9"));
  CHECK((history.standing[0].points == 1 && history.standing[0].needed == 4 && history.standing[1].points == 0));
  // At 60, 2 casualties come 30 times in 100 and 1 as often; a d10 has a mean of 5.5 and a variance of 8.25.
  CHECK(history.luck[0] ==
        std::vector<Luck>{{"casualties inflicted", 1, 900, 690}, {"points on the d10s", 6, 5500, 8250}});

  battle->set_strength(bench.id("Blue MI1"), 1);
  CHECK(battle->history()->deeds.size() == 4);
}

TEST_CASE("ancient losses add up, and the battle can be taken up again or fought by its survivors", "[ancients]") {
  const std::uint32_t seed = GENERATE(1, 2);
  const auto battle = start("ancients-intro", {.mode = Mode::Table, .seed = seed, .switches = {{"weather", "on"}}});
  play_out(*battle, seed);
  const History history = battle->history().value();
  std::vector<int> strengths;
  for (int unit = 0; const Muster& stand : history.muster) {
    const auto lost = std::ranges::count_if(
        history.deeds, [&](const Deed& deed) { return deed.kind == Deed::Kind::Lost && deed.unit == unit; });
    CHECK(stand.started - lost == stand.left);
    strengths.push_back(stand.leader || unit % 7 == 2 ? 1 : stand.left);
    ++unit;
  }
  const Progress winner = history.standing[battle->scene().winner];
  CHECK((winner.points == winner.needed || battle->scene().prompt.question.contains("camp")));

  const Scene then = battle->scene_at(2);
  const auto branch = battle->branch(2, 9);
  CHECK((then.turn == 3 && branch->scene().turn == 3 && then.conditions == history.turns[2].conditions));
  CHECK(branch->scene().conditions == then.conditions);
  CHECK(branch->scene().trays[1].markers == then.trays[1].markers);

  const auto next = battle->with_survivors(strengths, 5);
  CHECK(std::ssize(next->scene().pieces) == std::ranges::count(strengths, 1));
  play_out(*next, seed);
}

TEST_CASE("ancient survivors get targets that both sides can meet", "[ancients]") {
  Bench bench({.switches = {{"no_further_heavies", "on"}}});
  std::vector<int> strengths(20, 1);
  const auto lose = [&](std::initializer_list<int> stands) {
    for (const int stand : stands) strengths[stand] = 0;
    return Ancients::sequel(bench.setting, bench.state, strengths);
  };
  const auto goal = [](const Setting& setting) {
    State state = Ancients::initial_state(setting);
    state.sides[0].target = 1;
    return Ancients::scene(setting, state).sides[0].goal;
  };
  const Setting leaderless = lose({0, 9});
  CHECK(goal(leaderless) == "Destroy 5 stands: 2 heavy infantry and 3 others (not heavy).");
  CHECK(leaderless.roster[8].name == "General");
  CHECK(goal(lose({2, 3, 4, 5, 6, 7})) == "Destroy 2 stands: 1 heavy infantry and 1 other (not heavy).");
  CHECK(goal(lose({8, 11, 12, 13})) == "Destroy 1 stand.");
  CHECK_THROWS_WITH(lose({1}), "The Reds have no stand left to fight with.");
  CHECK_THROWS_AS(Ancients::sequel(bench.setting, bench.state, {1, 1}), InputError);
}

}  // namespace adjutant::ancients::test
