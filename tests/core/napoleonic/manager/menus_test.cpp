// Corrections as the players make them: by taps.

#include "core/base/error.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr int k29th = 1;
constexpr int k24e = 8;
constexpr int k96e = 9;

void taps(Battle& battle, std::initializer_list<std::string_view> labels) {
  for (const std::string_view label : labels) tap(battle, label);
}

void correct(Battle& battle, std::initializer_list<std::string_view> labels) {
  battle.begin_correction();
  taps(battle, labels);
}

std::unique_ptr<Battle> after_a_volley(Options options) {
  options.mode = Mode::Table;
  options.real_cards = true;
  auto battle = start("napoleonic-intro", options);
  taps(*battle, {"Attack Centre", "29th Foot", "24e Ligne", "Fire with 5 dice"});
  return battle;
}

Report first_roll(const std::vector<Report>& reports) {
  const auto found = std::ranges::find_if(reports, [](const Report& report) { return !report.dice.empty(); });
  REQUIRE(found != reports.end());
  return *found;
}

int showing(const Report& roll, std::string_view face) {
  return static_cast<int>(std::ranges::count(roll.dice, face, &SceneDie::face));
}

TEST_CASE("Any fact takes three taps, is logged, survives a save and can be undone", "[corrections]") {
  const auto [subject, value, line] = GENERATE(table<const char*, const char*, const char*>({
      {"29th Foot", "2", "Correction: the strength of 29th Foot is 2, not 4."},
      {"29th Foot", "In square", "Correction: 29th Foot. Formation: in square."},
      {"29th Foot", "The windmill at E4", "Correction: 29th Foot. Position: the windmill at E4."},
      {"General Hill", "He falls", "Correction: General Hill. He falls, with no combat."},
      {"Score: French", "3", "Correction: French have 3 banners, not 0."},
      {"Cards: French", "5", "Correction: French hold 5 Command cards, not 4."},
      {"Catch up", "Turn 4: French", "Correction: play went on without the app, to turn 4: French."},
  }));
  const auto battle = start("napoleonic-intro");
  const std::string before = words_of(battle->scene());
  correct(*battle, {subject, value});
  const auto reloaded = read_save_file(write_save_file(*battle, "x")).battle;
  CHECK_THAT(words_of(reloaded->log()), ContainsSubstring(line));
  reloaded->undo();
  CHECK(words_of(reloaded->scene()) == before);
}

TEST_CASE("Stepping down changes the mode, until it is undone", "[corrections]") {
  const auto battle = start("napoleonic-intro");
  correct(*battle, {"Go on at a table"});
  CHECK(read_save_file(write_save_file(*battle, "x")).battle->info().options.mode == Mode::Table);
  CHECK(battle->scene().pieces[k29th].cell == kNone);
  battle->undo();
  CHECK(battle->info().options.mode == Mode::Map);
}

TEST_CASE("The weather is corrected in two taps, if it is kept", "[corrections]") {
  const auto battle = start("napoleonic-intro", {.switches = {{"weather", "on"}}});
  correct(*battle, {"Fog"});
  CHECK(battle->scene().conditions == "Fog");
}

TEST_CASE("A card is corrected from its picture, and a hidden hand stays hidden", "[corrections]") {
  const auto battle = start("napoleonic-intro", {.secret_hands = true});
  battle->lift_cover();
  const SceneCard wrong = battle->scene().seats[0].hand.at(0);
  battle->begin_correction(wrong.correction);
  tap(*battle, "Short Supply");
  CHECK(std::ranges::contains(battle->scene().seats[0].hand, "Short Supply", &SceneCard::name));
  CHECK_THAT(words_of(battle->scene().news), ContainsSubstring("British change one card for another."));

  correct(*battle, {"Cards: French"});
  CHECK_FALSE(std::ranges::contains(battle->scene().prompt.choices, Choice::Kind::Card, &Choice::kind));
  for (int card = 0; card < command_hex::kMaxCardKinds; ++card)
    CHECK_THROWS_AS(battle->begin_correction(Correction{.fact = "held-card", .seat = 1, .which = card}), InputError);
}

TEST_CASE("A roll of the wrong number of real dice is accepted within two taps", "[corrections]") {
  const auto battle = after_a_volley({.real_dice = {true, false}});
  correct(*battle, {"7 dice"});
  CHECK(battle->scene().prompt.question == "British: roll 7 dice for 29th Foot. How many hits?");
  CHECK_THAT(battle->scene().prompt.working, ContainsSubstring("+2 by correction"));
}

TEST_CASE("With the wrong target put right, the same faces are counted for the new one", "[corrections]") {
  const auto battle = after_a_volley({.seed = GENERATE(1U, 2U, 3U)});
  const Report first = first_roll(battle->scene().news);
  correct(*battle, {"Wrong target", "5e Chasseurs"});
  const Scene scene = battle->scene();
  const Report second = first_roll(scene.news);
  CHECK(std::ranges::equal(first.dice, second.dice, {}, &SceneDie::face, &SceneDie::face));
  CHECK(scene.pieces[k24e].strength == 4);
  CHECK(scene.pieces[11].strength == std::max(0, 3 - showing(first, "cavalry")));
}

TEST_CASE("With the wrong attacker put right, he rolls his own number of dice", "[corrections]") {
  const auto battle = after_a_volley({.seed = 2});
  correct(*battle, {"Wrong attacker", "95th Rifles"});
  if (battle->scene().prompt.question.ends_with("stands?")) tap(*battle, "Fire with");
  const auto right = start("napoleonic-intro", {.mode = Mode::Table, .seed = 2, .real_cards = true});
  taps(*right, {"Attack Centre", "95th Rifles", "24e Ligne", "Fire with"});
  const Report first = first_roll(right->scene().news);
  CHECK(std::ranges::equal(first.dice, first_roll(battle->scene().news).dice, {}, &SceneDie::face, &SceneDie::face));
  CHECK_FALSE(battle->scene().pieces[k29th].ordered);
  const auto history = battle->history();
  REQUIRE(history);
  CHECK(history->deeds.at(0).unit == 0);
  CHECK(history->luck[0].at(0).got == showing(first, "infantry"));
}

TEST_CASE("Real dice keep their totals when the target was wrong", "[corrections]") {
  const auto battle = after_a_volley({.real_dice = {true, true}});
  taps(*battle, {"2", "0", "No"});
  correct(*battle, {"Wrong target", "96e Ligne"});
  CHECK(battle->scene().prompt.question == "French: is a leader with 96e Ligne?");
  tap(*battle, "No");
  CHECK(battle->scene().pieces[k24e].strength == 4);
  CHECK(battle->scene().pieces[k96e].strength == 2);
  CHECK_THAT(battle->scene().prompt.question, ContainsSubstring("who attacks next?"));
}

TEST_CASE("A player whose card is taken by a correction is told, and nobody else is", "[corrections]") {
  // With one copy of each card, whatever he holds can come from nowhere else.
  std::string rules = "kind = 'house-rules'\ngame = 'napoleonic'\n[rules.cards]\n";
  const Node usual = start("napoleonic-intro")->rules();
  for (const Node& card : usual["cards"].children) rules += fmt::format("{} = {{ copies = 1 }}\n", card.key);
  const Options options{.mode = Mode::Table, .seed = 1, .secret_hands = true, .house_rules = rules};
  Options open = options;
  open.secret_hands = false;
  const std::string wanted = start("napoleonic-intro", open)->scene().seats[1].hand.at(0).name;

  const auto battle = start("napoleonic-intro", options);
  battle->lift_cover();
  const SceneCard given = battle->scene().seats[0].hand.at(0);
  battle->begin_correction(given.correction);
  tap(*battle, wanted);
  const std::string line =
      fmt::format("French held the card that was wanted, {}, and have {} in its place", wanted, given.name);
  CHECK(battle->scene().prompt.confidence.empty());
  CHECK_FALSE((words_of(battle->log()) + words_of(battle->scene())).contains("French held"));

  battle->take_seats({1});
  CHECK_THAT(words_of(battle->log()), ContainsSubstring(line));
  CHECK_THAT(battle->scene().prompt.confidence, ContainsSubstring(line));
  CHECK_FALSE(words_of(battle->scene().news).contains("French held"));
}

TEST_CASE("An undo promises nothing of dice or cards that are real", "[corrections]") {
  const auto battle = after_a_volley({.real_dice = {true, true}});
  taps(*battle, {"0", "0"});
  CHECK(battle->scene().undo.value().agreement.ends_with("The log will say so."));
  CHECK_THAT(after_a_volley({})->scene().undo.value().agreement, ContainsSubstring("the app's dice will fall"));
}

}  // namespace
}  // namespace adjutant::test
