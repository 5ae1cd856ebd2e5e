#include "core/saves/shelf.hpp"

#include <set>

#include "core/saves/memory_storage.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

class WatchedStorage final : public MemoryStorage {
 public:
  bool write(const std::string& key, const std::string& value) override {
    if (writes_left == 0) return false;
    --writes_left;
    written += value.size();
    values[key] = value;
    history.push_back(values);
    return true;
  }
  void erase(const std::string& key) override {
    if (values.erase(key) > 0) history.push_back(values);
  }

  std::vector<std::map<std::string, std::string>> history;  ///< What a tab killed at any moment would leave.
  int writes_left = -1;
  std::size_t written = 0;
};

struct Tab {
  WatchedStorage storage;
  Shelf shelf{storage};
  NamedBattle named{"First", start("napoleonic-intro", {.seed = 6})};
  Generator generator{6};

  Tab() { REQUIRE(save() == SaveResult::Saved); }
  SaveResult save() { return shelf.save("1", named, 100); }
  [[nodiscard]] std::string file() const { return write_save_file(*named.battle, named.name); }
  void play_to_turn(int turn) {
    while (named.battle->scene().turn < turn) answer_at_random(*named.battle, 1, generator);
  }
  std::string stored() {
    const NamedBattle opened = Shelf(storage).open("1");
    return write_save_file(*opened.battle, opened.name);
  }
};

TEST_CASE_METHOD(Tab, "What is stored is whole at every moment, through play and undo") {
  std::set<std::string> files{file()};
  const auto save_and_note = [&] {
    REQUIRE(save() == SaveResult::Saved);
    files.insert(file());
  };
  storage.history.clear();
  play_to_turn(4);
  save_and_note();
  while (named.battle->scene().turn > 2) named.battle->undo();
  play_to_turn(4);
  save_and_note();
  CHECK(stored() == file());
  // The setting, the head, the deal and three finished turns: nothing undone is left behind.
  CHECK(storage.values.size() == 6);
  for (const auto& moment : std::vector(storage.history)) {
    storage.values = moment;
    CHECK(files.contains(stored()));
  }
}

TEST_CASE_METHOD(Tab, "An autosave writes no more late in a battle than early") {
  const auto cost_of_turn = [&](int turn) {
    play_to_turn(turn);
    save();
    play_to_turn(turn + 1);
    storage.written = 0;
    save();
    return storage.written;
  };
  const std::size_t early = cost_of_turn(2);
  named = shelf.open("1");
  CHECK(cost_of_turn(20) < 2 * early);
}

TEST_CASE_METHOD(Tab, "When storage fills, the last good save stays, and saving resumes when there is room") {
  const auto before = storage.values;
  play_to_turn(3);
  storage.writes_left = GENERATE(0, 1, 2);
  CHECK(save() == SaveResult::Refused);
  CHECK(storage.values == before);
  storage.writes_left = -1;
  CHECK(save() == SaveResult::Saved);
  CHECK(stored() == file());
}

TEST_CASE_METHOD(Tab, "One tab never writes over another's play") {
  Shelf other(storage);
  const NamedBattle theirs = other.open("1");
  answer_at_random(*theirs.battle, 1, generator);
  CHECK(other.save("1", theirs, 101) == SaveResult::Saved);
  CHECK(shelf.changed_elsewhere("1"));
  CHECK(save() == SaveResult::ChangedElsewhere);
  named = shelf.open("1");
  CHECK(named.battle->scene().answers == 1);
  CHECK(save() == SaveResult::Saved);
}

TEST_CASE_METHOD(Tab, "A battle erased under its player is stored again") {
  play_to_turn(3);
  save();
  storage.values.clear();
  CHECK(save() == SaveResult::Saved);
  CHECK(stored() == file());
}

TEST_CASE_METHOD(Tab, "The list has each battle, the last played first") {
  const std::string id = shelf.new_id(1);
  CHECK(id != "1");
  shelf.save(id, {shelf.unused_name("First"), start("peninsular-ridge", {.mode = Mode::Table})}, 200);
  shelf.note_export("1", 150);
  const auto list = shelf.list();
  REQUIRE(list.size() == 2);
  CHECK(list[0].name == "First (2)");
  CHECK(shelf.unused_name("First (2)") == "First (3)");
  CHECK(list[0].mode == Mode::Table);
  CHECK(list[1].standing == "Turn 1 · British 0, French 0");
  CHECK(list[1].exported_at == 150);
}

TEST_CASE_METHOD(Tab, "Deleting can be undone, even when storage was full") {
  storage.writes_left = GENERATE(-1, 0);
  shelf.discard("1");
  CHECK(shelf.list().empty());
  storage.writes_left = -1;
  shelf.restore("1");
  CHECK(stored() == file());
  shelf.discard("1");
  shelf.empty_bin();
  CHECK(storage.values.empty());

  storage.writes_left = 1;
  CHECK_FALSE(shelf.restore("1"));
  CHECK(storage.values.empty());
  storage.writes_left = -1;
  CHECK(shelf.restore("1"));
  CHECK(stored() == file());
}

TEST_CASE_METHOD(Tab, "A damaged battle is listed, explained and left as it is") {
  const std::string part = GENERATE("battle/1/head", "battle/1/setting");
  storage.values[part].resize(40);
  const auto before = storage.values;
  REQUIRE(shelf.list().size() == 1);
  CHECK_THROWS_WITH(shelf.open("1"), ContainsSubstring("damaged"));
  CHECK(storage.values == before);
}

}  // namespace
}  // namespace adjutant::test
