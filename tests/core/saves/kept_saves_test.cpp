#include "tests/core/saves/kept_saves.hpp"

#include "core/saves/backup.hpp"
#include "core/saves/shelf.hpp"
#include "core/workshop/drawer.hpp"

namespace adjutant::test::kept {
namespace {

template <Game G>
void play_to_the_end(Battle& battle) {
  Generator generator(1);
  play_some(battle, 5, generator);
  Match<G> match = match_of<G>(battle);
  while (!match.over() && G::turn(match.state()) < SimulationPlan{}.max_turns) answer_any(match, generator);
  G::check(match.setting(), match.state());
  CHECK(match.over());
}

template <Game G>
void check_saves(std::string_view game) {
  const Kinds saves = saves_of(game);
  CHECK(saves.contains("by-wasm"));
  CHECK(saves.contains("meddled") == (game != "sebastopol"));
  for (const std::string& kind : kinds_of<G>(game)) {
    CAPTURE(kind);
    CHECK(saves.contains(kind));
  }
  for (const std::string& name : saves) {
    CAPTURE(name);
    const std::string file = text_of(folder_of(game) / fmt::format("{}{}", name, kEnding));
    const NamedBattle named = read_save_file(file);
    if (kinds_of<G>(game).contains(name)) CHECK(stopped_at(match_of<G>(*named.battle)).contains(name));
    CHECK(words_of(named.battle->log()) == text_of(folder_of(game) / fmt::format("{}.log", name)));
    const bool nothing_is_lost = unseal(write_save_file(*named.battle, named.name, named.seats)) == unseal(file);
    CHECK(nothing_is_lost);
    play_to_the_end<G>(*named.battle);
  }
}

TEST_CASE("Kept Napoleonic saves") { check_saves<napoleonic::Napoleonic>("napoleonic"); }
TEST_CASE("Kept Civil War saves") { check_saves<napoleonic::Napoleonic>("ecw"); }
TEST_CASE("Kept skirmish saves") { check_saves<skirmish::Skirmish>("skirmish"); }
TEST_CASE("Kept ancients saves") { check_saves<ancients::Ancients>("ancients"); }
TEST_CASE("Kept Sebastopol saves") { check_saves<sebastopol::Sebastopol>("sebastopol"); }

TEST_CASE("What a browser stored opens whole") {
  MemoryStorage stored = read_backup(text_of(folder_of("storage") / kBackupFileName));
  const Shelf shelf(stored);
  CHECK(shelf.list().size() == 5);
  for (const ShelfEntry& entry : shelf.list()) CHECK(summary_of(shelf.peek(entry.id), 0).standing == entry.standing);
  workshop::Drawer drawer(stored);
  CHECK(drawer.files().size() == 2);
  for (const workshop::OwnFile& file : drawer.files()) CHECK_NOTHROW(check_toml(file.toml));
}

}  // namespace
}  // namespace adjutant::test::kept
