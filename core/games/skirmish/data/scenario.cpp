#include "core/games/skirmish/data/scenario.hpp"

#include "core/games/skirmish/data/grid.hpp"

namespace adjutant::skirmish {
namespace {

void side_fields(Archive& archive, Scenario& scenario, Scenario::Side& side) {
  static constexpr std::array<std::string_view, 2> kBaselines{"top", "bottom"};
  static constexpr std::array<std::string_view, 5> kGoals{"baseline", "last-man", "escort", "hold", "patrol"};
  constexpr int kLatestArrival = 99;
  archive.text("name", side.name);
  archive.text("colour", side.colour);
  archive.one_of("baseline", side.at_bottom, kBaselines);
  archive.one_of("goal", side.goal, kGoals);
  archive.text("place", side.place);
  archive.words("cells", side.cells, kMaxCells);
  archive.text("charge", side.charge);
  archive.number("men", side.men, 1, kMaxMen, 0);
  archive.number("until", side.until, 1, kMaxTurn, 0);
  archive.records("groups", side.groups, kMaxBands, [&](Scenario::Group& group) {
    archive.text("name", group.name);
    archive.text("type", group.type);
    archive.text("command", group.command);
    archive.number("men", group.men, 1, kMaxMen);
    archive.text("at", group.at);
    archive.text("officer", group.officer);
    arrival_field(archive, scenario, group.arrives, 2, kLatestArrival);
    regimental_number_field(archive, group.regimental_number);
  });
}

void map_fields(Archive& archive, Scenario::Map& map) {
  static constexpr std::array<std::string_view, 2> kGrids{"hexes", "squares"};
  constexpr std::size_t kMaxPlaces = 40;
  archive.one_of("grid", map.squares, kGrids);
  archive.words("rows", map.rows, kMaxRows);
  archive.records("places", map.places, kMaxPlaces, [&](Scenario::Place& place) {
    archive.text("name", place.name);
    archive.text("at", place.at);
  });
}

}  // namespace

void Scenario::fields(Archive& archive) {
  heading_fields(archive);
  archive.keyed_records("sides", sides, kSides, [&](Side& side) { side_fields(archive, *this, side); });
  archive.keyed_records("charges", charges, kMaxCharges, [&](Charge& charge) {
    archive.text("name", charge.name);
    archive.text("pictogram", charge.pictogram);
    archive.text("at", charge.at);
    archive.number("move", charge.move, 1, kMaxPace);
    archive.words("avoids", charge.avoids, kMaxGrounds);
  });
  archive.record("map", [&] { map_fields(archive, map); });
  extra_fields(archive, {.points_to_win = true});
}

}  // namespace adjutant::skirmish
