#include "core/features/workshop/own_file_store.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/envelope.hpp"
#include "core/saves/kinship.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::unique_ptr<Battle> sent(const Battle& battle, const std::vector<int>& receivers_seats = {}) {
  auto copy = read_save_file(write_save_file(battle, "Sent")).battle;
  copy->take_seats(receivers_seats);
  return copy;
}

void play_until_waiting(Battle& battle, Generator& generator) {
  for (Scene scene = battle.scene(); !scene.waiting && !scene.over; scene = battle.scene())
    tap_at_random(battle, scene, generator);
}

std::unique_ptr<Battle> played(std::uint32_t seed, int answers, std::uint32_t whims = 1) {
  auto battle = start("napoleonic-intro", {.seed = seed});
  Generator generator(whims);
  answer_at_random(*battle, answers, generator);
  return battle;
}

TEST_CASE("In play by file each sees his own hand alone, and answers only for himself") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "sebastopol");
  auto battle = start(id, {.seed = 3, .secret_hands = true});
  Generator generator(3);
  for (int letters = 0; letters < 8; ++letters) {
    const int seat = battle->scene().prompt.seat;
    const auto mine = sent(*battle, {seat});
    CHECK_FALSE(mine->scene().covered);
    play_until_waiting(*mine, generator);
    const Scene scene = mine->scene();
    if (scene.over) break;
    CHECK(scene.prompt.seat != seat);
    CHECK(scene.prompt.choices.empty());
    CHECK_FALSE(scene.can_peek);
    CHECK_THROWS_WITH(mine->choose(0), ContainsSubstring("another device"));
    mine->lift_cover();
    CHECK(mine->scene().seats[scene.prompt.seat].hand.empty());
    if (!scene.tiles) CHECK(std::ssize(scene.seats[seat].hand) == scene.seats[seat].cards_held);
    CHECK(relation_of(*mine, *battle).kinship == Kinship::Continues);
    battle = sent(*mine);
  }
}

TEST_CASE("The receiver is told what has happened since his last answer") {
  const auto first = start("napoleonic-intro", {.seed = 3});
  const int opener = first->scene().prompt.seat;
  Generator generator(3);
  first->take_seats({opener});
  play_until_waiting(*first, generator);
  const auto second = sent(*first, {1 - opener});
  CHECK(words_of(second->log_while_away()) == words_of(second->log()));
  play_until_waiting(*second, generator);

  const auto back = sent(*second, {opener});
  const std::string news = words_of(back->log_while_away());
  CHECK_FALSE(news.empty());
  CHECK(words_of(back->log()).ends_with(news));
  CHECK(news.size() < words_of(back->log()).size());
}

TEST_CASE("Somebody may answer for an absent player, but never from his hand") {
  const bool secret = GENERATE(false, true);
  const auto battle = start("napoleonic-intro", {.seed = 3, .secret_hands = secret});
  const int absent = battle->scene().prompt.seat;
  battle->take_seats({1 - absent});
  CHECK(battle->scene().can_stand_in == !secret);
  if (secret) {
    CHECK_THROWS_AS(battle->stand_in(), InputError);
    return;
  }
  battle->stand_in();
  Generator generator(3);
  answer_at_random(*battle, 1, generator);
  const auto returned = sent(*battle, {absent});
  CHECK(words_of(returned->log_while_away()) == words_of(returned->log()));
}

TEST_CASE("Only a person's seat can be taken, in a battle or in a file") {
  const auto battle = start("napoleonic-intro", {.players = {Player::Person, Player::Colonel}});
  CHECK_THROWS_AS(battle->take_seats({1}), InputError);
  CHECK_THROWS_WITH(read_save_file(write_save_file(*battle, "x", {5})), ContainsSubstring("no such seat"));
  CHECK(read_save_file(write_save_file(*battle, "x", {0})).seats == std::vector{0});
}

TEST_CASE("A file is the same as a battle, ahead of it, behind it, at odds with it, or no relation") {
  const auto here = played(4, 20);
  CHECK(relation_of(*played(4, 20), *here).kinship == Kinship::Same);
  CHECK(relation_of(*played(4, 21), *here).kinship == Kinship::Continues);
  CHECK(relation_of(*played(4, 60), *here).kinship == Kinship::Continues);
  CHECK(relation_of(*played(4, 19), *here).kinship == Kinship::Behind);
  CHECK(relation_of(*played(5, 20), *here).kinship == Kinship::Unrelated);

  const auto rival = played(4, 20);
  while (!here->scene().prompt.question.contains("which card")) {
    for (Battle* battle : {here.get(), rival.get()}) battle->choose(battle->scene().prompt.choices.back().id);
  }
  const Scene parting = here->scene();
  here->choose(parting.prompt.choices.at(0).id);
  rival->choose(parting.prompt.choices.at(1).id);
  Generator generator(2);
  answer_at_random(*rival, 30, generator);
  CHECK(relation_of(*rival, *here).kinship == Kinship::Conflicts);
  CHECK(relation_of(*rival, *here).turn == parting.turn);
}

struct Devices {
  MemoryStorage old_tablet;
  MemoryStorage new_tablet;

  Devices() {
    Shelf shelf(old_tablet);
    REQUIRE(shelf.save("1", {"Ford", played(4, 30), {1}}, 100) == SaveResult::Saved);
    REQUIRE(shelf.save("2", {"Ridge", played(5, 3)}, 200) == SaveResult::Saved);
    REQUIRE(workshop::OwnFileStore(old_tablet).save("own-1", std::string(built_in_scenario("ecw-intro"))));
    old_tablet.values["settings/theme"] = "dark";
  }

  Restored restore() {
    MemoryStorage backup = read_backup("> " + replaced(write_backup(old_tablet), "\n", "\r\n> "));
    return restore_backup(backup, new_tablet, 1);
  }
};

TEST_CASE("A backup brings back the earlier of two states of one battle, and nothing that was deleted before it") {
  MemoryStorage storage;
  Shelf shelf(storage);
  shelf.save("1", {.name = "At noon", .battle = played(4, 10)}, 1);
  shelf.save("2", {.name = "At dusk", .battle = played(4, 30)}, 2);
  shelf.save("3", {.name = "Rubbish", .battle = played(5, 3)}, 3);
  shelf.discard("3");
  MemoryStorage backup = read_backup(write_backup(storage));
  CHECK(std::ranges::none_of(backup.keys(), [](const std::string& key) { return key.starts_with("battle/3/"); }));

  shelf.discard("1");
  shelf.empty_bin();
  const Restored restored = restore_backup(backup, storage, 7);
  CHECK((restored.added == 1 && restored.already_here == 1));
  CHECK(std::ranges::contains(shelf.list(), "At noon", &ShelfEntry::name));
  CHECK(restore_backup(backup, storage, 7).added == 0);
}

TEST_CASE_METHOD(Devices, "A backup brings everything to another device, once") {
  CHECK(restore().added == 3);
  const Shelf shelf(new_tablet);
  const NamedBattle ford = shelf.peek(shelf.list().at(1).id);
  CHECK(write_save_file(*ford.battle, ford.name, ford.seats) == write_save_file(*played(4, 30), "Ford", {1}));
  CHECK(workshop::OwnFileStore(new_tablet).files().at(0).toml == built_in_scenario("ecw-intro"));
  CHECK(new_tablet.read("settings/theme") == "dark");

  const auto before = new_tablet.values;
  CHECK(restore().already_here == 3);
  CHECK(new_tablet.values == before);
}

TEST_CASE_METHOD(Devices, "Restoring replaces nothing, and one damaged battle does not stop the rest") {
  REQUIRE(Shelf(new_tablet).save("1", {"Ford", played(4, 30, 2)}, 300) == SaveResult::Saved);
  new_tablet.values["settings/theme"] = "light";
  old_tablet.values["battle/2/setting"] = "spilt tea";
  const auto before = new_tablet.values;
  const Restored restored = restore();
  CHECK(restored.added == 2);
  CHECK(restored.unreadable == 1);
  CHECK(std::ranges::includes(new_tablet.values, before));
  CHECK(Shelf(new_tablet).list().at(1).name == "Ford (2)");
}

TEST_CASE_METHOD(Devices, "A backup is not taken for a battle, and a newer one is refused") {
  const std::string file = write_backup(old_tablet);
  CHECK_THROWS_AS(read_save_file(file), BackupFile);
  CHECK_THROWS_WITH(read_backup(replaced(file, "ADJUTANT-2", "ADJUTANT-3")), ContainsSubstring("newer Adjutant"));
  CHECK_THROWS_WITH(write_backup(new_tablet), ContainsSubstring("nothing to back up"));
}

TEST_CASE_METHOD(Devices, "A battle stored by a newer Adjutant is listed as such, and left as it is") {
  std::string& head = old_tablet.values["battle/1/head"];
  head = replaced(head, "ADJUTANT-2", "ADJUTANT-3");
  const auto before = old_tablet.values;
  Shelf shelf(old_tablet);
  CHECK_THAT(shelf.list().back().standing, ContainsSubstring("newer Adjutant"));
  CHECK_THROWS_WITH(shelf.open("1"), ContainsSubstring("newer Adjutant"));
  shelf.empty_bin();
  CHECK(old_tablet.values == before);
}

TEST_CASE("What is past a limit is refused by name") {
  CHECK_THROWS_WITH(read_save_file(std::string(17U << 20U, 'A')), ContainsSubstring("16 MB"));
  CHECK_THROWS_WITH(read_save_file(seal(std::string(25U << 20U, ' '))), ContainsSubstring("24 MB"));
  CHECK_THROWS_WITH(read_save_file(seal("[" + std::string(2'000'000, ','))), ContainsSubstring("1,500,000 values"));
}

TEST_CASE("Of the saves in a mail, the furthest opens, wherever it stands") {
  const std::string old = "> " + replaced(write_save_file(*played(4, 20), "Ford"), "\n", "\n> ");
  const std::string fresh = write_save_file(*played(4, 24), "{ADJUTANT-9://////8AAAAA}");
  for (const std::string& mail : {fresh + "\nOn Monday you wrote:\n" + old, old + "\nYour move.\n" + fresh})
    CHECK(read_save_file(mail).battle->scene().answers == 24);
  CHECK_THROWS_WITH(read_save_file(fresh.substr(0, fresh.size() / 2) + old), ContainsSubstring("damaged"));
}

TEST_CASE("In a mail, format 10 is newer than format 2") {
  const std::string file = write_save_file(*played(4, 20), "Ford");
  const std::string newer = seal(unseal(file), 10);
  for (const std::string& mail : {file + newer, newer + file})
    CHECK_THROWS_WITH(read_save_file(mail), ContainsSubstring("newer Adjutant (format 10)"));
}

TEST_CASE("Restoring knows a file of one's own in any format, and is not stopped by a damaged one") {
  MemoryStorage here;
  here.values = {{"workshop/own-1", seal("title = 'Ford'", 1)}, {"workshop/own-2", "spilt tea"}};
  MemoryStorage backup;
  backup.values = {{"workshop/own-1", "{ADJUTANT-2:AAAA}"},
                   {"workshop/own-2", seal("title = 'Ford'") + "\n"},
                   {"workshop/own-3", seal("title = 'Ridge'")}};
  const Restored restored = restore_backup(backup, here, 1);
  CHECK(restored.added == 2);
  CHECK(restored.already_here == 1);
  CHECK(restore_backup(backup, here, 1).already_here == 3);
}

TEST_CASE_METHOD(Devices, "A backup that has played on from a battle here can carry it on") {
  REQUIRE(Shelf(new_tablet).save("9", {"My ford", played(4, 10)}, 50) == SaveResult::Saved);
  MemoryStorage backup = read_backup(write_backup(old_tablet));
  CHECK(contents_of(backup, new_tablet).further == std::vector<std::string>{"My ford"});
  const bool carry_on = GENERATE(false, true);
  CHECK(restore_backup(backup, new_tablet, 1, carry_on).carried_on == (carry_on ? 1 : 0));
  const Shelf shelf(new_tablet);
  CHECK(shelf.list().size() == (carry_on ? 2 : 3));
  CHECK(shelf.peek("9").name == "My ford");
  CHECK(shelf.peek("9").battle->scene().answers == (carry_on ? 30 : 10));
}

TEST_CASE("A battle's measured size is never under that of its file, and near it") {
  const auto battle = start(GENERATE("talavera", "skirmish-rescue", "ancients-intro", "sebastopol"));
  Generator generator(1);
  answer_at_random(*battle, 80, generator);
  const std::string json = unseal(write_save_file(*battle, "x"));
  const auto bytes = static_cast<double>(battle->save_size().bytes);
  CHECK(bytes + 100 >= static_cast<double>(json.size()));
  CHECK(bytes < 1.25 * static_cast<double>(json.size()));
}

TEST_CASE("A battle stops before it outgrows a file, and that file opens", "[.full]") {
  std::string toml = "kind = 'scenario'\ngame = 'napoleonic'\ntitle = 'Long'\n";
  for (const char* side : {"top", "bottom"}) {
    toml += fmt::format("sides.{0} = {{ name = '{0}', baseline = '{0}', banners = 9 }}\n", side);
    toml += fmt::format("seats.{0} = {{ name = '{0}', side = '{0}', hand = 4, pieces = [{1}] }}\n", side,
                        joined(std::vector<std::string>(200, "{ name = 'Line', type = 'french/line' }")));
  }
  const auto battle = start_battle(toml, {.mode = Mode::Table, .real_cards = true});
  const auto play_on = [&] {
    while (true) {
      for (const char* label : {"Probe Centre", "End the turn"}) tap(*battle, label);
    }
  };
  CHECK_THROWS_WITH(play_on(), ContainsSubstring("as long as a save can hold"));
  CHECK(read_save_file(write_save_file(*battle, "x")).battle->scene().turn == battle->scene().turn);
}

}  // namespace
}  // namespace adjutant::test
