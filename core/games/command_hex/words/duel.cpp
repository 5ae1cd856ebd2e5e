#include "core/games/command_hex/words/duel.hpp"

#include <cmath>

#include "core/games/command_hex/play/step.hpp"
#include "core/games/command_hex/words/phrases.hpp"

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

}  // namespace

DuelTable::DuelTable(const Manifest& game, const Duel& duel, const RuleChoices& rules)
    : setting_(setting_for(game, duel, rules)), state_(CommandHex::initial_state(setting_)) {
  set_out(duel);
  if (refusal_.empty()) count(duel);
  if (refusal_.empty()) run_on({setting_, state_, question_, nullptr});
}

void DuelTable::set_out(const Duel& duel) {
  for (const auto& [id, party] : {std::pair(kAttacker, &duel.attacker), std::pair(kTarget, &duel.target)}) {
    Piece& piece = state_.pieces[id];
    if (party->blocks > 0) piece.blocks = static_cast<std::int8_t>(party->blocks);
    piece.unloaded = party->unloaded;
    piece.square = party->square;
    piece.ground = party->ground;
    state_.facts.set({Fact::Kind::Ground, id}, party->ground);
    state_.facts.set({Fact::Kind::LeaderWith, id}, party->led ? id + 1 : kNone);
    state_.facts.set({Fact::Kind::Supported, id}, party->supported ? 1 : 0);
    const Ground& ground = setting_.rules.grounds[party->ground];
    if (refusal_.empty() && ground.bars(setting_.roster[id].type))
      refusal_ = fmt::format("{} cannot stand in {}.", piece_name(setting_, id), lower_case(ground.name));
  }
  state_.facts.set({Fact::Kind::Range, kAttacker, kTarget}, duel.range);
  state_.facts.set({Fact::Kind::Moved, kAttacker}, duel.moved > 0 ? 1 : 0);
  if (duel.continuing) state_.engagements.push_back({.units = {kAttacker, kTarget}});
  state_.facts.set({Fact::Kind::Continuing, kAttacker, kTarget}, duel.continuing ? 1 : 0);

  state_.turn = 1;
  state_.pieces[kAttacker].turn = {
      .ordered = true, .order = kExtraOrder, .moved = static_cast<std::int8_t>(duel.moved)};
  // Dragoons who have come further than they can walk have dismounted.
  const Situation now{setting_, state_};
  state_.pieces[kAttacker].turn.changed = duel.moved > now.type(kAttacker).move_and_battle;
  state_.frames = {TurnFrame{.stage = TurnFrame::Stage::Discard}, AttacksFrame{},
                   CombatFrame{.attacker = kAttacker, .target = kTarget}};
}

void DuelTable::count(const Duel& duel) {
  const Situation now{setting_, state_};
  if (duel.moved > longest_approach(now)) {
    refusal_ = bar_sentence(now, kAttacker, Bar::MovedTooFar);
    return;
  }
  Battlefield field(now);
  const CombatFrame combat{.attacker = kAttacker, .target = kTarget, .melee = duel.range == 1};
  const Volley volley = count_attack(field, combat);
  Bar bar = volley.barred() == nullptr ? Bar::None : volley.barred()->bar;
  if (bar == Bar::None && fires_unloaded(now, volley)) bar = Bar::Unloaded;
  if (bar == Bar::None || bar == Bar::NoDice) working_ = {working_phrase(setting_, volley)};
  if (bar != Bar::None) {
    refusal_ = bar_sentence(now, kAttacker, bar);
    return;
  }
  dice_ = throw_for(now, combat, {.striker = kAttacker, .target = kTarget}, volley.dice());
  working_.push_back(fmt::format("Each die hits on {}: {} of {}", faces_phrase(setting_, dice_.counted[0]),
                                 counted(dice_.die.sides_in(dice_.counted[0]), "face"), dice_.die.all_sides));
}

Forecast DuelTable::forecast() const {
  return CommandHex::forecast(setting_, {state_}, question_, kFight, 0).value_or(Forecast{});
}

std::vector<Report> DuelTable::fight(std::uint32_t seed) const {
  State state = state_;
  Question question = question_;
  std::vector<Event> events;
  const Step step{setting_, state, question, &events};
  for (Answer answer = kFight;;
       answer = question.by_chance() ? chance_answer<CommandHex>(question, seed) : question.options.front()) {
    give(step, answer);
    run_on(step, Until::CombatEnds);
    if (question.options.empty()) return CommandHex::narrate(setting_, events).reports;
  }
}

}  // namespace adjutant::command_hex
