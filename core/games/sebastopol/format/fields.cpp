// The save format. Names here are part of it.

#include "core/games/sebastopol/game.hpp"

namespace adjutant::sebastopol {
namespace {

constexpr std::array<std::string_view, 8> kStages{"", "lot", "deal", "lead", "play", "draw", "drawn", "over"};

/// By tile, after the one for kNone.
constexpr std::array<std::string_view, kTileCount + 1> kTileIds{
    "",    "0-0", "1-0", "1-1", "2-0", "2-1", "2-2", "3-0", "3-1", "3-2", "3-3", "4-0", "4-1", "4-2", "4-3",
    "4-4", "5-0", "5-1", "5-2", "5-3", "5-4", "5-5", "6-0", "6-1", "6-2", "6-3", "6-4", "6-5", "6-6"};

/// An index that may be kNone, which has the first of the names.
void optional_field(Archive& archive, std::string_view name, std::int8_t& index, Names names) {
  int place = index + 1;
  archive.one_of(name, place, names);
  index = static_cast<std::int8_t>(place - 1);
}

void tile_field(Archive& archive, std::string_view name, Tile& tile) { optional_field(archive, name, tile, kTileIds); }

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
  archive.list("tiles", tiles, kTileCount, [&](int& tile) { archive.one_of("", tile, Names(kTileIds).subspan(1)); });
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
