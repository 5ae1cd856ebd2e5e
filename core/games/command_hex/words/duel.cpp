#include "core/games/command_hex/words/duel.hpp"

#include "core/games/command_hex/play/step.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/wargame/fight_form.hpp"

namespace adjutant::command_hex {
namespace {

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

}  // namespace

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

}  // namespace adjutant::command_hex
