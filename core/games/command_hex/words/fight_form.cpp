// Quick combat: two units on a table of which everything has been said, counted by the same code as any attack.
// The terminal is told only of the attacker's strength and state.

#include "core/wargame/fight_form.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/step.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

struct Duellist {
  Scenario::Piece raised;  ///< At its full strength.
  int blocks = 0;          ///< That it has left; 0 for all.
  GroundId ground = 0;
  bool unloaded = false;
  bool square = false;
  bool led = false;
  bool supported = false;
};

struct Duel {
  Duellist attacker;
  Duellist target;
  bool continuing = false;
  int moved = 0;
  int range = 1;
};

constexpr PieceId kAttacker = 0;
/// Each side has its unit, a leader and enough friends to support it.
constexpr PieceId kTarget = 2 + kEdges;
constexpr Answer kFight{.verb = Verb::Fight, .piece = kAttacker};

Setting setting_for(const Manifest& game, const Duel& duel, const RuleChoices& rules) {
  const auto seat = [](const std::string& id, Scenario::Piece piece) {
    piece.name = fmt::format("{}s", capitalised(id));
    Scenario::Seat army{.id = id,
                        .name = capitalised(id),
                        .side = id,
                        .hand = 1,
                        .pieces = {piece, {.name = fmt::format("The {}s' leader", id), .type = "leader"}}};
    army.pieces.insert(army.pieces.end(), kEdges, {.name = "Friends", .type = piece.type});
    return army;
  };
  constexpr int kOutOfReach = 3;
  Scenario scenario{.sides = {{"attacker", "Attacker", Scenario::Baseline::Bottom, kOutOfReach},
                              {"defender", "Defender", Scenario::Baseline::Top, kOutOfReach}},
                    .seats = {seat("attacker", duel.attacker.raised), seat("defender", duel.target.raised)}};
  scenario.title = "Quick combat";
  auto setting = make_setting<Setting>(
      game, std::move(scenario),
      {.mode = Mode::Table, .preset = rules.preset, .house_rules = rules.house_rules, .switches = rules.switches});
  setting.has_brooks = false;
  setting.table_grounds = {duel.attacker.ground};
  if (duel.target.ground != duel.attacker.ground) setting.table_grounds.push_back(duel.target.ground);
  return setting;
}

/// Dragoons may have ridden most of the way.
int longest_approach(const Situation& now) {
  const UnitType& type = now.type(kAttacker);
  if (type.changed == kNone) return type.move_and_battle;
  const UnitType& before = now.setting.rules.units[type.changed];
  return std::max({type.move_and_battle, before.move_before_change, before.move_after_change});
}

/// A battle at a table, at the moment when the duel's attack is declared.
State set_out(const Setting& setting, const Duel& duel) {
  State state = CommandHex::initial_state(setting);
  for (const auto& [id, party] : {std::pair(kAttacker, &duel.attacker), std::pair(kTarget, &duel.target)}) {
    Piece& piece = state.pieces[id];
    if (party->blocks > 0) piece.blocks = static_cast<std::int8_t>(party->blocks);
    piece.unloaded = party->unloaded;
    piece.square = party->square;
    piece.ground = party->ground;
    state.facts.set({Fact::Kind::Ground, id}, party->ground);
    state.facts.set({Fact::Kind::LeaderWith, id}, party->led ? id + 1 : kNone);
    state.facts.set({Fact::Kind::Supported, id}, party->supported ? 1 : 0);
  }
  state.facts.set({Fact::Kind::Range, kAttacker, kTarget}, duel.range);
  state.facts.set({Fact::Kind::Moved, kAttacker}, duel.moved > 0 ? 1 : 0);
  state.facts.set({Fact::Kind::Continuing, kAttacker, kTarget}, duel.continuing ? 1 : 0);
  if (duel.continuing) state.engagements.push_back({.units = {kAttacker, kTarget}});
  state.turn = 1;
  // Dragoons who have come further than they can walk have dismounted.
  const bool changed = duel.moved > Situation{setting, state}.type(kAttacker).move_and_battle;
  state.pieces[kAttacker].turn = {
      .ordered = true, .order = kExtraOrder, .moved = static_cast<std::int8_t>(duel.moved), .changed = changed};
  state.frames = {TurnFrame{.stage = TurnFrame::Stage::Discard}, AttacksFrame{},
                  CombatFrame{.attacker = kAttacker, .target = kTarget}};
  return state;
}

/// Empty if the two can be where the duel has them.
std::string misplaced(const Situation& now, const Duel& duel) {
  for (const PieceId id : {kAttacker, kTarget}) {
    const Ground& ground = now.setting.rules.grounds[now.piece(id).ground];
    if (ground.bars(now.type_id(id)))
      return fmt::format("{} cannot stand in {}.", piece_name(now.setting, id), lower_case(ground.name));
  }
  return duel.moved > longest_approach(now) ? bar_sentence(now, kAttacker, Bar::MovedTooFar) : "";
}

/// The attack's first roll, with its working or its refusal.
Throw count_duel(const Situation& now, const Duel& duel, Fight& fight) {
  Battlefield field(now);
  const CombatFrame combat{.attacker = kAttacker, .target = kTarget, .melee = duel.range == 1};
  const Volley volley = count_attack(field, combat);
  Bar bar = volley.barred() == nullptr ? Bar::None : volley.barred()->bar;
  if (bar == Bar::None && fires_unloaded(now, volley)) bar = Bar::Unloaded;
  if (bar == Bar::None || bar == Bar::NoDice) fight.working = {working_phrase(now.setting, volley)};
  fight.refusal = bar_sentence(now, kAttacker, bar);
  if (bar != Bar::None) return {};
  const Throw dice = throw_for(now, combat, {.striker = kAttacker, .target = kTarget}, volley.dice());
  if (is_rocket_fire(now, combat)) {
    fight.working.push_back(now.setting.word("rockets"));
    return dice;
  }
  fight.working.push_back(fmt::format("Each die hits on {}: {} of {}", faces_phrase(now.setting, dice.counted[0]),
                                      counted(dice.die.sides_in(dice.counted[0]), "face"), dice.die.all_sides));
  return dice;
}

/// The whole combat, with each choice made as the forecast assumes.
std::vector<Report> fight_out(const Step& step, std::uint32_t seed) {
  const Question& question = step.question;
  for (Answer answer = kFight;;
       answer = question.by_chance() ? chance_answer<CommandHex>(question, seed) : question.options.front()) {
    give(step, answer);
    run_on(step, Until::CombatEnds);
    if (question.options.empty()) return CommandHex::narrate(step.setting, *step.events).reports;
  }
}

/// Fills in the working, the odds or a refusal; and, if the form has dice, the result.
void settle(const Duel& duel, const RuleChoices& rules, FightForm& form, Fight& fight) {
  const Setting setting = setting_for(form.game, duel, rules);
  State state = set_out(setting, duel);
  fight.refusal = misplaced({setting, state}, duel);
  const Throw dice = fight.refusal.empty() ? count_duel({setting, state}, duel, fight) : Throw{};
  fight.figures = {{"dice", dice.dice}, {"hits", dice.chances()}, {"losses", std::vector{1.0}}};
  if (!fight.refusal.empty()) return;

  Question question;
  run_on({setting, state, question, nullptr});
  const Forecast forecast = CommandHex::forecast(setting, {state}, question, kFight, 0).value_or(Forecast{});
  fight.figures.back().second = forecast.parties[1].losses;
  fight.odds = {count_chart("Blocks that the target loses", forecast.parties[1].losses)};
  if (forecast.melee) fight.odds.push_back(count_chart("Blocks that the attacker loses", forecast.parties[0].losses));
  if (!form.typed()) fight.working.push_back(joined(forecast.assumptions, " "));
  std::vector<Event> events;
  if (form.dice)
    fight.result = fight_out({setting, state, question, &events}, static_cast<std::uint32_t>(form.dice->next()));
  // A quick combat has no scene whose sides they could name.
  for (Report& report : fight.result) report.side = kNone;
}

constexpr int kFarthestTyped = 99;

std::string attackers_key(Part part, const std::string& key) { return part == Part::Attacker ? key : ""; }

std::string nation_of(const UnitType& type) { return type.nation().empty() ? "" : type.nation() + "/"; }

TypeId ask_type(FightForm& form, Part part, const Rules& rules) {
  if (form.typed())
    return static_cast<TypeId>(
        form.pick_from({.key = part == Part::Attacker ? "attacker" : "target"}, rules.units, FightForm::kRequired));
  Values nations;
  for (const UnitType& type : rules.units) {
    const std::string nation = nation_of(type);
    if (index_of(nations, nation) == kNone)
      nations.push_back({nation, nation.empty() ? "Others" : capitalised(type.nation())});
  }
  const int usual = part == Part::Target && nations.size() > 1 ? 1 : 0;
  const std::string nation = nations[form.pick({part, "nation", "Nation"}, nations, usual)].id;
  Values types;
  for (const UnitType& type : rules.units) {
    if (nation_of(type) == nation) types.push_back({type.id.substr(nation.size()), type.name});
  }
  return static_cast<TypeId>(index_of(rules.units, nation + types[form.pick({part, "type", "Troops"}, types)].id));
}

/// On the terminal, `mounted` is said of the attackers if they can mount, and otherwise of the target.
void ask_horses(FightForm& form, const Rules& rules, std::array<TypeId, 2>& types) {
  for (int party = 0; party < 2; ++party) {
    const UnitType& type = rules.units[types[party]];
    if (type.changed == kNone) continue;
    const bool said_of_it = party == 0 || rules.units[types[0]].changed == kNone;
    const bool mounted = said_of_it && form.flag({.key = "mounted"});
    if (((party == 1 && form.flag({.key = "target_mounted"})) || mounted) && !rules.arms[type.arm].is(Trait::Mounted))
      types[party] = type.changed;
  }
}

GroundId ask_ground(FightForm& form, Part part, const Rules& rules, TypeId type) {
  Values grounds;
  for (const Ground& ground : rules.grounds) {
    if (form.typed() || !ground.bars(type)) grounds.push_back({ground.id, ground.name});
  }
  const int chosen = form.pick({part, "ground", "Ground", part == Part::Attacker ? "from" : "in"}, grounds,
                               index_of(grounds, "clear"));
  return static_cast<GroundId>(index_of(rules.grounds, grounds[chosen].id));
}

/// Strengths are remembered type by type, so that a new type starts at its own.
void ask_strength(FightForm& form, Part part, const UnitType& type, Duellist& unit) {
  constexpr int kMostShown = 6;
  const auto number = [&](const char* label, int low, int high, int usual) {
    const std::string name = lower_case(label);
    return form.number({part, fmt::format("{}-{}", name, type.id), label, attackers_key(part, name)}, low, high, usual,
                       kMaxBlocks);
  };
  if (!type.pike_and_shot) {
    unit.blocks = number("Blocks", 1, std::min(type.most_blocks, std::max(type.blocks, kMostShown - 1)), type.blocks);
    unit.raised.blocks = std::max(unit.blocks, type.blocks);
    return;
  }
  // Pikes and muskets make the full unit. On the terminal, those that are not given make up any more `blocks` than
  // that.
  const int left = form.number({.key = attackers_key(part, "blocks")}, 1, kMaxBlocks, 0);
  const int most = form.typed() ? 2 * kMaxBlocks : std::min(type.most_blocks, std::max(type.blocks, kMostShown));
  int pikes = number("Pikes", 0, most, type.pikes);
  const int fewest = form.typed() ? 0 : std::max(type.fewest_blocks - pikes, 0);
  const int muskets = number("Muskets", fewest, most - pikes,
                             std::clamp(std::max(type.blocks - type.pikes, left - pikes), fewest, most - pikes));
  if (!form.has("pikes")) pikes = std::max(pikes, left - muskets);
  const int full = pikes + muskets;
  require(full >= 1 && full <= kMaxBlocks, "pikes and muskets come to {}, but a unit has from 1 to {} blocks.", full,
          kMaxBlocks);
  require(left <= full, "blocks={} is more than the {} of pikes and muskets.", left, full);
  unit.raised.pikes = pikes;
  unit.raised.blocks = full;
  unit.blocks = form.typed() ? left : full - number("Lost", 0, full - 1, 0);
}

Duellist ask_unit(FightForm& form, Part part, const Rules& rules, TypeId id) {
  const UnitType& type = rules.units[id];
  Duellist unit{.raised = {.type = type.id}};
  ask_strength(form, part, type, unit);
  unit.unloaded = type.pike_and_shot && rules.switches.reloading &&
                  form.flag({part, "unloaded", "Unloaded", attackers_key(part, "unloaded")});
  for (const Mark& mark : rules.marks) {
    if (mark.troops.admits(id) && !mark.impetuous &&
        form.flag({part, mark.id, mark.name, attackers_key(part, replaced(mark.id, "-", "_"))}))
      unit.raised.marks.push_back(mark.id);
  }
  unit.ground = ask_ground(form, part, rules, id);
  if (rules.arms[type.arm].is(Trait::FormsSquare) && !type.no_square)
    unit.square = form.flag({part, "square", type.pike_and_shot ? "Stand of pikes" : "In square"});
  return unit;
}

void ask_steadiness(FightForm& form, Part part, Duellist& unit) {
  const int help = form.pick({part, "help", "Steadied by"},
                             {{"none", "None"}, {"leader", "Leader"}, {"support", "Support"}, {"both", "Both"}});
  unit.led = help % 2 == 1;
  unit.supported = help >= 2;
}

void ask_circumstances(FightForm& form, const Rules& rules, const UnitType& type, Duel& duel) {
  Values ranges{{"1", "Melee"}};
  for (int range = 2; range <= type.range; ++range) ranges.push_back({fmt::to_string(range), fmt::to_string(range)});
  duel.range = form.typed() ? form.number({.key = "range"}, 1, kFarthestTyped, 1)
                            : 1 + form.pick({.name = FightForm::kRange, .label = "Range"}, ranges);
  duel.moved = form.number({Part::Both, FightForm::kMoved, "Hexes moved", "moved"}, 0, type.move, 0, kFarthestTyped);
  const bool melee = duel.range == 1;
  if (melee && std::ranges::any_of(rules.modifiers, &Modifier::first_round))
    duel.continuing = !form.flag({Part::Both, "first", "First round", "first_round"}, !form.typed());
  if (melee) ask_steadiness(form, Part::Attacker, duel.attacker);
  ask_steadiness(form, Part::Target, duel.target);
}

}  // namespace

void CommandHex::fight(FightForm& form, Fight& fight) {
  const RuleLayers<Rules>& layers = rule_layers<Rules>(form.game);
  const RuleChoices choices = form.rule_choices(layers.presets("", {}));
  const Rules rules = layers.rules_for(choices);
  Duel duel;
  std::array<TypeId, 2> types{};
  if (form.typed()) {
    types = {ask_type(form, Part::Attacker, rules), ask_type(form, Part::Target, rules)};
    ask_horses(form, rules, types);
  }
  for (const auto& [part, unit] : {std::pair(Part::Attacker, &duel.attacker), std::pair(Part::Target, &duel.target)}) {
    TypeId& type = types[static_cast<int>(part)];
    if (!form.typed()) type = ask_type(form, part, rules);
    *unit = ask_unit(form, part, rules, type);
  }
  ask_circumstances(form, rules, rules.units[types[0]], duel);
  settle(duel, choices, form, fight);
}

}  // namespace adjutant::command_hex
