#include "tests/core/saves/kept_saves.hpp"

#include <nlohmann/json.hpp>
#include "core/features/workshop/own_file_store.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/shelf.hpp"

namespace adjutant::test::kept {
namespace {

template <Game G>
void play_to_the_end(Battle& battle) {
  Generator generator(1);
  play_some(battle, 5, generator);
  Match<G> match = match_of<G>(battle);
  while (!match.over() && match.state().turn < SimulationPlan{}.max_turns) answer_any(match, generator);
  G::check(match.setting(), match.state());
  CHECK(match.over());
}

using Json = nlohmann::ordered_json;

/// The first of these that it has: the games, and the formats, name some things differently.
Json field(const Json& record, std::initializer_list<const char*> names, const Json& otherwise = {}) {
  for (const char* name : names) {
    if (record.contains(name)) return record[name];
  }
  return otherwise;
}

/// Read from the JSON itself: the turn, the winner, and every piece's strength and place.
Json position_in(const Json& state) {
  return {field(state, {"turn", "bound"}), field(state, {"winner"}),
          field(state, {"pieces", "groups", "stands", "hands"}), field(state, {"home", "first_side"}),
          field(state, {"adjusted", "second_side"})};
}

/// Every turn's opening position, answers and luck; and the events of all but corrections and background news.
nlohmann::json what_happened(const std::string& file) {
  const Json save = Json::parse(unseal(file));
  Json story{position_in(save["present"])};
  for (const Json& chapter : save["chapters"]) {
    story.push_back(position_in(chapter["start"]));
    for (const Json& entry : field(chapter, {"journal"})) {
      story.push_back(
          {field(entry, {"kind"}), field(entry, {"answer"}), field(entry, {"luck"}), field(entry, {"changes"})});
      for (const Json& event : entry.contains("correction") ? Json() : field(entry, {"events"})) {
        const auto kind = field(event, {"event", "kind", "what"}).get<std::string>();
        const bool news =
            is_among(" common weather weather-changed arrived dusk dusk-nears last-bound night-fell ", kind);
        story.push_back(news ? Json("news") : event);
      }
    }
  }
  return nlohmann::json::parse(story.dump());
}

/// Today's rules give each turn's recorded events again, which is what undo needs.
template <Game G>
void check_replays(const Match<G>& match) {
  for (const Chapter<G>& chapter : match.chapters()) {
    CAPTURE(chapter.start.turn);
    CHECK(replay(match.original(), chapter, chapter.entries.size(), [](auto&&...) {}));
  }
}

template <Game G>
void check_saves(std::string_view game) {
  const Kinds saves = saves_of(game, 1);
  CHECK(saves.contains("by-wasm"));
  for (const char* name : {"meddled", "corrected-map", "corrected-table"})
    CHECK(saves.contains(name) == (game != "sebastopol"));
  for (const std::string& kind : kinds_of<G>(game)) {
    CAPTURE(kind);
    CHECK(saves.contains(kind));
  }
  for (const std::string& name : saves) {
    CAPTURE(name);
    const std::string file = text_of(folder_of(game, 1) / fmt::format("{}{}", name, kEnding));
    const NamedBattle named = read_save_file(file);
    if (kinds_of<G>(game).contains(name)) CHECK(stopped_at(match_of<G>(*named.battle)).contains(name));
    const std::string upgraded = write_save_file(*named.battle, named.name, named.seats);
    const bool nothing_is_lost = what_happened(upgraded) == what_happened(file);
    CHECK(nothing_is_lost);
    CHECK(words_of(read_save_file(upgraded).battle->log()) == words_of(named.battle->log()));
    const auto corrections = [](const std::string& log) {
      return std::ranges::count_if(split(log, '\n'),
                                   [](const std::string& line) { return line.contains("Correction"); });
    };
    if (const fs::path log = folder_of(game, 1) / (name + ".log"); fs::exists(log))
      CHECK(corrections(words_of(named.battle->log())) == corrections(text_of(log)));
    // That one was played under a rule that has since been corrected.
    if (game != "skirmish" || name != "rally") check_replays(match_of<G>(*named.battle));
    play_to_the_end<G>(*named.battle);
  }
}

TEST_CASE("Kept Napoleonic saves") { check_saves<command_hex::CommandHex>("napoleonic"); }
TEST_CASE("Kept Civil War saves") { check_saves<command_hex::CommandHex>("ecw"); }
TEST_CASE("Kept skirmish saves") { check_saves<skirmish::Skirmish>("skirmish"); }
TEST_CASE("Kept ancients saves") { check_saves<ancients::Ancients>("ancients"); }
TEST_CASE("Kept Sebastopol saves") { check_saves<sebastopol::Sebastopol>("sebastopol"); }

TEST_CASE("Kept saves of format 2 open whole, and play goes on") {
  for (const auto& game : games()) {
    const Kinds saves = saves_of(game->manifest().id, 2);
    CHECK(saves.size() > 1);
    for (const std::string& name : saves) {
      CAPTURE(game->manifest().id, name);
      const std::string file = text_of(folder_of(game->manifest().id, 2) / fmt::format("{}{}", name, kEnding));
      const NamedBattle named = read_save_file(file);
      const bool nothing_is_lost = unseal(write_save_file(named)) == unseal(file);
      CHECK(nothing_is_lost);
      Generator generator(1);
      play_some(*named.battle, 5, generator);
    }
  }
}

TEST_CASE("The working of a kept roll adds up, though guns joined a unit that had less than no dice") {
  const std::string file = text_of(folder_of("napoleonic", 1) / fmt::format("rally{}", kEnding));
  CHECK(words_of(read_save_file(file).battle->log())
            .contains("1 die: 4 blocks, −3 as a square limits the roll to 1, −1 uphill, −1 out of stream, "
                      "+1 as dice cannot fall below none; Artillería: 1 for guns at range 4"));
}

TEST_CASE("In format 1, an officer who was corrected back to his men is not told as lost") {
  const std::string file = text_of(folder_of("skirmish", 1) / fmt::format("moves{}", kEnding));
  for (const int present : {0, 1}) {
    Json save = Json::parse(unseal(file));
    const Json event{{"event", "corrected"}, {"fact", "officer"}, {"turn", 1}, {"men", present}};
    const Json correction{{"kind", "state"}, {"piece", 0}, {"value", present}, {"name", "officer"}};
    save["chapters"][0]["journal"].push_back({{"kind", "correction"}, {"correction", correction}, {"events", {event}}});
    const NamedBattle named = read_save_file(seal(save.dump(), 1));
    CHECK(match_of<skirmish::Skirmish>(*named.battle).chapters()[0].entries.back().events.at(0).officer ==
          (present == 1));
  }
}

/// The entry that comes last in a kept save's first turn, once these corrections are added to it in format 1.
template <Game G>
Entry<G> upgraded(std::string_view game, std::string_view name, const std::string& entries) {
  Json save = Json::parse(unseal(text_of(folder_of(game, 1) / fmt::format("{}{}", name, kEnding))));
  Json& journal = save["chapters"][0]["journal"];
  const auto first = journal.size();
  for (const Json& written : Json::parse("[" + entries + "]")) {
    Json entry{{"kind", "correction"}};
    entry.update(written);
    if (entry["correction"]["kind"] == "unit") entry["correction"]["value"] = first;
    journal.push_back(entry);
  }
  return match_of<G>(*read_save_file(seal(save.dump(), 1)).battle).chapters()[0].entries.back();
}

TEST_CASE("In format 1, a stand that is put in the rally zone is restored only if it was destroyed") {
  const std::string lost = R"({"correction": {"kind": "loss", "piece": 1, "value": 1},
      "events": [{"kind": "lost-outright", "bound": 1, "stand": 1, "status": "destroyed"}]},)";
  const std::string refought = R"({"correction": {"kind": "unit", "name": "target", "piece": 2}},)";
  const std::string ready = R"({"correction": {"kind": "state", "name": "place", "other": "ready", "piece": 1},
      "events": [{"kind": "place-set", "bound": 1, "stand": 1, "status": "ready"}]})";
  const auto events = [](const std::string& entries) {
    return upgraded<ancients::Ancients>("ancients", "move", entries).events;
  };
  CHECK(events(ready).empty());
  CHECK(events(lost + ready).at(0).common.kind == CommonEvent::Kind::Restored);
  CHECK(events(lost + ready + "," + ready).empty());
  CHECK(events(lost + refought + ready).empty());
}

TEST_CASE("In format 1, a unit that is corrected from one objective to another leaves the first before it holds") {
  const auto entry = upgraded<command_hex::CommandHex>("napoleonic", "objectives", R"(
      {"correction": {"kind": "state", "name": "objective", "piece": 1},
       "events": [{"event": "trait-corrected", "piece": 1, "trait": "objective"},
                  {"event": "objective-lost", "piece": 1, "amount": 1}]})");
  CHECK(entry.events.at(0).kind == command_hex::Happening::ObjectiveLost);
  CHECK(entry.events.at(1).kind == command_hex::Happening::ObjectiveHeld);
}

TEST_CASE("In format 1, a leader who is corrected off the field ends his combat before he is restored") {
  const auto entry = upgraded<command_hex::CommandHex>("napoleonic", "objectives", R"(
      {"correction": {"kind": "state", "name": "fate", "piece": 1, "value": 2},
       "events": [{"event": "trait-corrected", "piece": 1, "trait": "fate", "amount": 2},
                  {"event": "combat-abandoned"}]})");
  REQUIRE(entry.events.size() == 2);
  CHECK(entry.events[0].kind == command_hex::Happening::CombatAbandoned);
  CHECK(entry.events[1].common.kind == CommonEvent::Kind::Restored);
  CHECK(entry.events[1].common.unit == 1);
}

TEST_CASE("In format 1, a corrected charge keeps its event only if it was moved") {
  // The wagon follows the 22 slots for groups.
  const auto lost = upgraded<skirmish::Skirmish>("skirmish", "running", R"(
      {"correction": {"kind": "strength", "piece": 22},
       "events": [{"event": "corrected", "turn": 1, "charge": "wagon"}]})");
  CHECK(lost.events.empty());
  const auto moved = upgraded<skirmish::Skirmish>("skirmish", "running", R"(
      {"correction": {"kind": "position", "piece": 22, "value": 1},
       "events": [{"event": "corrected", "fact": "position", "turn": 1, "charge": "wagon", "to": "B1"}]})");
  REQUIRE(moved.events.size() == 1);
  CHECK(moved.events[0].charge == 0);
  CHECK(moved.events[0].to == 1);
}

TEST_CASE("A turn does not replay when a correction's events are not those of today's rules") {
  const NamedBattle named = read_save_file(text_of(folder_of("ancients", 1) / fmt::format("corrected-map{}", kEnding)));
  const auto& match = match_of<ancients::Ancients>(*named.battle);
  auto chapter = match.chapters()[0];
  const auto entry = std::ranges::find_if(chapter.entries, [](auto& one) { return one.kind == EntryKind::Correction; });
  REQUIRE(entry != chapter.entries.end());
  entry->events.emplace_back();
  CHECK_FALSE(replay(match.original(), chapter, chapter.entries.size(), [](auto&&...) {}));
}

TEST_CASE("What a browser stored opens whole") {
  MemoryStorage stored = read_backup(text_of(folder_of("storage", 1) / kBackupFileName));
  const Shelf shelf(stored);
  CHECK(shelf.list().size() == 5);
  for (const ShelfEntry& entry : shelf.list()) CHECK(summary_of(shelf.peek(entry.id), 0).standing == entry.standing);
  // Playing on writes today's format beside the old.
  Shelf playing(stored);
  Generator generator(1);
  for (const ShelfEntry& entry : playing.list()) {
    const NamedBattle named = playing.open(entry.id);
    play_some(*named.battle, 30, generator);
    REQUIRE(playing.save(entry.id, named, 1) == SaveResult::Saved);
    CHECK(words_of(Shelf(stored).peek(entry.id).battle->log()) == words_of(named.battle->log()));
  }

  workshop::OwnFileStore own_files(stored);
  CHECK(own_files.files().size() == 2);
  for (const workshop::OwnFile& file : own_files.files()) CHECK_NOTHROW(check_toml(file.toml));
}

}  // namespace
}  // namespace adjutant::test::kept
