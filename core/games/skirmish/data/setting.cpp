#include "core/games/skirmish/data/setting.hpp"

namespace adjutant::skirmish {
namespace {

/// On the other grid every cell keeps its name and ground, and each row that grows repeats its last cell.
void lay_map(Setting& setting) {
  const Scenario::Map& map = setting.scenario.map;
  const std::vector<std::string> rows = rows_of_marks(map.rows, map.squares, kMaxColumns);
  const int columns = static_cast<int>(rows[0].size());
  const GridChoice choice = setting.rules.switches.grid;
  const bool squares = choice == GridChoice::Scenario ? map.squares : choice == GridChoice::Squares;
  setting.board = Grid(squares, columns + (map.squares && !squares ? 1 : 0), static_cast<int>(rows.size()));
  for (const Cell cell : setting.board.cells()) {
    const std::string& row = rows[setting.board.row(cell)];
    const std::string mark = row.substr(std::min<std::size_t>(setting.board.column(cell), row.size() - 1), 1);
    setting.tiles.push_back(
        static_cast<std::int8_t>(ground_marked(setting.rules.grounds, mark, setting.board.name(cell))));
  }
}

/// kNone in a scenario with no map.
Cell standing_place(const Setting& setting, const std::string& name, const std::string& owner) {
  if (!setting.has_map && name.empty()) return kNone;
  const Cell cell(setting.cell_named(name, owner));
  within({.cell = name}, [&] {
    require(!setting.ground(cell).impassable, "{} cannot stand in the {} at {}.", capitalised(owner),
            lower_case(setting.ground(cell).name), name);
  });
  return cell;
}

void enlist_group(Setting& setting, const Scenario::Group& group, int side) {
  Force& force = setting.forces[side];
  require(!group.name.empty() && group.men > 0, "Each group of {} needs a name and men.", setting.side_name(side));
  const int troop = index_of(setting.rules.troops, group.type);
  require(troop != kNone, R"({} have the type "{}", which is not in these rules.)", group.name, group.type);
  const bool by_edge = setting.is_placed_by_arrival({.name = group.name, .command = group.command}, side);
  const Cell start = by_edge ? Cell{kNone} : standing_place(setting, group.at, group.name);
  require(!setting.has_map || group.men <= setting.rules.group_limit, "{} are {} men, but one place holds {}.",
          group.name, group.men, setting.rules.group_limit);
  within({.cell = group.at}, [&] {
    for (const Unit& other : setting.roster)
      require(start == kNone || other.start != start, "{} and {} cannot both stand at {}.", other.name, group.name,
              group.at);
  });
  require(group.officer.empty() || force.officer.empty(), "{} can have only one officer.", setting.side_name(side));
  force.officer += group.officer;
  force.men += group.men;
  Unit& unit = setting.enlist({.name = group.name,
                               .type_name = setting.rules.troops[troop].name,
                               .command = group.command,
                               .seat = static_cast<std::int8_t>(side),
                               .strength = group.men,
                               .start = static_cast<std::int16_t>(start),
                               .arrives = group.arrives,
                               .regimental_number = group.regimental_number});
  unit.troop = troop;
  unit.officer = !group.officer.empty();
}

void muster(Setting& setting, int side) {
  const Scenario::Side& written = setting.side(side);
  require(!written.name.empty() && !written.groups.empty(), R"(The side "{}" needs a name and groups.)", written.id);
  setting.add_seat(written.name, side, written.colour);
  for (int place = 0; const Scenario::Group& group : written.groups)
    within({{"groups", fmt::to_string(place++)}}, [&] { enlist_group(setting, group, side); });
  require(std::ranges::contains(written.groups, 0, &Scenario::Group::arrives),
          "{} need a group that is there from the start.", written.name);
  require(setting.forces[side].men <= kMaxMen, "{} have {} men: the limit is {}.", written.name,
          setting.forces[side].men, kMaxMen);
}

void place_charge(Setting& setting, const Scenario::Charge& written) {
  require(!written.name.empty(), R"(The charge "{}" needs a name.)", written.id);
  ChargeRules charge{.start = standing_place(setting, written.at, written.name)};
  for (const std::string& id : written.avoids) {
    const int ground = index_of(setting.rules.grounds, id);
    require(ground != kNone, R"({} avoids "{}", which is not a ground in these rules.)", capitalised(written.name), id);
    charge.avoids.set(ground);
  }
  setting.charges.push_back(charge);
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
  require(written.goal != Goal::Hold || (written.until > 0 && (!setting.has_map || !written.cells.empty())),
          "{} need `cells` to hold, and `until`.", written.name);
  std::vector<int> cells;
  for (const std::string& name : written.cells)
    cells.push_back(setting.cell_named(name, fmt::format("the goal of {}", written.name)));
  const int owner = written.goal == Goal::Baseline ? 1 - side : side;
  for (const Cell cell : ids<Cell>(written.cells.empty() && written.goal != Goal::LastMan ? setting.board.size() : 0)) {
    if (setting.rows_from_baseline(owner, cell) == 0) cells.push_back(cell);
  }
  setting.add_objective({written.place, side}, cells);
  for (const Unit& unit : setting.roster) {
    require(unit.side != side || unit.start == kNone || !setting.is_home(side, unit.cell()), "{} start at their goal.",
            unit.name);
  }
}

int men_like(const Setting& setting, int side, int troop) {
  int men = 0;
  for (const Unit& unit : setting.roster) men += unit.is_kin(side, troop) ? unit.strength : 0;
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
  for (Unit& unit : setting.roster) {
    const auto shared = [&](const Band& band) { return heads && unit.is_kin(band.side, band.troop); };
    unit.band = static_cast<std::int8_t>(std::ranges::find_if(setting.bands, shared) - setting.bands.begin());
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
  if (scenario.sides.size() != kSides || at_top(0) == at_top(1))
    throw InputError("A scenario needs two sides, one with its baseline at the top and one at the bottom.",
                     {{"sides"}});
  has_map = !scenario.map.rows.empty();
  if (has_map) {
    within({{"map"}}, [&] { lay_map(*this); });
  } else {
    options.mode = Mode::Table;
  }
  for (int index = 0; const Scenario::Place& place : scenario.map.places)
    within({{"map", "places", fmt::to_string(index++)}}, [&] { return cell_named(place.at, place.name); });
  for (int index = 0; index < kSides; ++index) within({{"sides", side(index).id}}, [&] { muster(*this, index); });
  for (const Scenario::Charge& charge : scenario.charges)
    within({{"charges", charge.id}}, [&] { place_charge(*this, charge); });
  for (int index = 0; index < kSides; ++index) within({{"sides", side(index).id}}, [&] { set_goal(*this, index); });
  name_bands(*this);
  ExtrasContext context = extras_context();
  context.counted = {"man", "men"};
  context.by_strength = true;
  context.is_a = [this](int unit, const std::string& word) { return rules.troops[roster[unit].troop].id == word; };
  resolve_extras(context);
  for (auto place = static_cast<int>(roster.size()); Force& force : forces)
    force.officer_in_muster = force.officer.empty() ? kNone : place++;
  slots = starts_on_map() ? forces[0].men + forces[1].men + 1 : static_cast<int>(bands.size()) + kRoutedParties;
}

int Setting::last_turn() const {
  int last = dusk_turn();
  for (const Scenario::Side& each : scenario.sides) last = each.until > 0 ? std::min(last, each.until) : last;
  return last;
}

}  // namespace adjutant::skirmish
