// Letters that are lost, doubled, late or played twice; and seats that move, or are wanted by two.

#include <set>

#include "core/base/crypto.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/recovery_phrase.hpp"
#include "tests/core/apart/device.hpp"

namespace adjutant::test {
namespace {

/// As it stands, without sending anything.
std::unique_ptr<Battle> copy_of(Device& device) {
  auto copy = read_save_file(write_save_file(*device.battle, "Copy")).battle;
  device.keyring().unlock(*copy);
  return copy;
}

TEST_CASE("A letter that comes twice, or comes back to its writer, changes nothing and says so") {
  Pair pair("napoleonic-intro");
  pair.host.play_at_random();
  const std::string first = pair.host.link();
  pair.guest.open(first);
  answer_at_random(*pair.guest.battle, 1, pair.guest.generator);
  CHECK(pair.guest.look_at(first).account == "You have had that letter already. It is your move.");
  CHECK(pair.guest.look_at(pair.host.file()).kind == Arrived::Known);
  CHECK_THAT(pair.host.look_at(first).account, ContainsSubstring("your own letter. Waiting for French"));
  pair.exchange(3);
  CHECK(pair.guest.look_at(first).kind == Arrived::Known);
}

TEST_CASE("A link survives mail, and of several the furthest is read") {
  Pair pair("napoleonic-intro");
  const std::string earlier = pair.guest.link();
  pair.host.play_at_random();
  std::string link = pair.host.link();
  for (std::size_t at = 60; at < link.size(); at += 60) link.insert(at, "\r\n> ");
  CHECK(pair.guest.open(fmt::format("You wrote: {}\n\nHere it is: <{}>. Good luck!", earlier, link)) ==
        Arrived::Continues);
}

TEST_CASE("After a missing letter the link says which, and the file goes on") {
  Pair pair("napoleonic-intro");
  pair.exchange(1);
  auto backup = copy_of(pair.guest);
  pair.exchange(1);
  pair.host.play_at_random();
  pair.guest.battle = std::move(backup);
  CHECK_THROWS_WITH(pair.guest.look_at(pair.host.link()), ContainsSubstring("letter 3, but letter 2 has not come"));
  CHECK(pair.guest.open(pair.host.file()) == Arrived::Continues);
  pair.exchange(2);

  Device elsewhere(5);
  CHECK_THROWS_WITH(elsewhere.look_at(pair.host.link()), ContainsSubstring("Ask for the file"));
}

TEST_CASE("A turn that is played twice is shown, and both devices come to one battle") {
  Pair pair("napoleonic-intro");
  pair.exchange(2);
  auto rehearsal = copy_of(pair.host);
  pair.host.play_at_random();
  const std::string first = pair.host.link();
  pair.host.battle = std::move(rehearsal);
  pair.host.play_at_random();
  const std::string second = pair.host.link();

  SECTION("when only the second arrives") {
    pair.guest.open(second);
    CHECK_THAT(pair.guest.log(), ContainsSubstring("was sent once before"));
  }
  SECTION("when the first has not been answered") {
    pair.guest.open(first);
    CHECK_THAT(pair.guest.look_at(second).account, ContainsSubstring("Letter 3 was played twice, by British"));
    CHECK(pair.guest.open(second) == Arrived::Replaces);
  }
  SECTION("when it has") {
    pair.guest.open(first);
    pair.guest.play_at_random();
    CHECK_THROWS_WITH(pair.host.look_at(pair.guest.link()), ContainsSubstring("Ask for the file"));
    CHECK_THROWS_WITH(pair.guest.look_at(second), ContainsSubstring("has been answered, so it stands"));
    CHECK(pair.host.open(pair.guest.file()) == Arrived::Replaces);
  }
  pair.exchange(2);
  CHECK(pair.host.correspondence().letters().back().text == pair.guest.correspondence().letters().back().text);
}

TEST_CASE("A seat moves with its recovery phrase, or with a backup") {
  Pair pair("talavera");
  pair.exchange(4);
  const std::string before = words_of(pair.host.scene());
  Device bought(5);
  bought.secret();
  if (GENERATE(true, false)) {
    bought.keyring().add(secret_in(joined(phrase_of(pair.host.secret()), " ")));
    REQUIRE(bought.open(pair.guest.file()) == Arrived::New);
  } else {
    pair.host.reload();
    MemoryStorage backup = read_backup(write_backup(pair.host.storage));
    restore_backup(backup, bought.storage, 3);
    CHECK(Shelf(bought.storage).list().at(0).due == "Your move");
    bought.battle = Shelf(bought.storage).open("3").battle;
  }
  CHECK(words_of(bought.scene()) == before);
  bought.play_at_random();
  CHECK(pair.guest.open(bought.link()) == Arrived::Continues);
  // The old device turns up again.
  CHECK(pair.host.open(bought.link()) == Arrived::Continues);
  CHECK(pair.host.hand(0) == bought.hand(0));
}

TEST_CASE("A recovery phrase is read as people write it, and a slip is named") {
  std::set<std::string> words;
  for (int byte = 0; byte < 256; ++byte)
    words.insert(phrase_of(crypto::to_code(std::string(kSecretBytes, static_cast<char>(byte)))).front());
  CHECK(words.size() == 256);

  const std::string secret = crypto::to_code("fifteen letters");
  std::vector<std::string> phrase = phrase_of(secret);
  std::string numbered;
  for (int number = 0; const std::string& word : phrase)
    numbered += fmt::format("{}. {},\r\n", ++number, upper_case(word));
  CHECK(secret_in(numbered) == secret);
  CHECK_THROWS_WITH(secret_in(joined(phrase, " ") + " wolf"), ContainsSubstring("has 16 words, and this has 17"));
  std::swap(phrase[0], phrase[1]);
  CHECK_THROWS_WITH(secret_in(joined(phrase, " ")), ContainsSubstring("changed places"));
  phrase[2] = "squirel";
  CHECK_THROWS_WITH(secret_in(joined(phrase, " ")), ContainsSubstring("Word 3") && ContainsSubstring("“squirrel”"));
}

TEST_CASE("If the guest moves first, the host only deals") {
  Device host(1);
  Device guest(2);
  host.host(*start("napoleonic-intro"), 2, 1);
  guest.open(host.link());
  guest.take_share();
  CHECK(guest.scene().waiting);
  host.open(guest.link());
  CHECK(host.due() == Due::Sending);
  guest.open(host.link());
  CHECK(guest.scene().prompt.question == "British: which card do you play?");
}

struct Three {
  Device french{1};
  Device british{2};
  Device spanish{3};

  Three() {
    french.host(*start("talavera"), 3);
    british.open(french.link());
    spanish.open(french.link());
    british.take_share(0);
  }
};

TEST_CASE("Three who answer one invitation at once play round, and the allies confer") {
  Three three;
  auto& [french, british, spanish] = three;
  spanish.take_share(1);
  french.open(spanish.link());
  CHECK(french.apart().due_in_words() == "Waiting for British");
  french.open(british.link());
  const std::array order{&french, &british, &spanish};
  for (int turn = 0; turn < 9; ++turn) {
    Device& from = *order[turn % 3];
    while (from.due() == Due::Move && !from.scene().prompt.question.contains("confer"))
      tap_at_random(*from.battle, from.scene(), from.generator);
    if (turn == 2) {
      CHECK(spanish.hand(1) == british.hand(1));
      const std::size_t held = spanish.hand(2).size();
      tap(*spanish.battle, "British give");
      answer_at_random(*spanish.battle, 1, spanish.generator);
      CHECK(spanish.hand(2).size() == held + 1);
      const auto left = spanish.hand(1);
      tap_primary(spanish);
      british.open(spanish.link());
      CHECK(british.hand(1) == left);
    }
    from.play_at_random();
    // Only the next player is sent it.
    REQUIRE(order[(turn + 1) % 3]->open(from.link()) == Arrived::Continues);
  }
  CHECK(french.scene().turn == 10);
  CHECK(french.correspondence().deck_secret(1).empty());
  CHECK(british.hand(2).empty());
}

TEST_CASE("When two take the same seat, the host's first keeps it and the other is offered what is left") {
  Three three;
  auto& [french, british, spanish] = three;
  spanish.take_share(0);
  french.open(british.link());
  CHECK_THROWS_WITH(french.look_at(spanish.link()), ContainsSubstring("has taken the seat of British already"));
  CHECK(spanish.look_at(french.link()).account == "Another player took your seat first.");
  spanish.open(french.link());
  spanish.take_share();
  french.open(spanish.link());
  CHECK(french.due() == Due::Move);
}

TEST_CASE("An ally can take the seat of a player who never comes") {
  Three three;
  three.french.open(three.british.link());
  CHECK(apart::seats_to_add(*three.french.battle).empty());
  apart::take_seats(*three.british.battle, apart::seats_to_add(*three.british.battle), "");
  three.french.open(three.british.link());
  three.french.play_at_random();
  three.british.open(three.french.link());
  CHECK(three.british.due() == Due::Move);
}

TEST_CASE("In a game for two the allies are one player's, and a branch or a sequel keeps the seats") {
  Pair pair("talavera");
  CHECK(pair.guest.correspondence().own_seats() == std::vector{1, 2});
  pair.exchange(4);
  const std::unique_ptr<Battle> hosts = std::move(pair.host.battle);
  const std::unique_ptr<Battle> guests = std::move(pair.guest.battle);
  const auto full = collected(guests->history().value().muster, [](const auto&) { return 1; });
  pair.guest.battle = GENERATE(true, false) ? guests->branch(3, 5) : guests->with_survivors(full, 5);
  apart::invite_again(*pair.guest.battle, *guests, "again", pair.guest.secret());
  CHECK(pair.guest.correspondence().own_seats() == std::vector{1, 2});
  CHECK(pair.guest.hand(0).empty());
  pair.host.open(pair.guest.link());
  CHECK(pair.host.correspondence().terms().follows == hosts->apart()->correspondence().id());
  apart::take_seats(*pair.host.battle, apart::share_as_before(*pair.host.battle, 2, hosts.get()), pair.host.secret());
  CHECK(pair.host.correspondence().own_seats() == std::vector{0});
  pair.guest.open(pair.host.link());
  pair.exchange(3);
}

TEST_CASE("A battle under way is set apart with its past, and can be brought together again") {
  const std::string scenario = GENERATE("talavera", "ecw-intro", "ancients-intro");
  auto together = start(scenario, {.seed = 2});
  Generator generator(2);
  while (together->scene().turn < 4) answer_at_random(*together, 1, generator);
  together->hand_over(1, Player::Colonel);
  Pair pair(*together);
  CHECK(pair.host.battle->public_scene().turn == 4);
  pair.exchange(3);
  pair.host.reload();
  const auto again = read_save_file(write_save_file(*apart::brought_together(*pair.host.battle, 3), "Copy")).battle;
  CHECK(again->apart() == nullptr);
  CHECK(again->scene().turn == pair.host.scene().turn);
  answer_at_random(*again, 30, generator);
  CHECK(again->scene().answers > pair.host.scene().answers);
}

}  // namespace
}  // namespace adjutant::test
