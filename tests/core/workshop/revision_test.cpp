// Rules that change in mid-battle, and rolls that are made up there.

#include "core/base/error.hpp"
#include "core/features/print/pages.hpp"
#include "core/features/workshop/invention.hpp"
#include "core/features/workshop/items.hpp"
#include "core/files/toml_archive.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::unique_ptr<Battle> reloaded(const Battle& battle) {
  return read_save_file(write_save_file(battle, "A test")).battle;
}

const workshop::Invention kRiver{.name = "Crossing", .each = true, .says = "crocodiles"};

TEST_CASE("A changed rule holds from then on, through a save, and the past stands", "[workshop]") {
  auto battle = start("napoleonic-intro", {.seed = 3});
  Generator generator(1);
  answer_at_random(*battle, 60, generator);
  const Node before = battle->rules();
  const std::string past = words_of(battle->log());
  battle->revise(parse_toml("units.'french/line'.move = 3"), "Quick march.");
  CHECK_THAT(words_of(battle->log()), Catch::Matchers::StartsWith(past) && ContainsSubstring("Quick march."));

  const auto undone = reloaded(*battle);
  undone->undo();
  CHECK(undone->rules() == before);

  answer_at_random(*battle, 60, generator);
  const auto copy = reloaded(*battle);
  CHECK(copy->rules()["units"]["french/line"]["move"].number == 3);
  CHECK(words_of(copy->log()) == words_of(battle->log()));
  CHECK(words_of(copy->scene()) == words_of(battle->scene()));
}

TEST_CASE("A change that makes no sense is refused, and nothing changes", "[workshop]") {
  const auto battle = start("napoleonic-intro");
  const std::string before = write_save_file(*battle, "A test");
  CHECK_THROWS_AS(battle->revise(parse_toml("units.'french/line'.mvoe = 3"), ""), InputError);
  CHECK_THROWS_AS(battle->revise(parse_toml("units.'french/line'.blocks = 2"), ""), InputError);
  CHECK(write_save_file(*battle, "A test") == before);
}

TEST_CASE("An invented roll is kept, printed and logged in every wargame, and play goes on", "[workshop]") {
  for (const char* id : {"napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro"}) {
    INFO(id);
    auto battle = start(id, {.seed = 5});
    Generator generator(2);
    answer_at_random(*battle, 8, generator);
    battle->revise(workshop::roll_changes(battle->rules(), kRiver), "A new roll.");
    battle = reloaded(*battle);
    CHECK_THAT(print::sheets_for(*battle).front().make(*battle), ContainsSubstring("crocodiles"));
    if (!battle->info().rolls.empty()) {
      battle->make_roll(0, kMaxRollDice);
      CHECK_THAT(words_of(reloaded(*battle)->log()), ContainsSubstring("Crossing"));
    }
    answer_at_random(*battle, 80, generator);
    CHECK(words_of(reloaded(*battle)->log()) == words_of(battle->log()));
  }
}

TEST_CASE("Undo does not give an invented roll new dice", "[workshop]") {
  const auto battle = start("ancients-intro");
  battle->revise(workshop::roll_changes(battle->rules(), kRiver), "A new roll.");
  battle->make_roll(0, 12);
  const std::vector<Report> first{battle->log().back()};
  battle->undo();
  battle->make_roll(0, 12);
  CHECK(words_of(std::vector{battle->log().back()}) == words_of(first));
}

}  // namespace
}  // namespace adjutant::test
