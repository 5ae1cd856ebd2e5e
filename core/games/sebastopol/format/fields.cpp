// The save format. Names here are part of it.

#include "core/games/sebastopol/game.hpp"

namespace adjutant::sebastopol {
namespace {

constexpr std::array<std::string_view, 8> kStages{"", "lot", "deal", "lead", "play", "draw", "drawn", "over"};

/// "" for kNone, and then "0-0" to "6-6".
Names tile_names() {
  static constexpr auto kLetters = [] {
    std::array<std::array<char, 3>, kTileCount> letters{};
    for (int tile = 0; tile < kTileCount; ++tile)
      letters[tile] = {static_cast<char>('0' + kHalves[tile][0]), '-', static_cast<char>('0' + kHalves[tile][1])};
    return letters;
  }();
  static constexpr auto kNames = [] {
    std::array<std::string_view, kTileCount + 1> names{};
    for (int tile = 0; tile < kTileCount; ++tile) names[tile + 1] = {kLetters[tile].data(), kLetters[tile].size()};
    return names;
  }();
  return kNames;
}

/// An index that may be kNone, which has the first of the names.
void optional_field(Archive& archive, std::string_view name, std::int8_t& index, Names names) {
  int place = index + 1;
  archive.one_of(name, place, names);
  index = static_cast<std::int8_t>(place - 1);
}

void tile_field(Archive& archive, std::string_view name, Tile& tile) {
  optional_field(archive, name, tile, tile_names());
}

void arm_field(Archive& archive, std::int8_t& arm) {
  static constexpr std::array<std::string_view, kArms + 1> kArmIds{"", "east", "south", "west", "north"};
  optional_field(archive, "arm", arm, kArmIds);
}

void seat_field(Archive& archive, std::string_view name, const Setting& setting, SeatId& seat) {
  archive.number(name, seat, 0, setting.players() - 1, kNone);
}

void hand_fields(Archive& archive, Tiles& hand) {
  std::vector<int> tiles;
  for (Tiles left = hand; left != 0;) tiles.push_back(take_lowest(left));
  archive.list("tiles", tiles, kTileCount, [&](int& tile) { archive.one_of("", tile, tile_names().subspan(1)); });
  hand = 0;
  for (const int tile : tiles) hand |= only(static_cast<Tile>(tile));
}

void table_field(Archive& archive, Table& table) {
  std::vector<Answer> plays;
  for (const Table::Laid laid : table.laid) {
    plays.push_back(
        {.tile = static_cast<Tile>(laid.tile), .arm = static_cast<std::int8_t>(plays.empty() ? kNone : laid.arm)});
  }
  archive.records("table", plays, kTileCount, [&](Answer& play) {
    tile_field(archive, "tile", play.tile);
    arm_field(archive, play.arm);
  });
  table = {};
  for (const Answer& play : plays) {
    if (play.tile == kNone || (play.arm == kNone) != table.laid.empty())
      archive.fail("table", "has a tile with no place, or a place with no tile");
    table.lay(play.tile, play.arm);
  }
}

bool is_complete(const Event& event) {
  using enum Happening;
  const auto is_one_of = [&](std::initializer_list<Happening> kinds) {
    return std::ranges::contains(kinds, event.what);
  };
  if (event.seat == kNone && !is_one_of({Began, Dealt, NobodyLed, Blocked})) return false;
  if (event.tile == kNone && is_one_of({Led, Played, Drew})) return false;
  return event.what != Played || (event.arm != kNone && event.number < kNumbers);
}

}  // namespace

constexpr Names Sebastopol::kTopics = kStages;

void Sebastopol::fields(Archive& archive, const Setting& setting, State& state) {
  std::vector<Tiles> hands(state.hands.begin(), state.hands.begin() + setting.players());

  archive.number("turn", state.turn, 1, kMaxCount);
  archive.number("deal", state.deal, 1, kMaxCount, 1);
  archive.one_of("stage", state.stage, kStages);
  seat_field(archive, "seat", setting, state.seat);
  seat_field(archive, "leader", setting, state.leader);
  seat_field(archive, "winner", setting, state.winner);
  archive.number("passes", state.passes, 0, kMaxPlayers, 0);
  tile_field(archive, "drawn", state.drawn_tile);
  archive.records("hands", hands, kMaxPlayers, [&](Tiles& hand) { hand_fields(archive, hand); });
  table_field(archive, state.table);
  state.drawn = state.stage == Stage::Over && state.winner == kNone;
  std::ranges::copy(hands, state.hands.begin());
}

void Sebastopol::fields(Archive& archive, const Setting& setting, Answer& answer) {
  static constexpr std::array<std::string_view, 6> kVerbs{"lay", "draw", "knock", "no-double", "take", "lot"};
  archive.one_of("verb", answer.verb, kVerbs);
  tile_field(archive, "tile", answer.tile);
  arm_field(archive, answer.arm);
  seat_field(archive, "seat", setting, answer.seat);
}

void Sebastopol::fields(Archive& archive, const Setting& setting, Event& event) {
  static constexpr std::array<std::string_view, 12> kHappenings{"began",      "won-lot",  "dealt",   "no-double",
                                                                "nobody-led", "led",      "played",  "drew",
                                                                "knocked",    "went-out", "blocked", "counted"};
  archive.one_of("what", event.what, kHappenings);
  archive.number("turn", event.turn, 1, kMaxCount);
  seat_field(archive, "seat", setting, event.seat);
  tile_field(archive, "tile", event.tile);
  arm_field(archive, event.arm);
  archive.flag("after_draw", event.after_draw);
  archive.number("number", event.number, 0, spots(kWholeSet), 0);
  // Fields may come in any order, so it is whole only when none is left to read.
  if (archive.reading() && !archive.next_key() && !is_complete(event)) archive.fail("what", "lacks its details");
}

}  // namespace adjutant::sebastopol
