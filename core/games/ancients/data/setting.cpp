#include "core/games/ancients/data/setting.hpp"

namespace adjutant::ancients {
namespace {

std::int16_t starting_square(const Setting& setting, const Scenario::Stand& written, const std::string& name) {
  if (!setting.has_map) return kNone;
  require(!written.square.empty(), "Give a square for {}, as the other stands have.", name);
  return within({.cell = written.square}, [&] {
    const auto square = static_cast<std::int16_t>(setting.cell_named(written.square, name));
    for (const Member& other : setting.roster)
      require(other.start != square, "{} and {} are both on {}.", other.name, name, written.square);
    return square;
  });
}

void enlist_stand(Setting& setting, const Scenario::Stand& written, int side) {
  const int id = index_of(setting.rules.units, written.type);
  require(id != kNone, R"(The {} have a stand of type "{}", which does not exist.)", setting.side_name(side),
          written.type);
  const UnitType& type = setting.rules.units[id];
  const std::string& name = written.name.empty() ? type.name : written.name;
  require(!written.pikes || !type.mounted, "{} cannot have pikes: only infantry can.", name);
  require(written.arrives == 0 || !type.general, "{} cannot arrive later: a general starts on the field.", name);
  // It comes on in a bound of its own side.
  const bool waits = written.arrives > 0 && (written.arrives - 1) % kSides != side;
  Member& member =
      setting.enlist({.name = name,
                      .type_name = type.name,
                      .command = written.command,
                      .seat = static_cast<std::int8_t>(side),
                      .leader = type.general,
                      .start = setting.is_placed_by_arrival({.name = name, .command = written.command}, side)
                                   ? std::int16_t{kNone}
                                   : starting_square(setting, written, name),
                      .arrives = written.arrives + (waits ? 1 : 0),
                      .regimental_number = written.regimental_number});
  require(member.arrival == kNone || !type.general, "{} cannot arrive later: a general starts on the field.", name);
  member.pictogram = written.pictogram.empty() ? (written.pikes ? "pikes" : type.pictogram) : written.pictogram;
  member.type = static_cast<TypeId>(id);
  member.pikes = written.pikes;
}

void raise_army(Setting& setting, int side) {
  constexpr int kSouth = 1;
  constexpr int kNorth = 3;
  const Scenario::Side& written = setting.scenario.sides[side];
  require(!written.name.empty(), R"(The side "{}" needs a name.)", written.id);
  Army& army = setting.armies[side];
  setting.add_seat(written.name, side, written.colour);
  army = {.baseline = side == 0 ? setting.board.rows() - 1 : 0, .forward = side == 0 ? kNorth : kSouth};

  setting.add_objective({fmt::format("the camp of the {}", written.name), enemy_of(side)}, {setting.camp(side)});
  int generals = 0;
  for (const Scenario::Stand& stand : written.stands) {
    const auto id = static_cast<StandId>(setting.roster.size());
    within({{"stands", fmt::to_string(army.stands.size())}}, [&] { enlist_stand(setting, stand, side); });
    army.stands.push_back(id);
    if (!setting.type(id).general) continue;
    army.general = id;
    ++generals;
  }
  require(generals == 1, "The {} must have one general, not {}.", written.name, generals);
}

/// Both sides roll on one list of targets, so each may name only what both armies have. It keeps its size if it can.
void fit_target(const Rules& rules, const Scenario& scenario, Target& target) {
  const int size = target.size();
  for (Target::Named& named : target.named) {
    for (const Scenario::Side& side : scenario.sides) named.count = std::min(named.count, side.count_of(named.id));
  }
  target.others += size - target.size();
  for (const Scenario::Side& side : scenario.sides)
    target.others = std::min(target.others, side.others_for(rules, target));
}

void fit_targets(Rules& rules, const Scenario& scenario) {
  for (Target& target : rules.targets) {
    fit_target(rules, scenario, target);
    if (target.size() > 0) continue;
    // An army has only heavy stands left, and they must count.
    rules.switches.no_further_heavies = false;
    target.others = 1;
  }
}

/// An army too small for the enemy's target could never be beaten.
void check_target_can_be_met(const Rules& rules, const Scenario::Side& army, const Target& target) {
  for (const UnitType& type : rules.units) {
    require(army.count_of(type.id) >= target.count_of(type),
            "The {} need at least {} {}, or the enemy's target of {} could never be met.", army.name,
            target.count_of(type), lower_case(type.name), target.size());
  }
  const int wanting = target.others - army.others_for(rules, target);
  require(wanting <= 0, "The {} need at least {}{}, or the enemy's target of {} could never be met.", army.name,
          counted(wanting, "more stand"), rules.switches.no_further_heavies ? " of a type that is not heavy" : "",
          target.size());
}

}  // namespace

int Scenario::Side::others_for(const Rules& rules, const Target& target) const {
  int others = 0;
  for (const UnitType& type : rules.units)
    others += rules.counts_as_other(type) ? count_of(type.id) - target.count_of(type) : 0;
  return others;
}

void Scenario::fields(Archive& archive) {
  constexpr int kLatestArrival = 999;
  // More squares than an army has stands, so that one of them can always move or fight.
  constexpr int kSmallest = 5;
  heading_fields(archive);
  archive.record("map", [&] {
    archive.number("columns", columns, kSmallest, SquareBoard::kMaxColumns);
    archive.number("rows", rows, kSmallest, SquareBoard::kMaxRows);
  });
  archive.keyed_records("sides", sides, kSides, [&](Side& side) {
    archive.text("name", side.name);
    archive.text("colour", side.colour);
    archive.records("stands", side.stands, kMaxArmy, [&](Stand& stand) {
      archive.text("name", stand.name);
      archive.text("type", stand.type);
      archive.text("command", stand.command);
      archive.text("square", stand.square);
      archive.text("pictogram", stand.pictogram);
      archive.flag("pikes", stand.pikes);
      arrival_field(archive, *this, stand.arrives, 0, kLatestArrival);
      regimental_number_field(archive, stand.regimental_number);
    });
  });
  extra_fields(archive, {.cells = "squares", .points_to_win = true});
}

void Setting::resolve() {
  round = kSides;
  if (scenario.sides.size() != kSides) throw InputError("The scenario must have two sides.", {{"sides"}});
  board = SquareBoard(scenario.columns, scenario.rows);
  // Armies that have been worn down are not refused.
  if (!survivors.units.empty()) fit_targets(rules, scenario);
  for (const Scenario::Side& written : scenario.sides) {
    for (const Scenario::Stand& stand : written.stands) has_map = has_map || !stand.square.empty();
  }
  for (int index = 0; index < kSides; ++index) {
    const Place army{{"sides", scenario.sides[index].id}};
    within(army, [&] { raise_army(*this, index); });
    for (const TypeId id : ids<TypeId>(rules.units.size())) {
      if (!rules.units[id].general && scenario.sides[index].count_of(rules.units[id].id) > 0)
        armies[index].types.push_back(id);
    }
    for (const Target& target : rules.targets) {
      if (target.faces > 0) within(army, [&] { check_target_can_be_met(rules, scenario.sides[index], target); });
    }
  }
  if (!has_map) options.mode = Mode::Table;
  ExtrasContext context = extras_context();
  context.counted = {"stand", "stands"};
  context.is_a = [this](int stand, const std::string& word) { return type(stand).id == word; };
  resolve_extras(context);
}

}  // namespace adjutant::ancients
