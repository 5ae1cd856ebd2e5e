// A scenario's map: its ground, its objectives, and where everybody starts.

#include <numeric>
#include "core/games/rulebook/field/reach.hpp"
#include "core/games/rulebook/language/compiler.hpp"
#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::rulebook {
namespace {

void lay_ground(Setting& setting) {
  const Rules& rules = setting.rules;
  require(static_cast<bool>(rules.grid),
          R"(The scenario has a map, so the rulebook needs a [grid] with cells = "squares" or "hexes".)");
  const bool squares = rules.grid.cells == GridRules::Cells::Squares;
  // It may have been drawn for the other shape. Every second row then loses its last cell, or repeats it.
  const std::vector<std::string>& written = setting.scenario.map.rows;
  const auto length = [&](int row) { return std::ssize(marks_in(written[row])); };
  const bool drawn_square = written.size() < 4 || length(1) != length(3) ? squares : length(1) != length(0) - 1;
  const std::vector<std::string> rows = rows_of_marks(written, drawn_square, kMaxColumns);
  setting.board = Grid(squares, static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  setting.terrain = Terrain(setting.board);
  setting.ground_words = collected(rules.all_grounds, [](const Ground& ground) { return word_value(ground.id); });
  for (const Cell cell : setting.board.cells()) {
    const std::string& row = rows[setting.board.row(cell)];
    const std::string mark = row.substr(std::min<std::size_t>(setting.board.column(cell), row.size() - 1), 1);
    setting.terrain.grounds.push_back(
        static_cast<std::int8_t>(ground_marked(rules.all_grounds, mark, setting.board.name(cell))));
  }
}

void mark_objectives(Setting& setting) {
  for (int place = 0; const WrittenObjective& objective : setting.scenario.objectives) {
    within({{"objectives", fmt::to_string(place++), "cells"}}, [&] {
      if (!is_place(objective)) return;
      require(!objective.cells.empty(), "On a map, {} needs its `cells`.", objective.name);
      setting.objective_cells.push_back(collected(
          objective.cells, [&](const std::string& name) { return Cell(setting.cell_named(name, objective.name)); }));
    });
  }
}

class Deployment {
 public:
  explicit Deployment(Setting& setting)
      : setting_(setting), blank_(blank_state(setting)), standing_(setting.board.size(), kNone) {}

  void carry_out() {
    for_each_unit([&](HolderId unit, const Scenario::Unit& written) { place(unit, written.at); });
    for (const bool officers : {false, true}) {
      for_each_unit([&](HolderId unit, const Scenario::Unit& written) {
        if (written.at.empty() && setting_.profiles[unit].officer == officers) set_out(unit);
      });
    }
    const std::array middles{middle_of(0), middle_of(1)};
    setting_.top_side = middles[0].y < middles[1].y ? 0 : 1;
    for_each_unit([&](HolderId unit, const Scenario::Unit& written) {
      const int side = setting_.side(unit);
      face(unit, written.facing, middles[enemy_of(side)] - middles[side]);
    });
  }

 private:
  void for_each_unit(auto visit) {
    for (HolderId unit = 0; const Scenario::Side& side : setting_.scenario.sides) {
      for (int place = 0; const Scenario::Unit& written : side.units)
        within({{"sides", side.id, "units", fmt::to_string(place++)}}, [&] { visit(unit++, written); });
    }
  }

  /// One that comes on later may be due where another stands.
  [[nodiscard]] bool takes_room(HolderId unit) const {
    return !setting_.profiles[unit].officer && setting_.roster[unit].arrives == 0;
  }

  void stand(HolderId unit, Cell cell) {
    setting_.roster[unit].start = static_cast<std::int16_t>(cell);
    if (takes_room(unit)) standing_[cell] = unit;
  }

  void place(HolderId unit, const std::string& at) {
    if (at.empty()) return;
    const std::string& name = setting_.profiles[unit].name;
    within({{"at"}, 0, at}, [&] {
      const Cell cell(setting_.cell_named(at, name));
      require(may_enter(evaluator_, unit, setting_.ground(cell)), "{} cannot stand in the {} at {}.", name,
              lower_case(setting_.ground(cell).label()), at);
      if (standing_[cell] != kNone && takes_room(unit))
        throw InputError(
            fmt::format("{} and {} cannot both stand at {}.", setting_.profiles[standing_[cell]].name, name, at));
      stand(unit, cell);
    });
  }

  /// Along the second row from its own edge, from the middle outwards. The first side has the bottom.
  void set_out(HolderId unit) {
    const Profile& profile = setting_.profiles[unit];
    if (profile.officer) {
      const std::vector<HolderId>& own = setting_.profiles[profile.command].units;
      const HolderId escort = (own.empty() ? setting_.profiles[setting_.army(profile.side)].units : own).front();
      return stand(unit, Cell(setting_.roster[escort].start));
    }
    const Grid& board = setting_.board;
    const int columns = board.column(Cell(board.size() - 1)) + 1;
    const auto badness = [&](Cell cell) {
      const int depth = profile.side == 0 ? board.rows() - 1 - board.row(cell) : board.row(cell);
      return 2 * columns * (depth < 2 ? 1 - depth : depth) + std::abs(2 * board.column(cell) + 1 - columns);
    };
    Cell best = kNone;
    for (const Cell cell : board.cells()) {
      if (standing_[cell] == kNone && (best == kNone || badness(cell) < badness(best)) &&
          may_enter(evaluator_, unit, setting_.ground(cell)))
        best = cell;
    }
    require(best != kNone, "There is no room on the map for {}.", profile.name);
    stand(unit, best);
  }

  [[nodiscard]] Offset middle_of(int side) const {
    constexpr int kScale = 8;
    const std::vector<HolderId>& units = setting_.profiles[setting_.army(side)].units;
    Offset sum;
    for (const HolderId unit : units) {
      const Offset place = setting_.terrain.offset(Cell(0), Cell(setting_.roster[unit].start));
      sum = {sum.x + kScale * place.x, sum.y + kScale * place.y};
    }
    return {sum.x / static_cast<int>(units.size()), sum.y / static_cast<int>(units.size())};
  }

  void face(HolderId unit, const std::string& written, Offset to_enemy) {
    const Formula& facing = setting_.rules.grid.facing;
    const auto names = setting_.board.edge_names() | std::ranges::to<std::vector<std::string>>();
    const int edge =
        written.empty() ? setting_.terrain.edge_towards(to_enemy, 0) : place_named(names, key_for(written));
    if (edge == kNone) within({{"facing"}}, [&] { throw not_among(written, "ways to face", names); });
    Profile& profile = setting_.profiles[unit];
    profile.facing = static_cast<std::int8_t>(edge);
    profile.faces = facing && !profile.officer && evaluator_.holds(facing, {setting_.roles_of(unit)});
  }

  Setting& setting_;
  State blank_;
  Evaluator evaluator_{setting_, blank_};
  std::vector<HolderId> standing_;  ///< By cell.
};

}  // namespace

void lay_out_map(Setting& setting) {
  within({{"map"}}, [&] {
    lay_ground(setting);
    require(setting.units() <= setting.board.size(), "The map has fewer cells than there are units.");
    for (int place = 0; const Scenario::Map::Name& name : setting.scenario.map.places)
      within({{"places", fmt::to_string(place++)}}, [&] { return setting.cell_named(name.at, name.name); });
  });
  mark_objectives(setting);
  Deployment(setting).carry_out();
}

}  // namespace adjutant::rulebook
