#include "core/features/assessor/tables.hpp"

#include <algorithm>

#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

Row row_of(const Tally& tally, Row::Kind kind) {
  const auto figure = [](int number) { return number == 0 ? "–" : fmt::to_string(number); };
  return {kind,
          {tally.name, fmt::to_string(tally.started), figure(tally.lost), figure(tally.stragglers),
           fmt::to_string(tally.survivors)}};
}

}  // namespace

std::vector<Row> loss_table(const Army& army) {
  std::vector<Row> rows{{Row::Kind::Heading, {"Unit", "Began", "Lost", "Return", "Survive"}}};
  for (const Command& command : army.commands) {
    if (!command.total.name.empty()) rows.push_back(row_of(command.total, Row::Kind::Total));
    for (const Tally& unit : command.units)
      rows.push_back(row_of(unit, unit.lost == unit.started ? Row::Kind::Gone : Row::Kind::Plain));
  }
  rows.push_back(row_of(army.total, Row::Kind::Total));
  rows.back().cells[0] = "In all";
  return rows;
}

std::vector<Row> reckoning_table(const History::Reckoning::Table& table) {
  std::vector<Row> rows{{Row::Kind::Heading, {""}}};
  rows[0].cells.append_range(table.columns);
  const auto add_row = [&](Row::Kind kind, const History::Reckoning::Line& line) {
    rows.push_back({kind, {line.name}});
    for (const int figure : line.figures) rows.back().cells.push_back(fmt::to_string(figure));
  };
  History::Reckoning::Line total{"In all", std::vector<int>(table.columns.size())};
  for (const History::Reckoning::Line& line : table.lines) {
    add_row(Row::Kind::Plain, line);
    std::ranges::transform(total.figures, line.figures, total.figures.begin(), std::plus());
  }
  add_row(Row::Kind::Total, total);
  return rows;
}

std::string leaders_line(const Record& record, const Army& army, int side) {
  const auto leads = [side](const Muster& unit) { return unit.leader && unit.side == side; };
  if (std::ranges::none_of(record.history.muster, leads)) return "";
  if (army.leaders_lost.empty()) return "No leader was lost.";
  return format_either(army.leaders_lost.size() == 1, "Leader lost: {}.", "Leaders lost: {}.",
                       listed(army.leaders_lost));
}

std::string trays_line(const Scene& scene, int side) {
  std::vector<std::string> parts;
  for (const SceneTray& tray : scene.trays) {
    if (tray.side != side) continue;
    const auto names = collected(tray.pieces, [&](int piece) { return scene.pieces[piece].name; });
    parts.push_back(
        fmt::format("{}: {}", tray.name,
                    tray.markers != kNone ? fmt::to_string(tray.markers) : (names.empty() ? "empty" : joined(names))));
  }
  return joined(parts, " · ");
}

std::string particulars(const Record& record, const std::string& name) {
  return joined({name.contains(record.info.title) ? "" : record.info.title,
                 in_figures(std::max(record.scene.turn, 1), record.history.measures.turn),
                 fmt::format("Rules: {}", record.info.preset)},
                " · ");
}

}  // namespace adjutant::assessor
