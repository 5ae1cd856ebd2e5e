#include "core/skirmish/data/setting.hpp"

#include "core/engine/colour.hpp"
#include "core/engine/ids.hpp"

namespace adjutant::skirmish {
namespace {

/// On the other grid every cell keeps its name and ground, and each row that grows repeats its last cell.
void lay_map(Setting& setting) {
  const Scenario::Map& map = setting.scenario.map;
  std::vector<std::string> rows;
  for (const std::string& row : map.rows) rows.push_back(replaced(row, " ", ""));
  const int columns = static_cast<int>(rows[0].size());
  require(rows.size() >= 2 && columns >= 2 && columns <= Grid::kMaxColumns,
          "A map needs 2 rows or more, of 2 to {} marks.", Grid::kMaxColumns);
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int wanted = columns - (map.squares ? 0 : row % 2);
    require(std::ssize(rows[row]) == wanted, "Row {} of the map has {} marks, but needs {}.", row + 1, rows[row].size(),
            wanted);
  }
  const GridChoice choice = setting.rules.switches.grid;
  const bool squares = choice == GridChoice::Scenario ? map.squares : choice == GridChoice::Squares;
  setting.grid = Grid(squares, columns + (map.squares && !squares ? 1 : 0), static_cast<int>(rows.size()));
  const auto& grounds = setting.rules.grounds;
  for (const Cell cell : ids<Cell>(setting.grid.size())) {
    const std::string& row = rows[setting.grid.row(cell)];
    const std::string mark = row.substr(std::min<std::size_t>(setting.grid.column(cell), row.size() - 1), 1);
    const auto found = std::ranges::find(grounds, mark, &Ground::mark);
    require(found != grounds.end(), R"(The map has "{}" at {}, which is no ground's mark.)", tidy_line(mark, 1),
            setting.grid.name(cell));
    setting.tiles.push_back(static_cast<std::int8_t>(found - grounds.begin()));
  }
}

Cell cell_named(const Setting& setting, const std::string& name, const std::string& owner) {
  const auto cell = setting.grid.find(name);
  require(cell.has_value(), R"(There is no place "{}" on the map, for {}.)", name, owner);
  return cell.value_or(kNone);
}

/// kNone in a scenario with no map.
Cell standing_place(const Setting& setting, const std::string& name, const std::string& owner) {
  if (setting.tiles.empty() && name.empty()) return kNone;
  const Cell cell = cell_named(setting, name, owner);
  require(!setting.ground(cell).impassable, "{} cannot stand in the {} at {}.", capitalised(owner),
          lower_case(setting.ground(cell).name), name);
  return cell;
}

void muster(Setting& setting, int side) {
  const Scenario::Side& written = setting.side(side);
  Force& force = setting.forces[side];
  require(!written.name.empty() && !written.groups.empty(), R"(The side "{}" needs a name and groups.)", written.id);
  force.colour = seat_colour(written.colour, written.name, side);
  for (const Scenario::Group& group : written.groups) {
    require(!group.name.empty() && group.men > 0, "Each group of {} needs a name and men.", written.name);
    const int troop = index_of(setting.rules.troops, group.type);
    require(troop != kNone, R"({} have the type "{}", which is not in these rules.)", group.name, group.type);
    const Cell start = standing_place(setting, group.at, group.name);
    require(start == kNone || group.men <= setting.rules.group_limit, "{} are {} men, but one place holds {}.",
            group.name, group.men, setting.rules.group_limit);
    for (const Unit& other : setting.units) {
      require(start == kNone || other.start != start, "{} and {} cannot both stand at {}.", other.name, group.name,
              group.at);
    }
    require(group.officer.empty() || force.officer.empty(), "{} can have only one officer.", written.name);
    force.officer += group.officer;
    force.men += group.men;
    setting.units.push_back({.name = group.name,
                             .side = side,
                             .troop = troop,
                             .men = group.men,
                             .arrives = setting.rules.switches.background.reinforcements ? group.arrives : 0,
                             .start = start,
                             .officer = !group.officer.empty()});
  }
  require(std::ranges::contains(written.groups, 0, &Scenario::Group::arrives),
          "{} need a group that is there from the start.", written.name);
  require(force.men <= kMaxMen, "{} have {} men: the limit is {}.", written.name, force.men, kMaxMen);
}

void place_charges(Setting& setting) {
  for (const Scenario::Charge& written : setting.scenario.charges) {
    require(!written.name.empty(), R"(The charge "{}" needs a name.)", written.id);
    ChargeRules charge{.start = standing_place(setting, written.at, written.name)};
    for (const std::string& id : written.avoids) {
      const int ground = index_of(setting.rules.grounds, id);
      require(ground != kNone, R"({} avoids "{}", which is not a ground in these rules.)", capitalised(written.name),
              id);
      charge.avoids.set(ground);
    }
    setting.charges.push_back(charge);
  }
}

void set_goal(Setting& setting, int side) {
  const Scenario::Side& written = setting.side(side);
  Force& force = setting.forces[side];
  const bool by_heads = written.goal == Goal::Baseline || written.goal == Goal::Patrol;
  require(by_heads || written.men == 0, R"({} have `men`, which is for the goals "baseline" and "patrol".)",
          written.name);
  if (by_heads) force.needed_home = written.men > 0 ? written.men : (force.men + 1) / 2;
  require(force.needed_home <= force.men, "{} cannot bring {} men home: they have {}.", written.name, written.men,
          force.men);
  force.charge = index_of(setting.scenario.charges, written.charge);
  require(written.goal == Goal::Escort ? force.charge != kNone : written.charge.empty(),
          R"({} need both goal = "escort" and a `charge` from [charges], or neither.)", written.name);
  require(written.goal != Goal::Hold || (written.until > 0 && (setting.tiles.empty() || !written.cells.empty())),
          "{} need `cells` to hold, and `until`.", written.name);
  for (const std::string& name : written.cells)
    force.goal_cells.set(cell_named(setting, name, fmt::format("the goal of {}", written.name)));
  if (written.cells.empty() && written.goal != Goal::LastMan) {
    const int owner = written.goal == Goal::Baseline ? 1 - side : side;
    for (const Cell cell : ids<Cell>(setting.grid.size()))
      force.goal_cells[cell] = setting.rows_from_baseline(owner, cell) == 0;
  }
  for (const Unit& unit : setting.units) {
    require(unit.side != side || unit.start == kNone || !setting.is_home(side, unit.start), "{} start at their goal.",
            unit.name);
  }
}

int men_like(const Setting& setting, int side, int troop) {
  int men = 0;
  for (const Unit& unit : setting.units) men += unit.is_kin(side, troop) ? unit.men : 0;
  return men;
}

std::string head_count_name(const Setting& setting, const Unit& unit) {
  const std::string& side = setting.side(unit.side).name;
  if (men_like(setting, unit.side, unit.troop) == setting.forces[unit.side].men) return side;
  const std::string& kind = setting.rules.troops[unit.troop].name;
  return men_like(setting, 1 - unit.side, unit.troop) > 0 ? fmt::format("{} ({})", kind, side) : kind;
}

void name_bands(Setting& setting) {
  const bool heads = setting.counts_heads();
  for (Unit& unit : setting.units) {
    const auto shared = [&](const Band& band) { return heads && unit.is_kin(band.side, band.troop); };
    unit.band = static_cast<int>(std::ranges::find_if(setting.bands, shared) - setting.bands.begin());
    if (unit.band < std::ssize(setting.bands)) continue;
    const int room = setting.starts_on_map() ? setting.rules.group_limit : 0;
    setting.bands.push_back({.name = heads ? head_count_name(setting, unit) : unit.name,
                             .side = unit.side,
                             .troop = unit.troop,
                             .most = std::max(men_like(setting, unit.side, unit.troop), room)});
  }
}

}  // namespace

void Setting::resolve() {
  constexpr int kRoutedParties = 12;
  rules.resolve();
  require(!scenario.title.empty(), "A scenario needs a title.");
  require(scenario.sides.size() == kSides && at_top(0) != at_top(1),
          "A scenario needs two sides, one with its baseline at the top and one at the bottom.");
  if (scenario.map.rows.empty()) {
    options.mode = Mode::Table;
  } else {
    lay_map(*this);
  }
  for (const Scenario::Place& place : scenario.map.places) cell_named(*this, place.at, place.name);
  for (int index = 0; index < kSides; ++index) muster(*this, index);
  place_charges(*this);
  for (int index = 0; index < kSides; ++index) set_goal(*this, index);
  name_bands(*this);
  slots = starts_on_map() ? forces[0].men + forces[1].men + 1 : static_cast<int>(bands.size()) + kRoutedParties;
  options.secret_hands = options.real_cards = false;
  options.real_dice.resize(kSides);
}

int Setting::dusk_turn() const {
  return rules.switches.background.clock ? rules.background.clock.last_turn(1) : kMaxTurn;
}

int Setting::last_turn() const {
  int last = dusk_turn();
  for (const Scenario::Side& each : scenario.sides) last = each.until > 0 ? std::min(last, each.until) : last;
  return last;
}

}  // namespace adjutant::skirmish
