#include "core/games/skirmish/data/rules.hpp"

#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::skirmish {
namespace {

constexpr std::size_t kMaxKinds = 64;
constexpr int kMaxBonus = 4;

void troop_fields(Archive& archive, Troop& troop) {
  archive.text("name", troop.name);
  archive.text("pictogram", troop.pictogram);
  archive.number("move", troop.move, 1, kMaxPace);
  archive.number("move_in_crowd", troop.move_in_crowd, 1, kMaxPace);
  archive.text("weapon", troop.weapon_id);
  archive.text("armour", troop.armour_id);
  archive.text("unhorsed", troop.unhorsed_id);
}

void ground_fields(Archive& archive, Ground& ground) {
  archive.text("name", ground.name);
  archive.text("mark", ground.mark);
  archive.text("art", ground.art);
  archive.flag("cover", ground.cover);
  archive.flag("blocks_sight", ground.blocks_sight);
  archive.flag("hill", ground.hill);
  archive.flag("path", ground.path);
  archive.flag("halves_move", ground.halves_move);
  archive.flag("crossing", ground.crossing);
  archive.flag("impassable", ground.impassable);
  archive.number("extra_cost", ground.extra_cost, 0, kMaxPace, 0);
}

void resolve_troop(const Rules& rules, Troop& troop) {
  const auto named = [&](const auto& items, const std::string& what, const std::string& id) {
    const int index = index_of(items, id);
    within({{what}}, [&] {
      require(id.empty() || index != kNone, R"(The troops "{}" have {} = "{}", which is not in these rules.)", troop.id,
              what, id);
    });
    return index;
  };
  require(!troop.name.empty() && !troop.armour_id.empty(), R"(The troops "{}" need a name and armour.)", troop.id);
  troop.weapon = named(rules.weapons, "weapon", troop.weapon_id);
  troop.armour = named(rules.armours, "armour", troop.armour_id);
  troop.unhorsed = named(rules.troops, "unhorsed", troop.unhorsed_id);
  require(rules.armours[troop.armour].horse_falls == 0 || troop.unhorsed != kNone,
          R"(The troops "{}" can lose their horses, so they need `unhorsed`.)", troop.id);
}

void check_ground(const Rules& rules, const Ground& ground) {
  require(!ground.name.empty() && ground.mark.size() == 1 && ground.mark != " ",
          R"(The ground "{}" needs a name, and a mark of one character.)", ground.id);
  require(std::ranges::count(rules.grounds, ground.mark, &Ground::mark) == 1, R"(Two grounds have the mark "{}".)",
          ground.mark);
}

}  // namespace

void Switches::fields(Archive& archive) {
  static constexpr std::array<std::string_view, 2> kOrders{"fire-between", "moves-first"};
  static constexpr std::array<std::string_view, 3> kGrids{"scenario", "hexes", "squares"};
  archive.one_of("turn_order", turn_order, kOrders);
  archive.flag("impetus", impetus);
  archive.flag("melee_saves", melee_saves);
  archive.flag("flank", flank);
  archive.flag("morale", morale);
  archive.flag("armour", armour);
  archive.flag("crossings", crossings);
  archive.flag("crossing_saves", crossing_saves);
  archive.flag("officers", officers);
  archive.one_of("grid", grid, kGrids);
  archive.flag("named_groups", named_groups);
  archive.text("scale", scale);
  background.fields(archive);
}

void Rules::fields(Archive& archive) {
  archive.number("group_limit", group_limit, 1, kMaxParty);
  archive.number("crowd", crowd, 2, kMaxParty);
  archive.number("uphill_cost", uphill_cost, 1, kMaxPace);
  archive.number("path_bonus", path_bonus, 0, kMaxBonus);
  archive.record("fire", [&] {
    archive.number("hit_on", fire.hit_on, 2, kFaces);
    archive.number("hit_from_cover_on", fire.hit_from_cover_on, 2, kFaces);
    archive.number("save_on", fire.save_on, 2, kFaces);
    archive.number("save_in_cover_on", fire.save_in_cover_on, 2, kFaces);
    archive.number("armour_in_cover", fire.armour_in_cover, 0, kMaxBonus);
  });
  archive.record("melee", [&] {
    archive.number("save_on", melee.save_on, 2, kFaces);
    archive.number("impetus", melee.impetus, 0, kMaxBonus);
    archive.number("flank", melee.flank, 0, kMaxBonus);
    archive.number("good_order_on", melee.good_order_on, 2, kFaces);
  });
  archive.record("switches", [&] { switches.fields(archive); });
  archive.keyed_records("weapons", weapons, kMaxKinds, [&](Weapon& weapon) {
    archive.text("name", weapon.name);
    archive.number("range", weapon.range, 1, HexBoard::kMaxSight);
  });
  archive.keyed_records("armour", armours, kMaxKinds, [&](Armour& armour) {
    archive.text("name", armour.name);
    archive.number("lives_on", armour.lives_on, 2, kFaces);
    archive.number("horse_falls", armour.horse_falls, 0, kFaces, 0);
  });
  archive.keyed_records("troops", troops, kMaxKinds, [&](Troop& troop) { troop_fields(archive, troop); });
  archive.keyed_records("grounds", grounds, kMaxGrounds, [&](Ground& ground) { ground_fields(archive, ground); });
  background.fields(archive);
}

void Rules::resolve() {
  const auto parsed = Scale::parse(switches.scale);
  within({{"switches", "scale"}}, [&] {
    require(parsed.has_value(), R"(The scale "{}" must be a length such as "3in" or "7.5cm".)", switches.scale);
  });
  scale = parsed.value_or(Scale{});
  background.check();
  for (const Weapon& weapon : weapons)
    within({{"weapons", weapon.id, "name"}},
           [&] { require(!weapon.name.empty(), R"(The weapon "{}" needs a name.)", weapon.id); });
  for (const Armour& armour : armours)
    within({{"armour", armour.id, "name"}},
           [&] { require(!armour.name.empty(), R"(The armour "{}" needs a name.)", armour.id); });
  for (Troop& troop : troops) within({{"troops", troop.id}}, [&] { resolve_troop(*this, troop); });
  for (const Ground& ground : grounds) within({{"grounds", ground.id}}, [&] { check_ground(*this, ground); });
  crossing_roll = index_of(background.rolls, "crossing");
  if (crossing_roll == kNone || background.rolls[crossing_roll].dice != Roll::Dice::Each)
    throw InputError(R"(The roll "crossing" must have dice = "each".)", {{"rolls", "crossing"}});
}

}  // namespace adjutant::skirmish
