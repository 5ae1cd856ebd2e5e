// Quick combat in the Napoleonic and Civil War games.

#include "core/napoleonic/data/rule_book.hpp"
#include "core/napoleonic/duel.hpp"
#include "core/napoleonic/words/phrases.hpp"
#include "core/quick/form.hpp"

namespace adjutant::napoleonic {
namespace {

using namespace quick;

/// An id such as "french/line" has a nation; "foot" has none.
std::string nation_of(const UnitType& type) { return type.id.substr(0, type.id.find('/') + 1); }

TypeId ask_type(Form& form, Part part, const Rules& rules) {
  Values nations;
  for (const UnitType& type : rules.units) {
    const std::string nation = nation_of(type);
    if (!std::ranges::contains(nations, nation, &SwitchInfo::Value::id))
      nations.push_back({nation, capitalised(replaced(nation, "/", ""))});
  }
  const int usual = part == Part::Target && nations.size() > 1 ? 1 : 0;
  const std::string nation = nations[form.pick(part, "nation", "Nation", nations, usual)].id;
  Values types;
  for (const UnitType& type : rules.units) {
    if (nation_of(type) == nation) types.push_back({type.id.substr(nation.size()), type.name});
  }
  return static_cast<TypeId>(index_of(rules.units, nation + types[form.pick(part, "type", "Troops", types)].id));
}

GroundId ask_ground(Form& form, Part part, const Rules& rules, TypeId type) {
  Values grounds;
  for (const Ground& ground : rules.grounds) {
    if (!ground.bars(type)) grounds.push_back({ground.id, ground.name});
  }
  const int clear = std::max(index_of(grounds, rules.grounds[rules.clear].id), 0);
  return static_cast<GroundId>(
      index_of(rules.grounds, grounds[form.pick(part, "ground", "Ground", grounds, clear)].id));
}

/// Strengths are remembered type by type, so that a new type starts at its own.
void ask_strength(Form& form, Part part, const Rules& rules, TypeId id, Duellist& unit) {
  constexpr int kMostShown = 6;
  const UnitType& type = rules.units[id];
  const auto number = [&](const char* label, int low, int high, int usual) {
    return form.number(part, fmt::format("{}-{}", lower_case(label), type.id), label, low, high, usual);
  };
  if (type.pike_and_shot) {
    const int most = std::min(type.most_blocks, std::max(type.blocks, kMostShown));
    const int pikes = number("Pikes", 0, most, type.pikes);
    const int low = std::max(type.fewest_blocks - pikes, 0);
    const int muskets = number("Muskets", low, most - pikes, std::clamp(type.blocks - type.pikes, low, most - pikes));
    unit.raised.pikes = pikes;
    unit.raised.blocks = pikes + muskets;
    unit.blocks = pikes + muskets - number("Lost", 0, pikes + muskets - 1, 0);
    unit.unloaded = rules.switches.reloading && form.flag(part, "unloaded", "Unloaded");
  } else {
    unit.blocks = number("Blocks", 1, std::min(type.most_blocks, std::max(type.blocks, kMostShown - 1)), type.blocks);
    unit.raised.blocks = std::max(unit.blocks, type.blocks);
  }
  for (const Mark& mark : rules.marks) {
    if (mark.troops.admits(id) && form.flag(part, mark.id, mark.name)) unit.raised.marks.push_back(mark.id);
  }
}

Duellist ask_unit(Form& form, Part part, const Rules& rules) {
  const TypeId id = ask_type(form, part, rules);
  const UnitType& type = rules.units[id];
  Duellist unit{.raised = {.type = type.id}};
  ask_strength(form, part, rules, id, unit);
  unit.ground = ask_ground(form, part, rules, id);
  if (type.arm == Arm::Infantry && !type.no_square)
    unit.square = form.flag(part, "square", type.pike_and_shot ? "Stand of pikes" : "In square");
  return unit;
}

void ask_steadiness(Form& form, Part part, Duellist& unit) {
  const int help = form.pick(part, "help", "Steadied by",
                             {{"none", "None"}, {"leader", "Leader"}, {"support", "Support"}, {"both", "Both"}});
  unit.led = help % 2 == 1;
  unit.supported = help >= 2;
}

void ask_circumstances(Form& form, const Rules& rules, Duel& duel) {
  const UnitType& type = rules.units[index_of(rules.units, duel.attacker.raised.type)];
  Values ranges{{"1", "Melee"}};
  for (int range = 2; range <= type.range; ++range) ranges.push_back({fmt::to_string(range), fmt::to_string(range)});
  duel.range = 1 + form.pick(Part::Fight, kRange, "Range", ranges);
  duel.moved = form.number(Part::Fight, kMoved, "Hexes moved", 0, type.move, 0);
  const bool melee = duel.range == 1;
  if (melee && std::ranges::any_of(rules.modifiers, &Modifier::first_round))
    duel.continuing = !form.flag(Part::Fight, "first", "First round", true);
  if (melee) ask_steadiness(form, Part::Attacker, duel.attacker);
  ask_steadiness(form, Part::Target, duel.target);
}

void hex_fight(Period period, Form& form, Generator* dice, Fight& fight) {
  Options options = form.house_rules();
  if (options.house_rules.empty()) {
    const auto presets = rule_book(period).presets("", {});
    options.preset = presets[form.pick_from(Part::Fight, "preset", "Rules", presets)].id;
  }
  const Rules rules = rule_book(period).rules_for(options);
  Duel duel{.period = period,
            .attacker = ask_unit(form, Part::Attacker, rules),
            .target = ask_unit(form, Part::Target, rules)};
  ask_circumstances(form, rules, duel);

  const DuelTable table(duel, options);
  fight.refusal = table.refusal();
  fight.working = table.working();
  if (!fight.refusal.empty()) return;

  const Forecast forecast = table.forecast();
  fight.odds = {count_chart("Blocks that the target loses", forecast.parties[1].losses)};
  if (forecast.melee) fight.odds.push_back(count_chart("Blocks that the attacker loses", forecast.parties[0].losses));
  fight.working.push_back(joined(forecast.assumptions, " "));
  if (dice != nullptr) fight.result = table.fight(static_cast<std::uint32_t>(dice->next()));
  // A quick combat has no scene whose sides they could name.
  for (Report& report : fight.result) report.side = kNone;
}

}  // namespace

void napoleonic_fight(Form& form, Generator* dice, Fight& fight) { hex_fight(Period::Napoleonic, form, dice, fight); }
void civil_war_fight(Form& form, Generator* dice, Fight& fight) { hex_fight(Period::CivilWar, form, dice, fight); }

}  // namespace adjutant::napoleonic
