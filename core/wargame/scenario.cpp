#include "core/wargame/scenario.hpp"

#include "core/wargame/extras.hpp"

namespace adjutant {
namespace {

constexpr int kMostTurns = 9999;
constexpr int kMostPoints = 999;
constexpr std::size_t kMaxCells = 1000;
constexpr std::size_t kMaxNames = 64;

void objective_fields(Archive& archive, const ScenarioKeys& keys, WrittenObjective& objective) {
  static constexpr std::array<std::string_view, 4> kKinds{"hold", "exit", "destroy", "marker"};
  archive.text("name", objective.name);
  if (archive.reading() || objective.kind != ObjectiveKind::Hold) archive.one_of("kind", objective.kind, kKinds);
  archive.text("side", objective.side);
  archive.words(keys.cells, objective.cells, kMaxCells);
  archive.one_of("edge", objective.edge, kMapEdgeNames);
  archive.number("places", objective.places, 1, kMaxAwardCount, 0);
  archive.formula("needs", objective.needs);
  archive.number(keys.points, objective.points, 0, kMostPoints, WrittenObjective::kUnsaid);
  archive.flag("at_once", objective.at_once);
  archive.flag("permanent", objective.permanent);
  archive.flag("at_start", objective.at_start);
  archive.flag("wins", objective.wins);
  archive.words("units", objective.units, kMaxNames);
  archive.number("after", objective.after, 0, kMaxAwardCount, 0);
  archive.number("per", objective.per, 1, kMaxAwardCount, 1);
  archive.number("most", objective.most, 1, kMaxAwardCount, 0);
  archive.number("steps", objective.steps, 1, kMaxAwardCount, 0);
  if (keys.cards) archive.words("cards", objective.cards, kMaxNames);
  if (keys.held_by) archive.text("held_by", objective.held_by);
}

void arrival_fields(Archive& archive, WrittenArrival& arrival) {
  archive.text("command", arrival.command);
  archive.text("side", arrival.side);
  archive.number("turn", arrival.turn, 2, kMostTurns, 2);
  archive.number("roll", arrival.roll, 1, Arrival::kDie, 1);
  archive.text("when", arrival.when);
  archive.list("edges", arrival.edges, kMapEdgeNames.size() - 1,
               [&](MapEdge& edge) { archive.one_of("", edge, kMapEdgeNames); });
  archive.text("at", arrival.at);
  archive.flag("secret", arrival.secret);
}

}  // namespace

void WargameScenario::extra_fields(Archive& archive, const ScenarioKeys& keys) {
  constexpr std::size_t kMaxWritten = 40;
  constexpr std::size_t kMaxBends = 120;
  archive.number("turn_limit", turn_limit, 1, kMostTurns, 0);
  archive.text("wins_on_time", wins_on_time);
  if (keys.points_to_win) archive.number("points_to_win", points_to_win, 1, kMostPoints, 0);
  archive.records("objectives", objectives, kMaxWritten,
                  [&](WrittenObjective& objective) { objective_fields(archive, keys, objective); });
  archive.records("arrivals", arrivals, kMaxArrivals,
                  [&](WrittenArrival& arrival) { arrival_fields(archive, arrival); });
  archive.records("roads", roads, kMaxWritten,
                  [&](WrittenRoad& road) { archive.words("through", road.through, kMaxBends); });
}

}  // namespace adjutant
