#include "tests/core/apart/device.hpp"

namespace adjutant::test {
namespace {

constexpr std::size_t kUsualLink = 2000;

void meddle_and_play(Device& device) {
  while (device.due() == Due::Move) {
    const Scene scene = device.scene();
    const int whim = device.generator.below(40);
    if (whim == 0 && scene.undo && !scene.correcting) {
      device.battle->undo();
    } else if (whim == 1 && scene.correctable && !scene.correcting) {
      device.battle->begin_correction();
    } else if (whim == 2 && !scene.correcting) {
      device.reload();
    } else if (whim == 3 && scene.prompt.can_go_back) {
      device.battle->back();
    } else {
      std::ignore = device.battle->forecasts();
      tap_at_random(*device.battle, scene, device.generator);
    }
  }
  while (device.scene().correcting) device.battle->back();
}

void play_by_links(const std::string& scenario, std::uint32_t seed, int letters) {
  INFO(scenario << ", seed " << seed);
  Pair pair(scenario, seed, seed + 1000);
  for (; letters > 0 && pair.writer().due() != Due::Nothing; --letters) {
    Device& from = pair.writer();
    Device& to = pair.other_than(from);
    meddle_and_play(from);
    REQUIRE(to.open(from.link()) == Arrived::Continues);
    // The receiver may have thrown for the weather since.
    REQUIRE(to.log().starts_with(from.log()));
  }
  Device onlooker(9);
  REQUIRE(onlooker.open(pair.host.file()) == Arrived::New);
  CHECK(onlooker.due() == Due::NoSeat);
  CHECK(onlooker.correspondence().letters().size() == pair.host.correspondence().letters().size());
}

TEST_CASE("Every game is played apart, with undos, corrections and reloads on the way") {
  for (const auto& game : games()) {
    if (start(game->manifest().intro)->scene().seats.size() == 2) play_by_links(game->manifest().intro, 1, 8);
  }
  play_by_links("talavera", 1, 4);
}

TEST_CASE("Every scenario with a map is played apart", "[.full]") {
  for (const ScenarioInfo& scenario : built_in_scenarios()) {
    for (std::uint32_t seed = 1; scenario.ways.map && seed <= 3; ++seed) play_by_links(scenario.id, seed, 30);
  }
}

TEST_CASE("A battle apart is fought to its end in short links, and the cards are then checked") {
  Pair pair("napoleonic-intro");
  while (!pair.writer().scene().over) {
    Device& from = pair.writer();
    from.play_at_random();
    if (from.scene().over) break;
    const std::string link = from.link();
    CHECK(link.size() < kUsualLink);
    pair.other_than(from).open(link);
    CHECK(pair.other_than(from).log() == from.log());
  }
  Device& last = pair.writer();
  Device& other = pair.other_than(last);
  other.open(last.link());
  CHECK_THAT(last.scene().prompt.confidence, ContainsSubstring("will be checked when"));
  CHECK_THAT(other.scene().prompt.confidence, ContainsSubstring("held every card"));
  CHECK(other.due() == Due::Sending);
  other.apart().change([](Correspondence& changed) { changed.draft.message = "Well fought"; });
  last.open(other.link());
  CHECK_THAT(last.scene().prompt.confidence, ContainsSubstring("held every card"));
  CHECK_THAT(words_of(last.scene().news), ContainsSubstring("Well fought"));
  CHECK(last.due() == Due::Nothing);
  CHECK(other.due() == Due::Nothing);
}

TEST_CASE("Honest play always passes the check of the cards") {
  const std::string scenario = GENERATE("talavera", "krasnoi", "ecw-intro");
  Pair pair(scenario, 3, 4);
  pair.exchange(12);
  Device& from = pair.writer();
  while (!from.scene().over) {
    const Scene scene = from.scene();
    from.battle->set_strength(index_where(scene.pieces, [](const ScenePiece& piece) { return piece.strength > 0; }), 0);
  }
  pair.exchange(2);
  for (const Device* device : {&pair.host, &pair.guest})
    CHECK_THAT(device->scene().prompt.confidence, ContainsSubstring("Checked:") && !ContainsSubstring("do not check"));
}

TEST_CASE("Nobody answers, undoes or corrects outside his own letter") {
  Pair pair("napoleonic-intro");
  CHECK_FALSE(pair.host.scene().undo);
  CHECK(pair.guest.scene().waiting);
  CHECK_FALSE(pair.guest.scene().can_stand_in);
  CHECK_THROWS_AS(pair.guest.battle->choose(0), InputError);
  CHECK_THROWS_AS(pair.guest.battle->set_strength(0, 1), InputError);
  pair.host.play_at_random();
  CHECK(pair.host.scene().undo);
  pair.guest.open(pair.host.link());
  for (const Device* device : {&pair.host, &pair.guest}) {
    CHECK_FALSE(device->scene().undo);
    CHECK_THROWS_AS(device->battle->undo(), InputError);
  }
}

TEST_CASE("No correction skips a step, catches up or leaves the map") {
  Pair pair(GENERATE("napoleonic-intro", "skirmish-intro", "ancients-intro", "brigades-intro"));
  pair.exchange(2);
  pair.writer().battle->begin_correction();
  CHECK_THAT(words_of(pair.writer().scene()),
             !ContainsSubstring("Skip ") && !ContainsSubstring("Catch up") && !ContainsSubstring("at a table"));
}

TEST_CASE("The other player is told of undos and corrections, and reads the message") {
  Pair pair("napoleonic-intro");
  Device& host = pair.host;
  host.battle->set_strength(0, 1);
  host.play_at_random();
  REQUIRE_FALSE(host.scene().undo->agreement.empty());
  host.battle->undo();
  host.play_at_random();
  host.apart().change([](Correspondence& changed) { changed.draft.message = "<b>Sorry</b> {0}"; });
  pair.guest.open(host.link());
  const std::string log = pair.guest.log();
  CHECK_THAT(log, ContainsSubstring("Correction: ") && ContainsSubstring("Taken back after dice or cards were seen"));
  CHECK_THAT(words_of(pair.guest.scene().news),
             ContainsSubstring("had 1 correction and 1 undo") && ContainsSubstring("“<b>Sorry</b> {0}”"));
}

TEST_CASE("The receiver can watch the turn that he was sent, and sees no hand in it") {
  Pair pair("napoleonic-intro");
  CHECK(pair.guest.apart().play_since_own_letter().empty());
  pair.exchange(3);
  const std::vector<Scene> steps = pair.guest.apart().play_since_own_letter();
  REQUIRE(steps.size() > 1);
  CHECK_THAT(words_of(steps.front().news), ContainsSubstring("British play"));
  CHECK(steps.front().turn == 3);
  CHECK(collected(steps.back().pieces, &ScenePiece::cell) == collected(pair.guest.scene().pieces, &ScenePiece::cell));
  for (const Scene& step : steps) {
    CHECK(step.watching);
    CHECK(step.prompt.choices.empty());
    CHECK(step.seats[0].hand.empty());
  }
}

TEST_CASE("A hint apart plays a card that is held") {
  Pair pair("talavera");
  pair.host.battle->ask_for_hint();
  while (!pair.host.battle->think()) {
  }
  const std::string advice = pair.host.scene().hint.value().advice;
  CHECK(std::ranges::any_of(pair.host.hand(0), [&](const std::string& card) { return advice.contains(card); }));
}

TEST_CASE("Where cards decide who begins, the first is laid face down and must be the one turned up") {
  const std::string scenario = "first_move = \"cards\"\n" + std::string(built_in_scenario("napoleonic-intro"));
  Pair pair(*start_battle(scenario, {}));
  const std::string laid = pair.host.scene().prompt.choices.back().label;
  tap(*pair.host.battle, laid);
  pair.guest.open(pair.host.link());
  CHECK_THAT(pair.guest.log(), !ContainsSubstring(laid));
  pair.exchange(1);
  CHECK(collected(pair.host.scene().prompt.choices, &Choice::label) == std::vector{laid});
  pair.exchange(3);
  CHECK_THAT(pair.guest.log(), ContainsSubstring(laid));
}

}  // namespace
}  // namespace adjutant::test
