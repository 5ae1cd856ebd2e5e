// A scenario's objectives and special rules, checked against its armies.
#include "core/games/command_hex/data/setting.hpp"
#include "core/games/command_hex/field/throw.hpp"

namespace adjutant::command_hex {
namespace {

/// It waits where the army's first unit starts, so that it has a place like any other piece.
void add_spares(Setting& setting, int seat, int type_id, int count) {
  const UnitType& type = setting.rules.units[type_id];
  const auto first = std::ranges::find_if(setting.roster,
                                          [&](const Member& each) { return each.seat == seat && each.start != kNone; });
  const std::int16_t start =
      first != setting.roster.end() ? first->start : static_cast<std::int16_t>(setting.has_map ? 0 : kNone);
  require(std::ssize(setting.roster) + count <= kMaxPieces,
          "A battle can have {} pieces at most, with those that may be raised.", kMaxPieces);
  for (int made = 0; made < count; ++made) {
    Member& member = setting.enlist({.name = type.name,
                                     .type_name = type.name,
                                     .seat = static_cast<std::int8_t>(seat),
                                     .strength = type.blocks,
                                     .start = start,
                                     .spare = true});
    member.type = TypeId(type_id);
    member.no_banner = type.no_banner;
    member.garrison = type.garrison;
    member.nation = index_of(setting.rules.nations, type.nation());
  }
}

void prepare_raising(Setting& setting, int seat) {
  const Scenario::Seat& army = setting.scenario.seats[seat];
  const Rules& rules = setting.rules;
  for (const std::string& id : army.voids)
    require(!id.empty() && std::ranges::contains(rules.symbol_ids(), id),
            R"({} void "{}", which is no arm, nor flag or sabres.)", army.name, id);
  if (!army.mother_russia) return;
  require(rules.arms.size() + 2 <= kMaxTallies, "The roll before the battle needs rules with {} arms at most.",
          kMaxTallies - 2);
  const int type = index_where(rules.units, [](const UnitType& each) { return !each.raised_on.empty(); });
  if (type != kNone && !std::ranges::contains(army.voids, rules.units[type].raised_on))
    add_spares(setting, seat, type, army.hand);
}

void prepare_garrisons(Setting& setting) {
  constexpr int kMostEach = 4;
  const int type = index_where(setting.rules.units, [](const UnitType& each) { return each.garrison; });
  require(type != kNone, "Garrisons are switched on, but no unit type is one.");
  const auto takes_one = [&](GroundId ground) { return setting.rules.grounds[ground].garrisons; };
  const auto places = setting.has_map ? std::ranges::count_if(setting.tiles, takes_one, &Tile::ground)
                                      : kMostEach * std::ranges::count_if(setting.table_grounds, takes_one);
  for (int seat = 0; seat < setting.seats(); ++seat)
    add_spares(setting, seat, type, static_cast<int>(std::min<std::ptrdiff_t>(places, kMostEach)));
}

void check_squares(const Setting& setting, int seat) {
  const Scenario::Seat& army = setting.scenario.seats[seat];
  int squares = 0;
  for (const Member& member : setting.roster) {
    if (member.seat != seat || !member.in_square) continue;
    require(!member.leader && !member.garrison && member.arrives == 0 &&
                setting.rules.is(member.type, Trait::FormsSquare) && !setting.rules.units[member.type].no_square,
            "{} cannot begin the battle {}.", member.name, setting.word("in_square"));
    ++squares;
  }
  const int most = std::min(army.hand - 1, setting.rules.switches.square_slots);
  require(squares <= most, "{} can have {} {} at most as the battle begins.", army.name, counted(most, "unit"),
          setting.word("in_square"));
}

void prepare_seat(Setting& setting, int seat) {
  const Scenario::Seat& army = setting.scenario.seats[seat];
  require(army.shrinks_to == 0 || (army.shrinks_to < army.hand && army.grows_to == 0),
          "The hand of {} can shrink only to fewer than its {}, and not grow as well.", army.name,
          counted(army.hand, "card"));
  require(army.grows_to == 0 || army.grows_to > army.hand, "The hand of {} can grow only to more than its {}.",
          army.name, counted(army.hand, "card"));
  for (const std::string& id : army.caught_by)
    require(index_of(setting.rules.cards, id) != kNone, R"({} are caught by "{}", which is no card in these rules.)",
            army.name, id);
  for (const std::string& id : army.deserters)
    require(index_of(setting.rules.units, id) != kNone,
            R"({} have the deserters "{}", which is no unit type in these rules.)", army.name, id);
  for (Member& member : setting.roster) {
    if (member.seat == seat && !member.leader)
      member.deserts = std::ranges::contains(army.deserters, setting.rules.units[member.type].id);
  }
  check_squares(setting, seat);
  prepare_raising(setting, seat);
}

bool is_banner_a_hex(const Setting& setting, const WrittenObjective& written) {
  const auto named = [&](const std::string& name) { return lower_case(name) == lower_case(written.name); };
  if (std::ranges::any_of(setting.scenario.arrivals, named, &WrittenArrival::when) ||
      std::ranges::any_of(setting.scenario.seats, named, &Scenario::Seat::shrinks_by))
    return false;
  if (!written.is_plain() || written.side.empty() || is_among(" either both ", written.side) || written.steps > 0 ||
      !written.cards.empty())
    return false;
  // Without a map, its banners are how many units can hold it.
  return setting.has_map ? (written.needs.empty() || written.needs == "each") &&
                               (written.points == WrittenObjective::kUnsaid || written.points == 1)
                         : written.needs.empty();
}

void mark_objective(Setting& setting, const WrittenObjective& written, const ExtrasContext& context) {
  require(!written.name.empty(), "An objective has no name.");
  const int side = context.side_named(written.side, written.name);
  require(setting.has_map ? !written.cells.empty() : written.points > 0,
          "{} needs hexes when there is a map, and banners when there is none.", written.name);
  std::vector<int> hexes;
  for (const std::string& name : written.cells) {
    const int hex = setting.cell_named(name, written.name);
    if (setting.objective_at(hex, side) != kNone || std::ranges::contains(hexes, hex))
      throw InputError(fmt::format("{} is an objective twice for one side.", name), {.cell = name});
    hexes.push_back(hex);
  }
  setting.add_objective({written.name, side, setting.has_map ? static_cast<int>(hexes.size()) : written.points}, hexes);
  int banners = 0;
  for (const Objective& objective : setting.objectives) banners += objective.points;
  require(banners <= kMaxObjectiveHexes, "Objectives can give {} banners at most.", kMaxObjectiveHexes);
}

}  // namespace

void prepare_special_rules(Setting& setting) {
  for (int seat = 0; seat < setting.seats(); ++seat)
    within({{"seats", setting.scenario.seats[seat].id}}, [&] { prepare_seat(setting, seat); });
  if (setting.rules.switches.garrisons) prepare_garrisons(setting);
  setting.has_garrisons = std::ranges::any_of(setting.roster, &Member::garrison);
}

void resolve_objectives(Setting& setting) {
  const Rules& rules = setting.rules;
  ExtrasContext context = setting.extras_context();
  context.point = {setting.word("point"), setting.word("points")};
  context.scored_apart = false;
  context.is_own = [&](const WrittenObjective& written) { return is_banner_a_hex(setting, written); };
  context.is_a = [&](int member, const std::string& word) {
    const UnitType& type = rules.units[setting.roster[member].type];
    return word == type.id || word == type.arm_id || word == type.nation() || std::ranges::contains(type.traits, word);
  };
  context.card_name = [&](const std::string& id) {
    const int card = index_of(rules.cards, id);
    require(card != kNone, R"(There is no card "{}" in these rules.)", id);
    return rules.cards[card].name;
  };
  for (int place = 0; const WrittenObjective& written : setting.scenario.objectives) {
    within({{"objectives", fmt::to_string(place++)}}, [&] {
      if (context.is_own(written)) mark_objective(setting, written, context);
    });
  }
  setting.resolve_extras(context);
  setting.ties_to = within({{"ties_to"}}, [&] { return context.side_named(setting.scenario.ties_to, "ties_to"); });
  for (const Scenario::Seat& seat : setting.scenario.seats) {
    const int award = index_where(
        setting.awards, [&](const Award& each) { return lower_case(each.name) == lower_case(seat.shrinks_by); });
    within({{"seats", seat.id, "shrinks_by"}}, [&] {
      require(seat.shrinks_by.empty() || (award != kNone && seat.shrinks_to > 0),
              R"(The hand of {} shrinks by "{}", so that must be an objective, and they need a `shrinks_to`.)",
              seat.name, seat.shrinks_by);
    });
    setting.shrinks_by.push_back(award);
  }
}

}  // namespace adjutant::command_hex
