#include "core/features/teaching/handbook.hpp"

#include "core/files/toml_archive.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::vector<std::string> titles(const teaching::Handbook& handbook, const std::vector<int>& places) {
  return collected(places, [&](int place) { return handbook.topics()[place].title; });
}

TEST_CASE("Every game's handbook has words under every title, and each title can be searched for", "[teaching]") {
  for (const auto& game : games()) {
    CAPTURE(game->manifest().id);
    const teaching::Handbook handbook(*start(game->manifest().intro));
    CHECK(handbook.chapters().size() >= 2);
    bool has_diagram = false;
    for (const teaching::Topic& topic : handbook.topics()) {
      CAPTURE(topic.title);
      CHECK_FALSE(topic.title.empty());
      CHECK_FALSE(
          (topic.plain.empty() && topic.rule.empty() && topic.grid.empty() && topic.steps.empty() && !topic.card));
      has_diagram = has_diagram || !topic.sketches.empty() || !topic.tiles.empty();
    }
    CHECK(has_diagram);
    CHECK(std::ranges::contains(handbook.search(handbook.topics().front().title), 0));
  }
}

TEST_CASE("A search ignores capitals and plurals, and puts titles first", "[teaching]") {
  const teaching::Handbook handbook(*start("napoleonic-intro"));
  CHECK_THAT(lower_case(titles(handbook, handbook.search("square")).at(0)), ContainsSubstring("square"));
  CHECK(handbook.search("  SQUARES ") == handbook.search("square"));
  CHECK(handbook.search("zeppelin").empty());
  CHECK(handbook.search(" ").empty());
}

TEST_CASE("A line of working leads to the rules of the terms in it", "[teaching]") {
  const teaching::Handbook handbook(*start("napoleonic-intro"));
  const std::string found = lower_case(joined(titles(handbook, handbook.topics_in("3 dice: 4 blocks, −1 into woods"))));
  CHECK_THAT(found, ContainsSubstring("woods"));
  CHECK(handbook.topics_in("Goodwoodshire").empty());
}

TEST_CASE("The handbook tells the rules in force", "[teaching]") {
  const auto battle = start("napoleonic-intro");
  const auto on_squares = [&] {
    const teaching::Handbook handbook(*battle);
    return joined(collected(handbook.search("square"), [&](int place) { return handbook.topics()[place].rule; }));
  };
  CHECK_THAT(on_squares(), !ContainsSubstring("7 cards"));
  battle->revise(parse_toml("[switches]\ncards_for_square = 7"), "Harder squares.");
  CHECK_THAT(on_squares(), ContainsSubstring("7 cards"));
}

TEST_CASE("Phrases are found as whole words, the longest first", "[teaching]") {
  const PhraseFinder finder({"Foot", "29th Foot", "9th Foot", "Guns", "Guns"});
  const auto found = finder.in("29th Foot, Footmen, Foot and Guns");
  CHECK(collected(found, &PhraseFinder::Found::at) == std::vector<std::size_t>{0, 20, 29});
  CHECK(collected(found, &PhraseFinder::Found::phrase) == std::vector<int>{1, 0, kNone});
  CHECK(PhraseFinder().in("Foot").empty());
}

}  // namespace
}  // namespace adjutant::test
