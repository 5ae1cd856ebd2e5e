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
void ask_strength(Form& form, const Rules& rules, TypeId id, Duel& duel) {
  constexpr int kMostShown = 6;
  const UnitType& type = rules.units[id];
  const auto number = [&](const char* label, int low, int high, int usual) {
    return form.number(Part::Attacker, fmt::format("{}-{}", lower_case(label), type.id), label, low, high, usual);
  };
  if (type.pike_and_shot) {
    const int most = std::min(type.most_blocks, kMostShown);
    const int pikes = number("Pikes", 0, most, type.pikes);
    const int low = std::max(type.fewest_blocks - pikes, 0);
    const int muskets = number("Muskets", low, most - pikes, std::clamp(type.blocks - type.pikes, low, most - pikes));
    duel.attacker.pikes = pikes;
    duel.attacker.blocks = pikes + muskets;
    duel.blocks = pikes + muskets - number("Lost", 0, pikes + muskets - 1, 0);
    duel.unloaded = rules.switches.reloading && form.flag(Part::Attacker, "unloaded", "Unloaded");
  } else {
    duel.blocks = number("Blocks", 1, std::min(type.most_blocks, std::max(type.blocks, kMostShown - 1)), type.blocks);
    duel.attacker.blocks = std::max(duel.blocks, type.blocks);
  }
  for (const Mark& mark : rules.marks) {
    if (mark.troops.admits(id) && form.flag(Part::Attacker, mark.id, mark.name)) duel.attacker.marks.push_back(mark.id);
  }
}

void ask_circumstances(Form& form, const Rules& rules, const std::array<TypeId, 2>& types, Duel& duel) {
  const UnitType& type = rules.units[types[0]];
  Values ranges{{"1", "Melee"}};
  for (int range = 2; range <= type.range; ++range) ranges.push_back({fmt::to_string(range), fmt::to_string(range)});
  duel.range = 1 + form.pick(Part::Fight, "range", "Range", ranges);
  const bool melee = duel.range == 1;
  duel.battles_back = melee && form.flag(Part::Fight, "back", "Battling back");
  if (!duel.battles_back) duel.moved = form.number(Part::Fight, "moved", "Hexes moved", 0, type.move, 0);
  if (melee && std::ranges::any_of(rules.modifiers, &Modifier::first_round))
    duel.continuing = !form.flag(Part::Fight, "first", "First round", true);
  for (const int party : {0, 1}) {
    const UnitType& own = rules.units[types[party]];
    const bool matters = party == 0 || (melee && type.arm == Arm::Cavalry);
    if (!matters || own.arm != Arm::Infantry || own.no_square) continue;
    const char* label = own.pike_and_shot ? "Stand of pikes" : "In square";
    duel.squares[party] = form.flag(static_cast<Part>(party), "square", label);
  }
}

Tally add_roll(const Throw& dice, Generator& generator, Report& report) {
  const Faces faces = dice.roll(generator);
  for (int face = 0; face < kFaces; ++face) {
    report.dice.insert(report.dice.end(), faces[face],
                       {.face = std::string(kFaceNames[face]), .counts = shows(dice.faces_that_count(), face)});
  }
  return dice.tally(faces);
}

Report rolled(const DuelCount& count, const UnitType& target, Generator& generator) {
  Report report;
  const Tally first = add_roll(count.dice, generator, report);
  Tally second{};
  std::vector<std::string> notes;
  if (count.flags_again && first[1] > 0) {
    second = add_roll({first[1], count.dice.counted}, generator, report);
    notes.push_back(fmt::format("Lances: the last {}, rolled again",
                                first[1] == 1 ? "die is the flag" : fmt::format("{} dice are the flags", first[1])));
  }
  int hits = first[0] + second[0];
  const int flags = first[1] + second[1];
  if (count.turns_a_hit && hits > 0) {
    --hits;
    notes.emplace_back("The cuirasses turn one hit");
  }
  const std::string effects = joined({hits > 0 ? fmt::format("loses {}", counted(hits, "block")) : "",
                                      flags > 0 ? fmt::format("takes {}", counted(flags, "flag")) : ""},
                                     " and ");
  report.text = fmt::format("The target {}.", effects.empty() ? "is unharmed" : effects);
  if (flags > 0)
    notes.push_back(fmt::format("It falls back {} for each flag not ignored", hexes_phrase(target.retreat)));
  report.working = joined(notes, ". ");
  return report;
}

void hex_fight(Period period, Form& form, Generator* dice, Fight& fight) {
  const auto presets = rule_book(period).presets("", {});
  const Options options{.preset = presets[form.pick_from(Part::Fight, "preset", "Rules", presets)].id};
  const Rules rules = rule_book(period).rules_for(options);
  const std::array types{ask_type(form, Part::Attacker, rules), ask_type(form, Part::Target, rules)};
  Duel duel{
      .period = period, .attacker = {.type = rules.units[types[0]].id}, .target = {.type = rules.units[types[1]].id}};
  ask_strength(form, rules, types[0], duel);
  duel.grounds = {ask_ground(form, Part::Attacker, rules, types[0]), ask_ground(form, Part::Target, rules, types[1])};
  ask_circumstances(form, rules, types, duel);

  const DuelCount count = count_duel(duel, options);
  fight.refusal = count.refusal;
  fight.working = count.working;
  if (!count.refusal.empty()) return;
  fight.odds = {count_chart("Hits on the first roll", count.hit_chances())};
  if (dice != nullptr) fight.result = {rolled(count, rules.units[types[1]], *dice)};
}

}  // namespace

void napoleonic_fight(Form& form, Generator* dice, Fight& fight) { hex_fight(Period::Napoleonic, form, dice, fight); }
void civil_war_fight(Form& form, Generator* dice, Fight& fight) { hex_fight(Period::CivilWar, form, dice, fight); }

}  // namespace adjutant::napoleonic
