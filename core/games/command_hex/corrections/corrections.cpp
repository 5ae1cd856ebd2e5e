#include "core/games/command_hex/corrections/corrections.hpp"

#include "core/games/command_hex/field/battlefield.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/wargame/award_facts.hpp"

namespace adjutant::command_hex {
namespace {

void add_dice_facts(const Step& step, EditableFacts& facts) {
  constexpr int kMostAhead = 12;
  const Question& question = step.question;
  Adjustments& adjusted = step.state.adjusted;
  if (question.source == Source::Dice) {
    const bool attackers = question.topic == Topic::CombatDice && question.subject == step.combat().attacker;
    return add_dice(
        facts, question.dice.dice, [&](int more) { return question.dice.with_more(more) == question.dice.dice + more; },
        [&adjusted, attackers, added = question.added](int more) {
          if (attackers) adjusted.attack_dice = 0;
          adjusted.roll_dice = static_cast<std::int8_t>(added + more);
        });
  }
  // With no roll waiting, dice go to the attack that is being made or will be next; once that has rolled, to any roll.
  const auto* combat = step.state.find<CombatFrame>();
  std::int8_t& dice =
      combat == nullptr || combat->stage <= CombatFrame::Stage::Attack ? adjusted.attack_dice : adjusted.roll_dice;
  add_dice(
      facts, 0, [&](int more) { return std::abs(dice + more) <= kMostAhead; },
      [&dice](int more) { dice = static_cast<std::int8_t>(dice + more); });
}

void add_counters(const Step& step, SeatId seat, EditableFacts& facts) {
  constexpr int kMostShown = 5;
  const Scenario::Seat& army = step.setting.scenario.seats[seat];
  const auto add = [&](const char* id, const char* label, std::int8_t& held) {
    facts.add({.id = id,
               .seat = seat,
               .label = fmt::format("{}: {}", army.name, label),
               .values = numbers_from(0, std::clamp(held + 1, kMostShown, kMaxCounters)),
               .current = held,
               .set = [&held](int count) { held = static_cast<std::int8_t>(count); }});
  };
  if (army.iron_will > 0) add("iron-will", "Iron Will counters", step.state.counters[seat].iron_will);
  if (army.guerrillas != kNone) add("guerrillas", "guerrilla counters", step.state.counters[seat].guerrillas);
}

void add_score(const Step& step, int side, EditableFacts& facts) {
  const Scenario::Side& army = step.setting.scenario.sides[side];
  const int score = step.now().score(side);
  const int seat = step.setting.first_seat_of(side);
  facts.add_page({.subject = {.fact = "score", .seat = seat},
                  .opener = {.label = "Score: " + army.name, .detail = counted(score, "banner")},
                  .question = fmt::format("How many banners do {} have?", army.name),
                  .help = "If a unit was lost, correct that instead, and the score will follow."},
                 [&] {
                   facts.add({.id = "score",
                              .seat = seat,
                              .label = "Banners",
                              .values = numbers_from(0, std::max(army.banners, score)),
                              .current = score,
                              .set =
                                  [step, side](int banners) {
                                    step.state.adjusted.banners[side] =
                                        static_cast<std::int16_t>(banners - step.now().banners_earned(side));
                                  },
                              .sentence =
                                  [&army, score](int banners) {
                                    return fmt::format("{} have {}, not {}", army.name, counted(banners, "banner"),
                                                       score);
                                  }});
                 });
}

}  // namespace

void CommandHex::editable_facts(const Setting& setting, State& state, Question& question, Events* events,
                                EditableFacts& facts) {
  const Step step{setting, state, question, events};
  facts.afterwards = [step] {
    if (step.question.topic == Topic::Declare) forget_impossible(step.setting, step.state);
    check_victory(step);
  };
  if (facts.piece != kNone) {
    require(facts.piece >= 0 && facts.piece < state.pieces.size(), "There is no such piece.");
    return add_piece_facts(step, static_cast<PieceId>(facts.piece), facts);
  }
  // The app's own draws answer themselves, and are no step to cut short.
  const bool in_play = !state.over() && question.source != Source::Draw;
  if (in_play) add_dice_facts(step, facts);
  for (int side = 0; side < kSides; ++side) add_score(step, side, facts);
  add_award_facts(facts, step, {.holders = false});
  facts.add_page(
      {.subject = {.fact = "counters"}, .opener = {.label = "Counters"}, .question = "How many counters are there?"},
      [&] {
        for (const SeatId seat : setting.seat_ids()) add_counters(step, seat, facts);
      });
  // A private deck cannot be put right, since the other device must be able to check it.
  if (!setting.options.apart) add_card_facts(step, facts);
  if (in_play) add_flow_facts(step, facts);
  add_weather(facts, step);
}

}  // namespace adjutant::command_hex
