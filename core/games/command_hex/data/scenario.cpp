#include "core/games/command_hex/data/scenario.hpp"

#include "core/files/layered_rules.hpp"
#include "core/games/command_hex/data/rules.hpp"
#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::command_hex {
namespace {

void special_rule_fields(Archive& archive, Scenario::Seat& seat) {
  archive.number("iron_will", seat.iron_will, 0, kMaxCounters, 0);
  archive.number("guerrillas", seat.guerrillas, 0, kMaxCounters, kNone);
  archive.flag("mother_russia", seat.mother_russia);
  archive.words("voids", seat.voids, kSymbols);
  archive.flag("time_pressure", seat.time_pressure);
  archive.number("shrinks_to", seat.shrinks_to, 1, kMaxHand, 0);
  archive.text("shrinks_by", seat.shrinks_by);
  archive.number("grows_to", seat.grows_to, 1, kMaxHand, 0);
  archive.number("square_units", seat.square_units, 1, kMaxPieces, 0);
  archive.words("caught_by", seat.caught_by, kMaxCardKinds);
  archive.words("deserters", seat.deserters, kMaxTypes);
  archive.number("desert_after", seat.desert_after, 1, kMaxPieces, 2);
}

void seat_fields(Archive& archive, Scenario& scenario, Scenario::Seat& seat) {
  constexpr int kLatestArrival = 9999;
  archive.text("name", seat.name);
  archive.text("side", seat.side);
  archive.text("colour", seat.colour);
  archive.number("hand", seat.hand, 1, kMaxHand);
  archive.number("tactics", seat.tactics, 0, kMaxHand, 0);
  archive.number("cards_per_turn", seat.cards_per_turn, 1, kMaxPlays, 1);
  archive.flag("conference", seat.conference);
  archive.records("pieces", seat.pieces, kMaxPieces, [&](Scenario::Piece& piece) {
    archive.text("name", piece.name);
    archive.text("type", piece.type);
    archive.text("hex", piece.hex);
    archive.text("command", piece.command);
    archive.number("blocks", piece.blocks, 1, kMaxBlocks, 0);
    archive.number("pikes", piece.pikes, 0, kMaxBlocks, Scenario::Piece::kUsualPikes);
    archive.words("marks", piece.marks, kMaxMarks);
    arrival_field(archive, scenario, piece.arrives, 2, kLatestArrival);
    archive.text("nation", piece.nation);
    archive.flag("square", piece.square);
    regimental_number_field(archive, piece.regimental_number);
  });
  special_rule_fields(archive, seat);
}

void map_fields(Archive& archive, Scenario::Map& map) {
  archive.number("columns", map.columns, 3, HexBoard::kMaxColumns);
  archive.number("rows", map.rows, 3, HexBoard::kMaxRows);
  archive.flag("border", map.border);
  archive.list("section_lines", map.section_lines, 2,
               [&](int& x) { archive.number("", x, 1, 2LL * HexBoard::kMaxColumns); });
  archive.keyed("ground", map.ground, kMaxGrounds,
                [&](Scenario::Patch& patch) { archive.words(patch.id, patch.hexes, HexBoard::kMaxHexes); });
  archive.records("works", map.works, HexBoard::kMaxHexes, [&](Scenario::WorksEdges& works) {
    archive.text("hex", works.hex);
    archive.list("edges", works.edges, kEdges, [&](int& edge) { archive.one_of("", edge, kEdgeNames); });
  });
  archive.records("places", map.places, HexBoard::kMaxHexes, [&](Scenario::Place& place) {
    archive.text("name", place.name);
    archive.text("hex", place.hex);
  });
}

}  // namespace

void Scenario::fields(Archive& archive) {
  static constexpr std::array<std::string_view, 2> kBaselines{"bottom", "top"};
  heading_fields(archive);
  archive.words("modules", modules, kMaxModules);

  archive.flag("exchange", exchange);
  archive.flag("reshuffle_by_agreement", reshuffle_by_agreement);
  archive.flag("separate_leaders", separate_leaders);
  archive.number("conference_keeps", conference_keeps, 1, kMaxHand);
  archive.number("adjust_start", adjust_start, 0, kMaxMove, 0);
  archive.keyed_records("sides", sides, kSides, [&](Side& side) {
    archive.text("name", side.name);
    archive.one_of("baseline", side.baseline, kBaselines);
    archive.number("banners", side.banners, 1, kMaxPieces);
  });
  archive.keyed_records("seats", seats, kMaxSeats, [&](Seat& seat) { seat_fields(archive, *this, seat); });
  if (archive.reading() || map) {
    archive.record("map", [&] { map_fields(archive, map ? *map : map.emplace(Map{})); });
  }
  archive.words("grounds", grounds, kMaxGrounds);
  static constexpr std::array<std::string_view, 3> kFirstMoves{"", "cards", "dice"};
  archive.one_of("first_move", first_move, kFirstMoves);
  archive.text("ties_to", ties_to);
  extra_fields(archive, {.cells = "hexes", .points = "banners", .cards = true});
}

}  // namespace adjutant::command_hex
