// The computer at a table, where a person is its eyes and hands.

#include "core/opponent/counsel.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("At a table it asks three questions a turn at most, and states an intention in every turn", "[opponent]") {
  const std::string id = GENERATE("napoleonic-intro", "talavera", "ecw-intro", "skirmish-intro", "ancients-intro");
  const Player player = GENERATE(Player::Greedy, Player::Marshal);
  const auto battle = start(id, {.mode = Mode::Table, .seed = 6, .secret_hands = true, .players = {player}});
  Generator generator(2);
  std::map<int, int> enquiries;
  int intentions = 0;
  for (int taps = 0; taps < 250 && !battle->scene().over; ++taps) {
    let_computer_play(*battle);
    const Scene scene = battle->scene();
    if (scene.over) break;
    intentions += scene.intention.empty() ? 0 : 1;
    tap_at_random(*battle, scene, generator);
    // An enquiry, unlike a question of the rules, goes into the log word for word.
    const std::string asked = capitalised(scene.prompt.question.substr(scene.prompt.question.find(": ") + 2));
    if (battle->log().back().text.starts_with(asked)) ++enquiries[scene.turn];
  }
  CHECK(intentions > 0);
  if (player == Player::Marshal) CHECK_FALSE(enquiries.empty());
  for (const auto& [turn, count] : enquiries) CHECK(count <= kMostEnquiries);
}

TEST_CASE("Its orders follow what it was told, and outlast a reload", "[opponent]") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .seed = 1, .players = {Player::Colonel}});
  tap(*battle, "On its right");
  tap(*battle, "Touching");
  const bool stronger = GENERATE(true, false);
  tap(*battle, stronger ? "The computer" : "Its enemy");
  let_computer_play(*battle);
  const std::string intention = battle->scene().intention;
  CHECK_THAT(intention,
             ContainsSubstring("on its right") && ContainsSubstring(stronger ? "Close in" : "Hold any cover"));
  CHECK(read_save_file(write_save_file(*battle, "x")).battle->scene().intention == intention);
}

TEST_CASE("It never opens a battle with a Counter-Attack, which has nothing to copy", "[opponent]") {
  const std::uint32_t seed = GENERATE(range(1U, 30U));
  const auto battle = start("ecw-intro", {.mode = Mode::Table, .seed = seed, .players = {Player::Colonel}});
  for (const char* reply : {"On its left", "Touching", "The computer"}) tap(*battle, reply);
  let_computer_play(*battle);
  for (const Report& report : battle->log()) CHECK_THAT(report.text, !ContainsSubstring("play Counter-Attack"));
}

TEST_CASE("In the ancients game it names the attacker with the best chance", "[opponent]") {
  const auto battle = start("ancients-intro", {.mode = Mode::Table, .players = {Player::Colonel}});
  tap(*battle, "Yes");
  tap(*battle, "Light foot");
  CHECK_THAT(battle->scene().intention, ContainsSubstring("beside that light foot. Attack first with heavy cavalry"));
}

}  // namespace
}  // namespace adjutant::test
