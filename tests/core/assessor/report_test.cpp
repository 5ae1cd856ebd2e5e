// The players' own words and pictures in a report.

#include "core/features/assessor/pages/pages.hpp"
#include "core/features/assessor/story.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::vector<std::string> told(const Notebook& notebook) {
  const std::vector<assessor::Phase> narrative{
      {.title = "Opening", .span = "Turns 1 to 2", .paragraphs = {"They met."}, .last_turn = 2},
      {.title = "Close", .span = "Turn 3", .paragraphs = {"They fled."}, .last_turn = 3}};
  return collected(assessor::story_of(narrative, notebook), &assessor::StoryPart::text);
}

TEST_CASE("Remarks follow the phase of their turn, and a rewrite takes its paragraph's place") {
  const Notebook notebook{.notes = {{9, "Afterwards"}, {2, "Tea"}}, .rewrites = {{3, "They fled.", "They retired."}}};
  CHECK(told(notebook) == std::vector<std::string>{"Opening", "Turns 1 to 2", "They met.", "Tea", "Close", "Turn 3",
                                                   "They retired.", "Afterwards"});
}

TEST_CASE("A rewrite is still told when further play has changed its paragraph") {
  CHECK(told({.rewrites = {{2, "They drew near.", "My own words."}}}).at(3) == "My own words.");
}

TEST_CASE("What a player types stays text in every form of the report") {
  const auto battle = start("napoleonic-intro", {.seed = 4, .players = {Player::Greedy, Player::Greedy}});
  let_computer_play(*battle);
  const std::string name = "<b>*Mill*</b>";
  const Notebook notebook{.notes = {{1, "<img src=x> [url=x]a[/url] [a](http://b) _c_\n# One\n1. Two"},
                                    {2, "\"><i>", "0123456789abcdef", 4, 3}}};

  const std::string page =
      assessor::report_page(*battle, name, notebook, {.photograph = [](const std::string&) { return "AAAA"; }});
  CHECK_THAT(page, ContainsSubstring("&lt;img src=x&gt;") && ContainsSubstring("data:image/jpeg;base64,AAAA"));
  CHECK_THAT(page, !ContainsSubstring("<img src=x") && !ContainsSubstring("\"><i>") && !ContainsSubstring(name));

  const std::string markdown = assessor::report_post(*battle, name, notebook, assessor::Markup::Markdown);
  CHECK(markdown.starts_with(R"(# \<b\>\*Mill\*\</b\>)"));
  CHECK_THAT(markdown, ContainsSubstring(R"(> \<img src=x\> \[url=x\]a\[/url\] \[a\](http\://b) \_c\_)"));
  CHECK_THAT(markdown,
             ContainsSubstring("> \\# One") && ContainsSubstring("> 1\\. Two") && ContainsSubstring("| --- |"));

  const std::string bbcode = assessor::report_post(*battle, name, notebook, assessor::Markup::BbCode);
  CHECK_THAT(bbcode, ContainsSubstring("[quote]<img src=x> [\u200Burl=x]a[\u200B/url]") && !ContainsSubstring("[url"));
  CHECK_THAT(bbcode, ContainsSubstring("(Photograph) Turn 2") && ContainsSubstring("[table]"));
}

}  // namespace
}  // namespace adjutant::test
