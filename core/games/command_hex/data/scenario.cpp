#include "core/games/command_hex/data/scenario.hpp"

#include "core/files/layered_rules.hpp"
#include "core/games/command_hex/data/rules.hpp"
#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::command_hex {
namespace {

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
  });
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
  archive.records("objectives", objectives, kMaxObjectiveHexes, [&](Objective& objective) {
    archive.text("name", objective.name);
    archive.text("side", objective.side);
    archive.words("hexes", objective.hexes, kMaxObjectiveHexes);
    archive.number("banners", objective.banners, 1, kMaxObjectiveHexes, 0);
  });
}

}  // namespace adjutant::command_hex
