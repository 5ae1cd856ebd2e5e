// The assessor on battles that were really played.

#include "core/base/error.hpp"
#include "core/engine/simulation.hpp"
#include "core/features/assessor/pages/pages.hpp"
#include "core/features/assessor/phrases.hpp"
#include "tests/core/assessor/ford.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

std::unique_ptr<Battle> played(std::string_view scenario, const Options& options, int most_turns) {
  return simulate_battles(scenario, options, {.max_turns = most_turns, .keep_last = true}).last;
}

int count_in(const std::string& text, std::string_view part) {
  return static_cast<int>((text.size() - replaced(text, part, "").size()) / part.size());
}

void check_story(const assessor::Record& record, const assessor::Assessment& assessment) {
  std::string story;
  for (const assessor::Phase& phase : assessment.narrative) story += joined(phase.paragraphs, "\n") + "\n";
  for (const assessor::TurningPoint& point : assessment.turning_points) story += point.text + "\n";
  INFO(story);
  for (const char* fault :
       {"{", "}", "  ", " ,", " .", "..", ",.", "the the", "The the", "one blocks", "one men", "lost no "})
    CHECK_THAT(story, !says(fault));
  for (const Deed& deed : record.history.deeds) {
    if (deed.kind == Deed::Kind::Destroyed && deed.unit != kNone)
      CHECK_THAT(lower_case(story), says(lower_case(record.history.muster[deed.unit].name)));
  }
}

void check_battle(const std::string& id, Mode mode, std::uint32_t seed, int most_turns) {
  CAPTURE(id, mode, seed);
  const auto battle = played(built_in_scenario(id), {.mode = mode, .seed = seed}, most_turns);
  const assessor::Record record = assessor::record_of(*battle);
  const assessor::Assessment assessment = assessor::assess(record);
  if (record.scene.over) CHECK(assessment.verdict.side == record.scene.winner);
  check_story(record, assessment);

  const std::string report = assessor::report_page(*battle, "A battle");
  const int maps = mode == Mode::Map && !assessment.turning_points.empty() ? 3 : 0;
  CHECK(count_in(report, "<svg") >= 1 + maps);
  CHECK_THAT(report, says(assessment.verdict.headline) && !says("<script") && !says("http") && !says("href"));

  for (const assessor::Army& army : assessment.armies) {
    CHECK(army.total.survivors == army.total.started - army.total.lost + army.total.stragglers);
    if (army.total.survivors == 0) return;
  }
  const assessor::Record next = assessor::record_of(*battle->with_survivors(assessment.survivors, 1));
  // What a rule raised is not carried on.
  if (built_in_scenario(id).contains("mother_russia") || built_in_scenario(id).contains("garrisons = true")) return;
  for (int side = 0; side < kSides; ++side) CHECK(next.started(side) == assessment.armies[side].total.survivors);
}

TEST_CASE("each wargame is assessed and reported, and its survivors fight on", "[assessor][battles]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro");
  check_battle(id, GENERATE(Mode::Map, Mode::Table), 1, 40);
}

TEST_CASE("every scenario is assessed at its end", "[assessor][.full]") {
  for (const ScenarioInfo& scenario : built_in_scenarios()) {
    for (std::uint32_t seed = 1; seed <= 4 && scenario.game != "sebastopol"; ++seed)
      check_battle(scenario.id, seed % 2 == 0 || !scenario.ways.map ? Mode::Table : Mode::Map, seed, 1000);
  }
}

TEST_CASE("the dominoes have nothing to assess", "[assessor][battles]") {
  CHECK_THROWS_AS(assessor::record_of(*start("sebastopol")), InputError);
}

TEST_CASE("users' text stays text on both pages", "[assessor][battles]") {
  std::string scenario(built_in_scenario("skirmish-intro"));
  for (const char* name : {"Redcoats", "Wolves", "Beaver Creek", "the Captain", "The only road"})
    scenario = replaced(scenario, name, fmt::format("<script>{} %s & {{victim}} '", name));
  const auto battle = played(scenario, {.seed = 2}, 20);
  const std::string title = "</title><img src=x> \"A\"";
  for (const std::string& page : {assessor::report_page(*battle, title), assessor::position_page(*battle, title)}) {
    CHECK_THAT(page, !says("<script") && !says("<img") && !says(" & "));
    CHECK_THAT(page, says("<h1>&lt;/title&gt;&lt;img src=x&gt; &quot;A&quot;</h1>"));
    for (const char* name : {"Redcoats", "Wolves", "Beaver Creek"})
      CHECK_THAT(page, says(fmt::format("&lt;script&gt;{} %s &amp; {{victim}} &#39;", name)));
  }
}

TEST_CASE("the position lists every piece, and no card in a hand", "[assessor][battles]") {
  const auto battle = start("napoleonic-intro", {.seed = 1, .secret_hands = true});
  battle->lift_cover();
  battle->set_strength(1, 2);
  battle->lift_cover();
  const Scene scene = battle->scene();
  const std::string page = assessor::position_page(*battle, "Lunch");
  CHECK_THAT(page,
             says("Turn 1 · " + scene.seats[scene.active_seat].name + " to play") && says("Score: 0 of 3 banners."));
  CHECK_THAT(page, says("29th Foot</td><td>British line infantry</td><td>2 of 4</td><td>" +
                        battle->info().map->cells[scene.pieces[1].cell].name));
  for (const ScenePiece& piece : scene.pieces) CHECK_THAT(page, says(piece.name + "</td>"));
  REQUIRE_FALSE(scene.seats[scene.active_seat].hand.empty());
  for (const SceneCard& card : scene.seats[scene.active_seat].hand) CHECK_THAT(page, !says(card.name));
}

}  // namespace
}  // namespace adjutant::test
