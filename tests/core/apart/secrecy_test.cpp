#include <set>

#include "core/base/crypto.hpp"
#include "core/files/json_archive.hpp"
#include "tests/core/apart/device.hpp"

namespace adjutant::test {
namespace {

std::string json_in_link(const std::string& link) {
  const std::string code = link.substr(link.find('.', link.find('#')) + 1);
  return unseal(fmt::format("{{ADJUTANT-2:{}}}", replaced(replaced(code, "-", "+"), "_", "/")));
}

std::string link_of_json(const std::string& json) {
  const std::string envelope = seal(json);
  return "#letter=2." + replaced(replaced(envelope.substr(envelope.find(':') + 1), "+", "-"), "/", "_");
}

/// With an x for each letter of every key, digest, box and signature, so that their lengths still show.
std::string readable_part(std::string json) {
  constexpr std::size_t kShortestCode = 43;
  std::size_t run = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (std::isalnum(static_cast<unsigned char>(json[at])) != 0 || json[at] == '-' || json[at] == '_') {
      ++run;
      continue;
    }
    if (run >= kShortestCode) json.replace(at - run, run, run, 'x');
    run = 0;
  }
  return json;
}

/// The link with another letter in it, which its writer has really signed.
std::string signed_again(const Device& writer, const std::string& link, const std::function<void(Letter&)>& change) {
  Packet packet = apart::read_link(link).packet;
  Signed<Letter>& letter = packet.letters.back();
  change(letter.content);
  letter.text = write_json([&](Archive& archive) { letter.content.fields(archive); });
  letter.signature = writer.correspondence().own_signature(letter.text);
  return link_of_json(write_json([&](Archive& archive) { packet.fields(archive); }));
}

TEST_CASE("Nothing readable in a letter changes when only its sender's secrets do") {
  // Each sends the same turn. The first lays a card face down; with a Scout he keeps one of two.
  const auto [scenario, opening] = GENERATE(table<std::string, std::string>(
      {{"talavera", "Exchange a card"}, {"napoleonic-intro", "Scout Left"}, {"ecw-intro", "Attack Cent"}}));
  std::vector<std::pair<std::string, std::string>> sent;
  std::set<std::vector<std::string>> hands;
  for (std::uint32_t secret = 10; sent.size() < 3; ++secret) {
    REQUIRE(secret < 100);
    Pair pair(scenario, secret);
    const auto opens = [&](const Choice& choice) { return choice.label.starts_with(opening); };
    if (std::ranges::none_of(pair.host.scene().prompt.choices, opens)) continue;
    tap(*pair.host.battle, opening);
    end_turn(pair.host);
    sent.emplace_back(json_in_link(pair.host.link()), unseal(pair.host.file()));
    hands.insert(pair.host.hand(0));
    for (const std::string& kept_back : {pair.host.secret(), pair.host.correspondence().deck_secret(0)})
      CHECK_THAT(sent.back().first + sent.back().second, !ContainsSubstring(kept_back));
  }
  CHECK(hands.size() == sent.size());
  for (const auto& [link, file] : sent) {
    CHECK(readable_part(link) == readable_part(sent.front().first));
    CHECK((readable_part(file) == readable_part(sent.front().second)));
  }
}

void require_no_private_card(const Node& node) {  // NOLINT(misc-no-recursion): a tree
  if (node.key == "hands" && node.kind == Node::Kind::Table) {
    for (const Node& hand : node.children) {
      for (const Node& card : hand.children) REQUIRE(card.key == "unknown");
    }
  }
  if (node["secret"].number != 0) REQUIRE(node["card"].text == "unknown");
  if (node.key == "parked") REQUIRE(node.text == "unknown");
  REQUIRE_FALSE(((node.key == "deck" || node.key == "exchanged") && !node.children.empty()));
  for (const Node& child : node.children) require_no_private_card(child);
}

TEST_CASE("No state or event in the file of a long battle names a card that has not been played") {
  Pair pair("talavera");
  pair.exchange(10);
  const Node file = parse_json(unseal(pair.host.file()));
  require_no_private_card(file["chapters"]);
  require_no_private_card(file["present"]);
  CHECK(pair.host.hand(1).empty());
  CHECK(pair.host.correspondence().deck_secret(1).empty());
  CHECK_FALSE(pair.guest.hand(1).empty());
  CHECK_FALSE(pair.guest.hand(2).empty());
}

TEST_CASE("A player's own file seats him as himself, and a stranger as nobody") {
  Pair pair("napoleonic-intro");
  pair.exchange(2);
  answer_at_random(*pair.host.battle, 1, pair.host.generator);
  const std::string before = words_of(pair.host.scene());
  const std::string file = pair.host.file();
  pair.host.battle.reset();
  pair.host.open(file);
  CHECK(words_of(pair.host.scene()) == before);
  CHECK(pair.host.hand(1).empty());

  Device stranger(5);
  stranger.open(file);
  CHECK(stranger.due() == Due::NoSeat);
  CHECK((stranger.hand(0).empty() && stranger.hand(1).empty()));
  CHECK_THROWS_WITH(apart::take_seats(*stranger.battle, {1}, stranger.secret()), ContainsSubstring("not free"));
}

TEST_CASE("A letter's dice and draws change with either player's secret, and are unknown to the other until it comes") {
  std::set<std::string> lucks;
  std::set<std::vector<std::string>> hosts_hands;
  for (const auto& [host, guest] : {std::pair{1U, 2U}, {1U, 3U}, {4U, 2U}}) {
    Pair pair("talavera", host, guest);
    lucks.insert(pair.host.correspondence().luck(0));
    hosts_hands.insert(pair.host.hand(0));
    CHECK(pair.guest.correspondence().luck(0).empty());
    CHECK(pair.guest.hand(1).empty());
    pair.exchange(1);
    CHECK(pair.host.correspondence().luck(1).empty());
    lucks.insert(pair.guest.correspondence().luck(1));
  }
  CHECK(lucks.size() == 6);
  CHECK(hosts_hands.size() == 3);
}

TEST_CASE("A link or a file that is altered on the way is refused") {
  Pair pair("napoleonic-intro");
  pair.host.play_at_random();
  pair.host.apart().change([](Correspondence& changed) { changed.draft.message = "Your turn"; });
  const std::string link = pair.host.link();
  const std::string file = pair.host.file();
  const std::size_t start = link.find("#letter=2.") + std::string_view("#letter=2.").size();
  for (std::size_t at = start; at + 4 < link.size(); at += 7) {
    std::string altered = link;
    altered[at] = altered[at] == 'Q' ? 'g' : 'Q';
    CHECK_THROWS_AS(pair.guest.look_at(altered), InputError);
  }
  CHECK_THROWS_WITH(pair.guest.look_at(link.substr(0, link.size() / 2)), ContainsSubstring("cut short"));
  // With the checksum made good.
  CHECK_THROWS_WITH(pair.guest.look_at(link_of_json(replaced(json_in_link(link), "Your turn", "I resign"))),
                    ContainsSubstring("altered"));
  const std::string signature = file.substr(file.find("{SIGNED:"));
  const std::string weakened = sealed_file("", replaced(unseal(file), R"("blocks": 4)", R"("blocks": 3)"));
  CHECK_THROWS_WITH(pair.guest.look_at(weakened + signature), ContainsSubstring("altered"));
  // With no signature, only the letters in it count.
  CHECK(pair.guest.open(weakened) == Arrived::Continues);
  CHECK(collected(pair.guest.scene().pieces, &ScenePiece::strength) ==
        collected(pair.host.scene().pieces, &ScenePiece::strength));
}

TEST_CASE("A writer cannot choose his dice, play the other's turn, or claim another outcome") {
  Pair pair("napoleonic-intro");
  pair.host.play_at_random();
  const std::string link = pair.host.link();
  const auto look_at = [&](const std::function<void(Letter&)>& change) {
    return pair.guest.look_at(signed_again(pair.host, link, change)).kind;
  };
  CHECK(look_at([](Letter&) {}) == Arrived::Continues);
  CHECK_THROWS_WITH(look_at([](Letter& letter) { letter.chance = crypto::digest({"lucky"}); }),
                    ContainsSubstring("bound to"));
  CHECK_THROWS_WITH(look_at([](Letter& letter) { letter.seat = 1; }), ContainsSubstring("altered"));
  CHECK_THROWS_WITH(look_at([](Letter& letter) { letter.acts.emplace_back(); }),
                    ContainsSubstring("does not play out"));
  CHECK_THROWS_WITH(look_at([](Letter& letter) { letter.outcome = letter.next; }),
                    ContainsSubstring("Ask for the file"));
}

TEST_CASE("A card that was not held is found out at the end") {
  // A device that is dealt other cards plays in the host's place. With no dice thrown, the turn comes out the same.
  Pair pair("napoleonic-intro");
  for (std::uint32_t secret = 10;; ++secret) {
    Pair other("napoleonic-intro", secret);
    const std::string card = other.host.hand(0).front();
    if (!card.starts_with("Attack") || std::ranges::contains(pair.host.hand(0), card)) continue;
    tap(*other.host.battle, card);
    end_turn(other.host);
    const Letter false_play = apart::read_link(other.host.link()).packet.letters.back().content;
    end_turn(pair.host);
    const std::string link = signed_again(pair.host, pair.host.link(), [&](Letter& letter) {
      letter.acts = false_play.acts;
      letter.outcome = false_play.outcome;
    });
    REQUIRE(pair.guest.open(link) == Arrived::Continues);
    while (!pair.guest.scene().over) {
      pair.guest.battle->set_strength(
          index_where(pair.guest.scene().pieces, [](const ScenePiece& piece) { return piece.strength > 0; }), 0);
    }
    // The cheat's own claim, with his deck opened.
    pair.host.apart().change([](Correspondence& changed) { changed.renew_claim(true); });
    pair.guest.battle = pair.guest.apart().after({.claims = pair.host.correspondence().claims()});
    CHECK_THAT(pair.guest.scene().prompt.confidence,
               ContainsSubstring(fmt::format("In turn 1, British used {}, which they did not hold.", card)));
    return;
  }
}

TEST_CASE("A file whose letter does not play out here is offered on trust, and play goes on from it") {
  Pair pair("napoleonic-intro");
  pair.host.play_at_random();
  const std::string link = pair.host.link();
  // As a version with another rule might have written it.
  const Signed<Letter> real = apart::read_link(link).packet.letters.back();
  const Signed<Letter> other = apart::read_link(signed_again(pair.host, link, [](Letter& letter) {
                                 letter.outcome = letter.next;
                               })).packet.letters.back();
  Node contents = parse_json(unseal(pair.host.file()));
  for (Node& chapter : contents.open("chapters", Node::Kind::List).children) {
    for (Node& entry : chapter.open("journal", Node::Kind::List).children) {
      if (entry["letter"].text == real.packed()) entry.set("letter", Node::of(other.packed()));
    }
  }
  const std::string json = write_json(contents);
  const std::string unsigned_file = sealed_file("", json);
  CHECK_THROWS_WITH(pair.guest.look_at(unsigned_file), ContainsSubstring("does not play out"));
  const std::string signature = pair.host.correspondence().own_signature(crypto::digest({"file", json}));
  CHECK(pair.guest.open(fmt::format("{}{{SIGNED:{}}}", unsigned_file, signature)) == Arrived::Unchecked);
  CHECK(pair.guest.due() == Due::Move);
  CHECK_THAT(pair.guest.log(), ContainsSubstring("taken as written"));
  pair.guest.play_at_random();
  CHECK(pair.guest.due() == Due::Sending);
}

TEST_CASE("A game whose secrets every device holds says so, hides them, and gives no branch that would show them") {
  const std::string scenario = GENERATE("umpire-intro", "sebastopol");
  Device host(1);
  host.host(*start(scenario));
  CHECK_THAT(joined(host.apart().cautions()),
             ContainsSubstring("takes a letter apart") && ContainsSubstring("rehearsing"));
  CHECK(host.battle->info().options.secret_hands);
  CHECK_THROWS_WITH(host.battle->branch(0, 1), ContainsSubstring("still in play"));
  CHECK_THROWS_WITH(apart::brought_together(*host.battle, 1), ContainsSubstring("still in play"));
}

}  // namespace
}  // namespace adjutant::test
