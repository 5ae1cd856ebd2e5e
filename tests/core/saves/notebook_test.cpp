#include "core/saves/notebook.hpp"

#include "core/saves/backup.hpp"
#include "core/saves/shelf.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string kPicture = "0123456789abcdef";

struct Diarist {
  MemoryStorage storage;
  Shelf shelf{storage};
  NamedBattle named{.name = "First",
                    .battle = start("napoleonic-intro", {.seed = 6}),
                    .notebook = {.notes = {{1, "Tea was late.\n“Très” late."}, {2, "The mill", kPicture, 640, 480}},
                                 .rewrites = {{1, "They met.", "They clashed."}}}};

  Diarist() { REQUIRE(shelf.save("1", named, 100) == SaveResult::Saved); }
};

TEST_CASE_METHOD(Diarist, "Remarks and photographs come back from a file, even one that a mail has quoted") {
  named.photographs = {{kPicture, std::string(300, 'A') + "+/=="}};
  std::string file = write_save_file(named);
  file.insert(file.size() - 100, "\n");
  const NamedBattle read = read_save_file("> " + replaced(file, "\n", "\r\n> "));
  CHECK(read.notebook == named.notebook);
  CHECK(read.photographs == named.photographs);

  const NamedBattle cut_short = read_save_file(file.substr(0, file.size() - 20));
  CHECK(cut_short.notebook == named.notebook);
  CHECK(cut_short.photographs.empty());
}

TEST_CASE_METHOD(Diarist, "A branch takes what was written of the turns before it") {
  CHECK(named.notebook.before(1).empty());
  CHECK(named.notebook.before(2) == Notebook{{named.notebook.notes.front()}, named.notebook.rewrites});
  CHECK(named.notebook.before(3) == named.notebook);
}

TEST_CASE_METHOD(Diarist, "A stored battle keeps one copy of its notebook, and Undo leaves it alone") {
  const std::size_t keys = storage.keys().size();
  named.notebook.add({1, "And cold."});
  REQUIRE(shelf.save("1", named, 101) == SaveResult::Saved);
  CHECK(storage.keys().size() == keys);

  Generator generator(6);
  answer_at_random(*named.battle, 1, generator);
  named.battle->undo();
  REQUIRE(shelf.save("1", named, 102) == SaveResult::Saved);
  CHECK(shelf.peek("1").notebook == named.notebook);

  named.notebook = {};
  REQUIRE(shelf.save("1", named, 103) == SaveResult::Saved);
  CHECK(shelf.peek("1").notebook.empty());
  CHECK(stored_photographs(storage, true).empty());
}

TEST_CASE_METHOD(Diarist, "A deleted battle's photographs are kept for its return, but are in no backup") {
  CHECK(stored_photographs(storage, false) == std::vector{kPicture});
  shelf.discard("1");
  CHECK(stored_photographs(storage, false).empty());
  CHECK(stored_photographs(storage, true) == std::vector{kPicture});
}

TEST_CASE_METHOD(Diarist, "Restoring a backup adds the remarks that a battle here lacks, once") {
  MemoryStorage backup = read_backup(write_backup(storage));
  const Notebook backed_up = named.notebook;
  named.notebook = {.notes = {{3, "Written since."}}};
  REQUIRE(shelf.save("1", named, 101) == SaveResult::Saved);
  for (int times = 0; times < 2; ++times) {
    CHECK(restore_backup(backup, storage, 7).already_here == 1);
    const Notebook merged = shelf.peek("1").notebook;
    CHECK(merged.notes == std::vector<Note>{{3, "Written since."}, backed_up.notes[0], backed_up.notes[1]});
    CHECK(merged.rewrites == backed_up.rewrites);
  }
}

TEST_CASE_METHOD(Diarist, "Merging loses no words, and shows a photograph once") {
  Notebook ours = named.notebook;
  const Notebook theirs{.notes = {{2, "Our mill", kPicture, 640, 480}}, .rewrites = {{1, "They met.", "They fought."}}};
  CHECK(ours.merge(theirs));
  CHECK(ours.photographs() == std::vector{kPicture});
  CHECK(std::ranges::contains(ours.notes, "Our mill", &Note::text));
  CHECK(std::ranges::contains(ours.notes, "They fought.", &Note::text));
  CHECK(ours.rewrites == named.notebook.rewrites);
  CHECK_FALSE(ours.merge(theirs));
}

TEST_CASE("A notebook refuses more than its limits") {
  Notebook notebook;
  for (int count = 0; count < Notebook::kMostPhotographs; ++count) notebook.add({1, "", kPicture, 1, 1});
  CHECK_THROWS_WITH(notebook.add({1, "", kPicture, 1, 1}), ContainsSubstring("40 photographs"));
  while (std::ssize(notebook.notes) < Notebook::kMostNotes) notebook.add({1, "More"});
  CHECK_THROWS_WITH(notebook.add({1, "More"}), ContainsSubstring("200 remarks"));
  CHECK_THROWS_WITH(tidy_lines(std::string(8001, 'a')), ContainsSubstring("too long"));
  CHECK(tidy_lines(" One \r\n\r\nTwo\n") == "One\nTwo");
}

}  // namespace
}  // namespace adjutant::test
