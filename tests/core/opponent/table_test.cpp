// The computer at a table, where a person is its eyes and hands.

#include <iostream>

#include "core/saves/save_file.hpp"
#include "tests/core/opponent/table_robot.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::unique_ptr<Battle> solo(const std::string& id, std::uint32_t seed = 1, Player player = Player::Colonel) {
  return start(id, {.mode = Mode::Table, .seed = seed, .secret_hands = true, .players = {player}});
}

bool offers(const Battle& battle, std::string_view label) {
  return std::ranges::any_of(battle.scene().prompt.choices,
                             [&](const Choice& choice) { return choice.label.starts_with(label); });
}

/// Takes the usual way on, as far as a prompt that has these words.
Scene play_until(Battle& battle, std::string_view label) {
  for (int taps = 0; taps < 400; ++taps) {
    let_computer_play(battle);
    const Scene scene = battle.scene();
    if (scene.over || offers(battle, label)) return scene;
    const auto usual = std::ranges::find(scene.prompt.choices, true, &Choice::primary);
    scene.covered ? battle.lift_cover()
                  : void(battle.choose((usual == scene.prompt.choices.end() ? scene.prompt.choices[0] : *usual).id));
  }
  FAIL("it never offers " << label);
  return {};
}

TableRecord table_record(const std::string& scenario, Player rival, int games, std::uint32_t seed) {
  return (scenario == "peninsular-ridge" ? hex_table_record : rulebook_table_record)(scenario, rival, games, seed);
}

TEST_CASE("At a table it asks three questions a turn at most, whatever it is told", "[opponent][table]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "skirmish-intro", "skirmish-fort", "ancients-intro",
                                  "hits-intro", "elements-intro", "brigades-intro", "retinue-intro", "platoon-intro");
  CAPTURE(id);
  const auto battle = solo(id, 6, id.starts_with("e") ? Player::Greedy : Player::Marshal);
  Generator generator(2);
  std::map<int, int> asked;
  int orders = 0;
  for (int taps = 0; taps < 90 && !battle->scene().over; ++taps) {
    let_computer_play(*battle);
    const Scene scene = battle->scene();
    if (scene.over) break;
    orders += static_cast<int>(!scene.arrows.empty());
    asked[scene.turn] += static_cast<int>(scene.prompt.question.contains(": where are "));
    const auto usual = std::ranges::find(scene.prompt.choices, true, &Choice::primary);
    usual != scene.prompt.choices.end() && generator.below(2) == 0 ? battle->choose(usual->id)
                                                                   : tap_at_random(*battle, scene, generator);
  }
  CHECK(orders > 0);
  for (const auto& [turn, count] : asked) CHECK(count <= kMostEnquiries);
}

TEST_CASE("Its orders name its units, and outlast a reload", "[opponent][table]") {
  const auto battle = solo(GENERATE("peninsular-ridge", "hits-intro", "ancients-intro", "skirmish-intro"));
  const Scene scene = play_until(*battle, "It can't");
  CHECK(scene.sketched);
  const auto is_named = [&](const ScenePiece& piece) {
    return piece.side == 0 && (scene.intention + scene.prompt.question).contains(piece.name);
  };
  CHECK(std::ranges::any_of(scene.pieces, is_named));
  const Scene reloaded = read_save_file(write_save_file(*battle, "x")).battle->scene();
  CHECK(reloaded.intention == scene.intention);
  CHECK(words_of(reloaded) == words_of(scene));
}

TEST_CASE("It orders only units in the section of its card", "[opponent][table]") {
  int judged = 0;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const auto battle = solo("peninsular-ridge", seed);
    const Scene scene = play_until(*battle, "Something else");
    const std::string card = scene.cards_in_play.at(0).name;
    if (!card.ends_with("Left") && !card.ends_with("Right")) continue;
    const SceneMap& map = *battle->info().map;
    const bool low = card.ends_with("Left") != scene.sides[0].at_top;
    for (const Motion& arrow : scene.arrows) {
      const float x = map.cells[arrow.from].centre.x;
      if (arrow.kind == Motion::Kind::Move)
        CHECK((low ? x <= map.section_lines[0] + 0.01 : x >= map.section_lines[1] - 0.01));
      ++judged;
    }
  }
  CHECK(judged > 0);
}

TEST_CASE("An order that cannot be carried out is replaced, and undo brings it back", "[opponent][table]") {
  const auto battle = solo("hits-intro");
  const Scene before = play_until(*battle, "Carry it out");
  tap(*battle, "It can't");
  for (let_computer_play(*battle); offers(*battle, "As shown"); let_computer_play(*battle)) tap(*battle, "As shown");
  CHECK(battle->scene().prompt.question != before.prompt.question);
  while (battle->scene().answers > before.answers) battle->undo();
  CHECK(battle->scene().prompt.question == before.prompt.question);
}

TEST_CASE("What it is told of a unit goes into its picture", "[opponent][table]") {
  const auto battle = solo("hits-intro");
  const Scene asked = play_until(*battle, "As shown");
  tap(*battle, "A1");
  let_computer_play(*battle);
  CHECK(battle->scene().pieces[asked.prompt.subject].cell == 0);
}

TEST_CASE("Its own attack comes ready filled in, and a person may enter another", "[opponent][table]") {
  const auto battle = solo("peninsular-ridge");
  const Scene ordered = play_until(*battle, "Carry it out");
  tap(*battle, "Something else");
  CHECK_FALSE(offers(*battle, "Carry it out"));
  battle->back();
  tap(*battle, "Carry it out");
  let_computer_play(*battle);
  const Prompt form = battle->scene().prompt;
  CHECK(std::pair(form.subject, form.object) == std::pair(ordered.prompt.subject, ordered.prompt.object));
  CHECK(form.refusal.empty());
}

TEST_CASE("Its plan differs from battle to battle, and is told only at the end", "[opponent][table]") {
  std::set<std::string> plans;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    const auto battle = solo("hits-intro", seed);
    play_until(*battle, "Something else");
    CHECK_THAT(words_of(battle->log()), !ContainsSubstring("plan"));
    for (int piece = 0; !battle->scene().over; ++piece) battle->set_strength(piece, 0);
    for (const Report& report : battle->log()) {
      if (report.text.contains("the secret plan")) plans.insert(report.text);
    }
  }
  CHECK(plans.size() > 1);
}

TEST_CASE("With no map, it still names each unit's target", "[opponent][table]") {
  Node scenario = parse_toml(built_in_scenario("hits-intro"));
  scenario.erase("map");
  const auto battle = start_battle(write_toml(scenario), {.mode = Mode::Table, .players = {Player::Colonel}});
  const Scene scene = play_until(*battle, "Carry it out");
  CHECK_FALSE(scene.sketched);
  CHECK_THAT(scene.prompt.question, ContainsSubstring(scene.pieces[scene.prompt.object].name));
}

TEST_CASE("A battle that has left its map gets orders by name as well", "[opponent][table]") {
  const auto battle = start(GENERATE("skirmish-intro", "peninsular-ridge", "hits-intro"),
                            {.mode = Mode::Map, .seed = 3, .players = {Player::Colonel}});
  while (battle->scene().turn < 2) {
    let_computer_play(*battle);
    const Scene scene = battle->scene();
    const auto usual = std::ranges::find(scene.prompt.choices, true, &Choice::primary);
    battle->choose((usual == scene.prompt.choices.end() ? scene.prompt.choices[0] : *usual).id);
  }
  battle->begin_correction();
  tap(*battle, "Go on at a table");
  const Scene scene = play_until(*battle, "It can't");
  CHECK(scene.sketched);
  CHECK(std::ranges::any_of(scene.pieces, [&](const ScenePiece& piece) {
    return !piece.unused && piece.side == 0 && (scene.intention + scene.prompt.question).contains(piece.name);
  }));
}

TEST_CASE("It says itself whether its victors take the ground", "[opponent][table]") {
  int advances = 0;
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    const auto battle = solo("napoleonic-intro", seed);
    while (!battle->scene().over && battle->scene().turn < 20) {
      play_until(*battle, "End the turn");
      if (!battle->scene().over) tap(*battle, "End the turn");
    }
    const std::vector<Report> log = battle->log();
    for (std::size_t line = 0; line + 1 < log.size(); ++line) {
      if (log[line].side != 0 || !log[line].text.contains(" may advance ")) continue;
      CHECK_THAT(log[line + 1].text, ContainsSubstring(": orders. "));
      ++advances;
    }
  }
  CHECK(advances > 0);
}

TEST_CASE("It says where its beaten units fall back to", "[opponent][table]") {
  std::string said;
  for (std::uint32_t seed = 1; seed < 12 && said.empty(); ++seed) {
    const auto battle = solo("napoleonic-intro", seed);
    Generator generator(seed);
    for (int taps = 0; taps < 300 && !battle->scene().over && said.empty(); ++taps) {
      let_computer_play(*battle);
      const Scene scene = battle->scene();
      if (scene.prompt.seat == 0 && scene.prompt.question.contains("Is there room?")) said = scene.intention;
      if (!scene.over) tap_at_random(*battle, scene, generator);
    }
  }
  CHECK_THAT(said, ContainsSubstring("Fall back to "));
}

TEST_CASE("It never opens a battle with a Counter-Attack, which has nothing to copy", "[opponent][table]") {
  const auto battle = solo("ecw-intro", GENERATE(range(1U, 30U)));
  let_computer_play(*battle);
  for (const Report& report : battle->log()) CHECK_THAT(report.text, !ContainsSubstring("play Counter-Attack"));
}

TEST_CASE("Obeyed to the letter on a hidden map, it beats random play", "[opponent][table]") {
  const TableRecord record = table_record(GENERATE("peninsular-ridge", "hits-intro"), Player::Random, 4, 1);
  CHECK(record.won >= 3);
  CHECK(record.refused < record.orders / 2);
  CHECK(record.most_asked <= kMostEnquiries);
}

// For tools/benchmark. ADJUTANT_TABLE is "SCENARIO RIVAL GAMES SEED".
TEST_CASE("The record of the computer at a table", "[.table-record]") {
  const char* asked = std::getenv("ADJUTANT_TABLE");
  const std::vector<std::string> words = split(asked == nullptr ? "hits-intro random 20 1" : asked, ' ');
  const TableRecord record =
      table_record(words.at(0), player_named(words.at(1)), std::stoi(words.at(2)), std::stoi(words.at(3)));
  std::cout << fmt::format(R"({{"won": {}, "orders": {}, "refused": {}}})", record.won, record.orders, record.refused)
            << '\n';
  CHECK(record.most_asked <= kMostEnquiries);
}

}  // namespace
}  // namespace adjutant::test
