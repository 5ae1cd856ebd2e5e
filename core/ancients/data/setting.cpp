#include "core/ancients/data/setting.hpp"

#include "core/engine/archive.hpp"
#include "core/engine/colour.hpp"
#include "core/engine/error.hpp"
#include "core/engine/text.hpp"

namespace adjutant::ancients {
namespace {

Square starting_square(const Setting& setting, const Scenario::Stand& written, const std::string& name) {
  if (!setting.has_map) return kNone;
  if (written.square.empty()) throw InputError(fmt::format("Give a square for {}, as the other stands have.", name));
  const auto square = setting.board.find(written.square);
  if (!square)
    throw InputError(fmt::format(R"(The square "{}", given for {}, is not on the field.)", written.square, name));
  const auto taken = std::ranges::find(setting.members, *square, &Member::start);
  if (taken != setting.members.end())
    throw InputError(fmt::format("{} and {} are both on {}.", taken->name, name, written.square));
  return *square;
}

int bound_of_arrival(const Setting& setting, const Scenario::Stand& written, int side) {
  if (written.arrives == 0 || !setting.rules.switches.background.reinforcements) return 0;
  return (written.arrives - 1) % kSides == side ? written.arrives : written.arrives + 1;
}

Member member_for(const Setting& setting, const Scenario::Stand& written, int side) {
  const auto& units = setting.rules.units;
  const auto type = std::ranges::find(units, written.type, &UnitType::id);
  if (type == units.end()) {
    throw InputError(fmt::format(R"(The {} have a stand of type "{}", which does not exist.)", setting.side_name(side),
                                 written.type));
  }
  const std::string& name = written.name.empty() ? type->name : written.name;
  if (written.pikes && type->mounted) throw InputError(fmt::format("{} cannot have pikes: only infantry can.", name));
  if (written.arrives > 0 && type->general)
    throw InputError(fmt::format("{} cannot arrive later: a general starts on the field.", name));
  const std::string usual_pictogram = written.pikes ? "pikes" : type->pictogram;
  return {.name = name,
          .pictogram = written.pictogram.empty() ? usual_pictogram : written.pictogram,
          .type = static_cast<TypeId>(type - units.begin()),
          .side = side,
          .pikes = written.pikes,
          .start = starting_square(setting, written, name),
          .arrives = bound_of_arrival(setting, written, side)};
}

void raise_army(Setting& setting, int side) {
  constexpr int kSouth = 1;
  constexpr int kNorth = 3;
  const Scenario::Side& written = setting.scenario.sides[side];
  if (written.name.empty()) throw InputError(fmt::format(R"(The side "{}" needs a name.)", written.id));
  Army& army = setting.armies[side];
  army = {.colour = seat_colour(written.colour, written.name, side),
          .baseline = side == 0 ? setting.board.rows() - 1 : 0,
          .forward = side == 0 ? kNorth : kSouth};
  army.camp = setting.board.at(setting.board.columns() / 2, army.baseline);
  int generals = 0;
  for (const Scenario::Stand& stand : written.stands) {
    const auto id = static_cast<StandId>(setting.members.size());
    setting.members.push_back(member_for(setting, stand, side));
    army.stands.push_back(id);
    if (!setting.type(id).general) continue;
    army.general = id;
    ++generals;
  }
  if (generals != 1) throw InputError(fmt::format("The {} must have one general, not {}.", written.name, generals));
}

int count_of_type(const Setting& setting, int side, int type) {
  int count = 0;
  for (const StandId stand : setting.armies[side].stands) count += setting.members[stand].type == type ? 1 : 0;
  return count;
}

/// An army too small for the enemy's target could never be beaten.
void check_target_can_be_met(const Setting& setting, int side, const Target& target) {
  const std::string& army = setting.side_name(side);
  int others = 0;
  for (int id = 0; const UnitType& type : setting.rules.units) {
    const int spare = count_of_type(setting, side, id++) - target.count_of(type);
    require(spare >= 0, "The {} need at least {} {}, or the enemy's target of {} could never be met.", army,
            target.count_of(type), lower_case(type.name), target.size());
    if (setting.rules.counts_as_other(type)) others += spare;
  }
  if (others < target.others) {
    throw InputError(format_either(
        setting.rules.switches.no_further_heavies,
        "The {} need at least {} of a type that is not heavy, or the enemy's target of {} could never be met.",
        "The {} need at least {}, or the enemy's target of {} could never be met.", army,
        counted(target.others - others, "more stand"), target.size()));
  }
}

}  // namespace

bool Scenario::has_arrivals() const {
  return std::ranges::any_of(sides, [](const Side& army) {
    return std::ranges::any_of(army.stands, [](const auto& unit) { return unit.arrives > 0; });
  });
}

void Scenario::fields(Archive& archive) {
  constexpr int kMaxMinutes = 6000;
  constexpr int kLatestArrival = 999;
  // More squares than an army has stands, so that one of them can always move or fight.
  constexpr int kSmallest = 5;
  archive.text("id", id);
  archive.text("title", title);
  archive.text("summary", summary, Archive::kMaxProse);
  archive.text("uneven", uneven, Archive::kMaxProse);
  archive.text("briefing", briefing, Archive::kMaxProse);
  archive.text("preset", preset);
  archive.number("minutes", minutes, 0, kMaxMinutes);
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
      archive.text("square", stand.square);
      archive.text("pictogram", stand.pictogram);
      archive.flag("pikes", stand.pikes);
      archive.number("arrives", stand.arrives, 0, kLatestArrival, 0);
    });
  });
}

void Setting::resolve() {
  rules.resolve();
  if (scenario.title.empty()) throw InputError("The scenario needs a title.");
  if (scenario.sides.size() != kSides) throw InputError("The scenario must have two sides.");
  board = SquareBoard(scenario.columns, scenario.rows);
  for (const Scenario::Side& written : scenario.sides) {
    for (const Scenario::Stand& stand : written.stands) has_map = has_map || !stand.square.empty();
  }
  for (int index = 0; index < kSides; ++index) {
    raise_army(*this, index);
    for (const TypeId id : ids<TypeId>(rules.units.size())) {
      if (!rules.units[id].general && count_of_type(*this, index, id) > 0) armies[index].types.push_back(id);
    }
    for (const Target& target : rules.targets) {
      if (target.faces > 0) check_target_can_be_met(*this, index, target);
    }
  }
  if (!has_map) options.mode = Mode::Table;
  options.secret_hands = options.real_cards = false;
  options.real_dice.resize(kSides);
}

}  // namespace adjutant::ancients
