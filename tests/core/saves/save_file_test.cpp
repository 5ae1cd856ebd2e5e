#include "core/saves/save_file.hpp"

#include <nlohmann/json.hpp>

#include "core/base/decoding.hpp"
#include "core/saves/envelope.hpp"
#include "tests/core/napoleonic/scenarios.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Json = nlohmann::ordered_json;

std::string a_save(const std::string& name = "Ford at Dawn") {
  const auto battle = start("napoleonic-intro", {.seed = 4});
  Generator generator(4);
  answer_at_random(*battle, 25, generator);
  return write_save_file(*battle, name);
}

std::string scene_in(std::string_view file) { return words_of(read_save_file(file).battle->scene()); }

TEST_CASE("A save begins with a readable line, and is written the same after a reload") {
  const std::string file = a_save();
  CHECK(file.starts_with("Adjutant battle: Ford at Dawn\n{ADJUTANT-2:"));
  const NamedBattle loaded = read_save_file(file);
  CHECK(write_save_file(*loaded.battle, loaded.name) == file);
}

TEST_CASE("A save opens after mail or an editor has been at it") {
  const std::string file = a_save();
  std::string utf16 = "\xFF\xFE";
  for (const char letter : file) utf16 += std::string{letter, '\0'};
  for (const std::string& text :
       {replaced(file, "\n", "\r\n"), replaced(file, "\n", " "), "\xEF\xBB\xBF" + file, utf16,
        "You wrote:\n> " + replaced(file, "\n", "\n> ") + "\nRegards", "Caf\xC3\xA9, caf\xE9\n" + file}) {
    CHECK(scene_in(decoded_text(text)) == scene_in(file));
  }
}

TEST_CASE("Any name stays text") {
  for (const std::string name : {"%s ## <script> =1+1", "{ADJUTANT-9:}", "Бородино \"1812\" \\u0000"}) {
    CHECK(read_save_file(a_save(name)).name == name);
  }
  CHECK(save_file_name("Ford at Dawn") == "Ford-at-Dawn.adjutant.txt");
  CHECK(save_file_name("../..") == "battle.adjutant.txt");
}

TEST_CASE("A cut or altered save is called damaged") {
  const std::string file = a_save();
  const std::size_t body = file.find(':', file.find('{')) + 1;
  for (std::size_t at = body; at + 8 < file.size(); at += 211) {
    CAPTURE(at);
    CHECK_THROWS_WITH(read_save_file(file.substr(0, at)),
                      ContainsSubstring("damaged") && ContainsSubstring("cut short"));
    std::string altered = file;
    altered[at] = altered[at] == 'A' ? 'B' : 'A';
    CHECK_THROWS_WITH(read_save_file(altered), ContainsSubstring("damaged"));
  }
}

TEST_CASE("Other files and newer formats are refused as such") {
  CHECK_THROWS_WITH(read_save_file(""), "This is not an Adjutant battle file.");
  CHECK_THROWS_WITH(read_save_file("Dear Sir"), "This is not an Adjutant battle file.");
  CHECK_THROWS_WITH(read_save_file(replaced(a_save(), "ADJUTANT-2", "ADJUTANT-3")),
                    ContainsSubstring("newer Adjutant"));
  CHECK_THROWS_WITH(read_save_file(seal(std::string(100'000, '['))), ContainsSubstring("nested too deeply"));
}

TEST_CASE("The limit on a journal is for all its turns together") {
  Json json = Json::parse(unseal(a_save()));
  Json& journal = json["chapters"][1]["journal"];
  while (journal.size() < 100'000) journal.push_back({{"kind", "note"}});
  CHECK_THROWS_WITH(read_save_file(seal(json.dump())), ContainsSubstring("the limit of 100,000 entries"));
}

TEST_CASE("A save stores names, and its fields may come in any order") {
  const std::string file = a_save();
  Json json = Json::parse(unseal(file));
  CHECK(json["present"]["frames"][0]["frame"] == "turn");
  CHECK(json["chapters"][1]["journal"][0]["question"] == "play-card");
  json["present"] = Json::parse(nlohmann::json(json["present"]).dump());
  CHECK(scene_in(seal(json.dump())) == scene_in(file));
}

TEST_CASE("A save with a good checksum must still make sense") {
  const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
      {"/present/pieces/0/blocks", 300, "must be from 0 to 12"},
      {"/present/pieces/0/blocks", 9, "above its starting strength"},
      {"/present/pieces/0/blocks", "four", "not laid out"},
      {"/present/pieces/0/hex", "Z99", "not on the map"},
      {"/present/command/deck/elan", 7, "no card is made or mislaid"},
      {"/present/frames/0/frame", "picnic", "picnic"},
      {"/present/frames", Json::array(), "within a turn"},
      {"/present/winner", "french", "ends as soon as it is won"},
      {"/present/surprise", 1, "not a known field"},
      {"/chapters", Json::array(), "history"},
  }));
  Json json = Json::parse(unseal(a_save()));
  json[Json::json_pointer(pointer)] = value;
  CHECK_THROWS_WITH(read_save_file(seal(json.dump())), ContainsSubstring("damaged") && ContainsSubstring(message));
}

void play_on_from_mutations(int tries) {
  Generator generator(9);
  int opened = 0;
  for (const Mode mode : {Mode::Map, Mode::Table}) {
    const auto battle =
        start_battle(crowded_tactician_field(), {.mode = mode, .seed = 9, .real_dice = {true, true, true}});
    for (int attempt = 0; attempt < tries && !battle->scene().over; ++attempt) {
      answer_at_random(*battle, 3, generator);
      Json json = Json::parse(unseal(write_save_file(*battle, "x")));
      json["chapters"] = Json::array({json["chapters"].back()});
      // One value of the present state, most often in its frames, takes another's place.
      const Json flat = json["present"].flatten();
      const auto any = [&](int among) {
        return std::prev(flat.end(), 1 + generator.below(std::min(among, static_cast<int>(flat.size()))));
      };
      json["present"][Json::json_pointer(any(attempt % 2 == 0 ? 12 : 999).key())] = any(999).value();
      try {
        const NamedBattle loaded = read_save_file(seal(json.dump()));
        ++opened;
        answer_at_random(*loaded.battle, 8, generator);
      } catch (const InputError& error) {
        CHECK_THAT(error.what(), ContainsSubstring("damaged"));
      }
    }
  }
  CHECK(opened > 0);
}

TEST_CASE("Whatever loads can be played on") { play_on_from_mutations(40); }
TEST_CASE("Whatever loads can be played on, through a whole battle", "[.full]") { play_on_from_mutations(500); }

TEST_CASE("Opening a save runs no rules, and undo offers the turn's start when the past no longer replays") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true, .real_dice = {true, true}});
  for (const char* label : {"Attack Centre", "29th Foot", "24e Ligne", "Fire with", "0", "0", "48th Foot", "24e Ligne"})
    tap(*battle, label);
  Json json = Json::parse(unseal(write_save_file(*battle, "x")));
  json["setting"]["rules"]["units"]["british/line"]["fire"]["plus"] = 2;

  const auto corrected = read_save_file(seal(json.dump())).battle;
  CHECK(words_of(corrected->log()) == words_of(battle->log()));
  CHECK(corrected->scene().prompt.working.starts_with("6 dice"));
  CHECK(corrected->scene().undo.value_or(UndoOffer{}).label == "the whole turn");
  corrected->undo();
  CHECK(corrected->scene().answers == 0);
  CHECK(corrected->scene().prompt.question == "British: which card do you play?");
}

}  // namespace
}  // namespace adjutant::test
