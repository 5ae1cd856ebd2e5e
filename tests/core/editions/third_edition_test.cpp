// An edition of the card-and-hex game that has no code: only the files in assets/, beside this one.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/base/error.hpp"
#include "core/files/json_archive.hpp"
#include "core/files/toml_archive.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

const std::vector<Asset>& all_assets() {
  static std::map<std::string, std::string> files;
  static const std::vector<Asset> all = [] {
    std::vector<Asset> found(assets().begin(), assets().end());
    for (const char* path : {"games/rifle-and-rail.toml", "rules/rifle-and-rail.toml", "scenarios/millers-cut.toml",
                             "scenarios/gatling-ridge.toml"}) {
      std::stringstream text;
      text << std::ifstream(std::filesystem::path(ADJUTANT_SOURCE_DIR) / "tests/core/editions/assets" / path).rdbuf();
      found.push_back({path, files[path] = text.str()});
    }
    return found;
  }();
  return all;
}

const GameModule& edition() {
  static const Games all = games_in(all_assets());
  return **std::ranges::find(all, "rifle-and-rail", [](const auto& game) { return game->manifest().id; });
}

void with_scenario(const std::string& more, const std::function<void(Archive&)>& use,
                   const std::string& id = "millers-cut") {
  read_toml(std::string(asset_text(all_assets(), "scenarios/" + id)) + more, [&](Archive& file) {
    read_heading(file);
    use(file);
  });
}

std::unique_ptr<Battle> millers_cut(const Options& options, const std::string& more = {}) {
  std::unique_ptr<Battle> battle;
  with_scenario(more, [&](Archive& file) { battle = edition().start(file, options); });
  return battle;
}

Fight odds(const std::string& attacker, const std::string& target, Fight::Answers keys,
           const std::string& preset = {}) {
  keys.insert({{"attacker", attacker}, {"target", target}});
  return edition().fight({.answers = std::move(keys), .typed = RuleChoices{.preset = preset}});
}

template <class Figure = std::vector<double>>
Figure figure(const Fight& fight, const std::string& name) {
  return std::get<Figure>(std::map(fight.figures.begin(), fight.figures.end()).at(name));
}

auto near(const std::vector<double>& chances) { return Catch::Matchers::Approx(chances); }

TEST_CASE("An edition's dice fall with range", "[editions]") {
  const auto by_range = [](const std::string& type, int moved) {
    std::vector<int> dice;
    for (int range = 1; range <= 6; ++range)
      dice.push_back(figure<int>(
          odds(type, "riflemen", {{"range", fmt::to_string(range)}, {"moved", fmt::to_string(moved)}}), "dice"));
    return dice;
  };
  CHECK(by_range("riflemen", 0) == std::vector{4, 3, 2, 1, 0, 0});
  CHECK(by_range("riflemen", 1) == std::vector{3, 2, 1, 0, 0, 0});
  CHECK(by_range("troopers", 0) == std::vector{3, 1, 0, 0, 0, 0});
  CHECK(by_range("battery", 0) == std::vector{5, 4, 3, 2, 1, 0});
  CHECK(figure<int>(odds("battery", "riflemen", {{"range", "2"}, {"in", "woods"}}), "dice") == 3);
}

TEST_CASE("An edition's hits follow its die", "[editions]") {
  // Of ten sides, four hit foot, two horse and one guns; and in a melee one more.
  const Fight volley = odds("riflemen", "riflemen", {{"range", "3"}});
  CHECK_THAT(figure(volley, "hits"), near({0.36, 0.48, 0.16}));
  CHECK(volley.working.back() == "Each die hits on kepi or canister: 4 faces of 10");
  CHECK_THAT(figure(odds("riflemen", "troopers", {{"range", "3"}}), "hits"), near({0.64, 0.32, 0.04}));
  CHECK_THAT(figure(odds("riflemen", "battery", {{"range", "4"}}), "hits"), near({0.9, 0.1}));
  CHECK_THAT(figure(odds("troopers", "riflemen", {}), "hits"), near({0.125, 0.375, 0.375, 0.125}));
  // Three dice, at a battery that has only two blocks to lose.
  CHECK_THAT(figure(odds("battery", "battery", {{"range", "3"}}), "losses"), near({0.729, 0.243, 0.028}));
}

TEST_CASE("The app rolls an edition's die", "[editions]") {
  std::map<std::string, int> shown;
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    const Fight fight = edition().fight({.answers = {{"attacker", "battery"}, {"target", "riflemen"}, {"range", "2"}},
                                         .typed = RuleChoices{},
                                         .seed = seed});
    for (const Report& report : fight.result) {
      for (const SceneDie& die : report.dice) ++shown[die.face + (die.counts ? " counts" : "")];
    }
  }
  // Of 800 dice. Canister is drawn as a gun, and smoke as a flag.
  const std::map<std::string, int> expected{
      {"infantry counts", 240}, {"cavalry", 160}, {"artillery", 80}, {"artillery counts", 80},
      {"flag counts", 80},      {"flag", 80},     {"sabres", 80}};
  CHECK(shown.size() == expected.size());
  for (const auto& [face, count] : expected) CHECK(shown[face] == Catch::Approx(count).epsilon(0.35));
}

TEST_CASE("An edition's sheet and prompts use its own names", "[editions]") {
  std::string words;
  for (const ReferenceSection& section : millers_cut({})->reference().sections) {
    for (const auto& line : section.lines) words += line.text + "\n";
  }
  CHECK(words.contains("Of its 10 sides: 3 kepi (hits foot), 2 horseshoe (hits horse), 1 wheel (hits guns)"));
  CHECK(words.contains("foot −1, horse −2, guns −1"));
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    const auto battle =
        millers_cut({.mode = seed % 2 == 0 ? Mode::Map : Mode::Table, .seed = seed, .real_dice = {true, true}});
    Generator generator(seed);
    for (Scene scene = battle->scene(); !scene.over; scene = battle->scene()) {
      words += joined({scene.prompt.question, scene.prompt.help}, " ") + "\n";
      tap_at_random(*battle, scene, generator);
    }
    for (const Report& report : battle->log()) words += report.text + report.working + "\n";
  }
  CHECK(words.contains("Count each die that shows kepi, bayonets or canister."));
  CHECK(words.contains("and how many show bugle?"));
  for (const char* stranger : {"sabre", "infantry", "cavalry", "artillery"}) {
    const std::size_t at = lower_case(words).find(stranger);
    CHECK((at == std::string::npos ? "" : words.substr(words.rfind('\n', at) + 1, 200)).empty());
  }
}

TEST_CASE("Random players and a colonel finish an edition's battles", "[editions]") {
  SimulationResult result;
  with_scenario("", [&](Archive& file) { result = edition().simulate(file, {}, {.games = 30}); });
  CHECK(result.finished == 30);
  with_scenario("", [&](Archive& file) {
    result = edition().simulate(file, {}, {.games = 10, .players = {"colonel", "random"}});
  });
  CHECK(result.finished == 10);
  CHECK(result.wins[0] >= 9);
}

TEST_CASE("An edition's battle is written and read", "[editions]") {
  const auto battle = millers_cut({.seed = 3});
  Generator generator(3);
  answer_at_random(*battle, 400, generator);
  std::unique_ptr<BattleLoader> loader;
  read_json(write_json([&](Archive& archive) { battle->write_setting(archive); }), [&](Archive& archive) {
    std::string game;
    archive.text("game", game);
    loader = edition().loader(archive);
  });
  const std::string parts = write_json([&](Archive& archive) {
    auto chapters = static_cast<std::size_t>(battle->chapter_count());
    archive.open_list("chapters", chapters, chapters);
    for (int chapter = 0; chapter < battle->chapter_count(); ++chapter) battle->write_chapter(archive, chapter);
    archive.leave();
    battle->write_present(archive);
  });
  CHECK(parts.contains("canister"));
  std::unique_ptr<Battle> copy;
  read_json(parts, [&](Archive& archive) {
    std::size_t chapters = 0;
    archive.open_list("chapters", chapters, battle->chapter_count());
    for (std::size_t chapter = 0; chapter < chapters; ++chapter) loader->read_chapter(archive);
    archive.leave();
    copy = loader->read_present(archive);
  });
  CHECK(words_of(copy->scene()) == words_of(battle->scene()));
  CHECK(words_of(copy->log()) == words_of(battle->log()));
}

TEST_CASE("A fourth arm is hit by its own face alone", "[editions]") {
  // Of twelve sides, two hit machine guns, one guns and four foot.
  const Fight volley = odds("riflemen", "gatling", {{"range", "3"}}, "late-war");
  CHECK_THAT(figure(volley, "hits"), near({25. / 36, 10. / 36, 1. / 36}));
  CHECK(volley.working.back() == "Each die hits on belt: 2 faces of 12");
  CHECK_THAT(figure(odds("riflemen", "battery", {{"range", "4"}}, "late-war"), "hits"), near({11. / 12, 1. / 12}));
  CHECK_THAT(figure(odds("gatling", "riflemen", {{"range", "3"}}, "late-war"), "hits"), near({4. / 9, 4. / 9, 1. / 9}));
}

TEST_CASE("A fourth arm takes its own figure from a modifier, or else that of its model", "[editions]") {
  CHECK(odds("gatling", "riflemen", {}, "late-war").working[0] == "3 dice: 4 for guns in melee, −1 for jams");
  CHECK(odds("gatling", "riflemen", {{"range", "2"}, {"in", "woods"}}, "late-war").working[0] ==
        "2 dice: 4 for guns at range 2, −2 into woods");
}

TEST_CASE("A fourth arm is ordered by its face, and fights by its traits", "[editions]") {
  using namespace command_hex;
  using rule_tests::NameSet;
  constexpr Symbol kBelt{3};
  Setting setting;
  with_scenario(
      "", [&](Archive& file) { setting = read_setting<Setting>(edition().manifest(), file, {.mode = Mode::Map}); },
      "gatling-ridge");
  rule_tests::Bench bench({.blue_cards = {"bugle-call", "rally"}}, setting);
  SECTION("Orders") {
    bench.play("bugle-call");
    bench.roll({kBelt});
    CHECK(bench.offered_pieces(Verb::Order) == NameSet{"Near Gatling", "Far Gatling"});
  }
  SECTION("A flag still orders any piece") {
    bench.play("bugle-call");
    bench.roll({Symbol::Flag});
    CHECK(bench.offered_pieces(Verb::Order).size() == 4);
  }
  SECTION("Rally") {
    for (const char* name : {"Far Gatling", "Battery"}) bench.state.pieces[bench.id(name)].blocks = 1;
    bench.play("rally");
    bench.roll({kBelt, kBelt});
    CHECK(bench.blocks("Far Gatling") == 2);
    CHECK(bench.blocks("Battery") == 1);
  }
  SECTION("It joins a melee, and retires from one as guns cannot") {
    bench.play("bugle-call");
    bench.roll({rule_tests::Infantry, kBelt});
    bench.order({"Rifles", "Near Gatling"});
    rule_tests::Bench at_guns = bench;
    at_guns.declare("Rifles", "Enemy Battery");
    CHECK_FALSE(at_guns.offers(Verb::Retire));
    bench.declare("Rifles", "Enemy Gatling", {"Near Gatling"});
    bench.say(Verb::Retire);
    CHECK(bench.dice() == 4 + 4);
    bench.roll({kBelt, Symbol::Sabres, rule_tests::Artillery});
    CHECK(bench.blocks("Enemy Gatling") == 1);
  }
}

TEST_CASE("Battles with a fourth arm are finished, by real dice and by a colonel", "[editions]") {
  std::string questions;
  const auto play = [&](Archive& file, std::uint32_t seed) {
    const auto battle = edition().start(
        file, {.mode = seed % 2 == 0 ? Mode::Map : Mode::Table, .seed = seed, .real_dice = {true, true}});
    Generator generator(seed);
    for (Scene scene = battle->scene(); !scene.over; scene = battle->scene()) {
      questions += scene.prompt.question + "\n";
      tap_at_random(*battle, scene, generator);
    }
  };
  for (std::uint32_t seed = 1; seed <= 12; ++seed)
    with_scenario("", [&](Archive& file) { play(file, seed); }, "gatling-ridge");
  CHECK(questions.contains("and how many show belt?"));
  CHECK(questions.contains("and how many show bugle?"));
  CHECK_FALSE(questions.contains(", and how many"));
  SimulationResult result;
  with_scenario(
      "", [&](Archive& file) { result = edition().simulate(file, {}, {.games = 4, .players = {"colonel", "random"}}); },
      "gatling-ridge");
  CHECK(result.finished == 4);
}

TEST_CASE("Dice count in full when there are more modifiers than rows of working", "[editions]") {
  std::string rules = "kind = 'house-rules'\ngame = 'rifle-and-rail'\nname = 'Many'\n[rules.modifiers]\n";
  for (int row = 0; row < 20; ++row) rules += fmt::format("m{} = {{ says = 'for luck', dice = [1] }}\n", row);
  const Fight fight = edition().fight({.answers = {{"attacker", "riflemen"}, {"target", "riflemen"}, {"range", "4"}},
                                       .typed = RuleChoices{.house_rules = rules}});
  // The unit's own row and 14 others leave one for the last 6.
  CHECK(figure<int>(fight, "dice") == 1 + 20);
  CHECK(fight.working[0].ends_with("+1 for luck, +6 by rule"));
}

TEST_CASE("A fault in the rules is refused with its place", "[editions]") {
  const auto [rules, place] = GENERATE(table<std::string, std::string>({
      {"faces.flag.sides = 0", "rules.faces"},
      {"faces.shell.sides = 1", "rules.faces.shell.name"},
      {R"(arms.camels.name = "camels")", "rules.faces"},
      {R"(arms.flag.name = "colours")", "rules.arms.flag.name"},
      {R"(arms.cavalry.dice_as = "artillery")", "rules.arms.cavalry.dice_as"},
      {"arms = { a = {}, b = {}, c = {} }", "rules.arms.c"},
      {R"(faces.smoke.counts_as = "camels")", "rules.faces.smoke.counts_as"},
      {R"(units.troopers.arm = "camels")", "rules.units.troopers.arm"},
      {"modifiers.into-woods.dice = [1, 1, 1, 1]", "rules.modifiers.into-woods.dice"},
      {"units.troopers.move = 1", "rules.units.troopers.move_and_battle"},
      {R"(modifiers.into-woods.in = ["swamp"])", "rules.modifiers.into-woods.in"},
      {R"(cards.bugle-call.moves = [{ troops = ["camels"] }])", "rules.cards.bugle-call.moves.0.troops"},
  }));
  try {
    millers_cut({}, "[rules]\n" + rules);
    FAIL("it was accepted");
  } catch (const InputError& error) {
    CHECK(joined(error.place.path, ".") == place);
  }
}

}  // namespace

}  // namespace adjutant::test
