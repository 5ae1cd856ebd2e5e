// The dice for everything else, and what a player at a table may report.

#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

constexpr int kMaxTenths = 999;

void offer_regrouping(const Step& step, GroupId id) {
  const Situation now = step.now();
  for (const GroupId host : now.slots()) {
    if (step.setting.starts_on_map() ? now.group(host).men == 0
                                     : !step.setting.keeps_place(host) || now.is_awaited(host))
      continue;
    const Band& band = now.band(host);
    if (host == id || band.side != now.side(id) || band.troop != now.band(id).troop || now.group(host).routed) continue;
    step.offer_counts({.verb = Verb::Regroup, .piece = id, .target = host}, 1,
                      std::min<int>(now.whole(id).men, band.most - now.group(host).men));
  }
}

/// Ending::None unless the side has an objective that only the table can see.
Ending claim_of(const Setting& setting, int side) {
  if (setting.side(side).goal == Goal::Escort) return Ending::Delivered;
  return setting.side(1 - side).goal == Goal::Hold ? Ending::Taken : Ending::None;
}

void ask_which_roll(const Step& step) {
  const Rules& rules = step.setting.rules;
  step.ask_pick();
  step.question.cue = true;
  for (const std::int8_t roll : ids<std::int8_t>(rules.background.rolls.size())) {
    const Roll::Dice dice = rules.background.rolls[roll].dice;
    const int most = step.on_map() ? std::max(2, rules.group_limit) : kMaxParty;
    if (dice == Roll::Dice::One) {
      step.offer({.verb = Verb::Ask, .roll = roll});
    } else {
      step.offer_counts({.verb = Verb::Ask, .roll = roll}, dice == Roll::Dice::Lowest ? 2 : 1, most);
    }
  }
}

void take_which_roll(const Step& step, const Answer& answer) {
  step.action() = {.stage = Topic::AsideDice, .dice = std::max(answer.men, small(1)), .roll = answer.roll};
}

void ask_aside_dice(const Step& step) {
  const Action& action = step.action();
  const Throw dice = aside_throw(step.setting.background().rolls[action.roll], action.dice);
  dice.is_by_the_man() ? step.ask_count(step.state.active(), dice) : step.ask_dice(step.state.active(), dice);
  step.question.key.unit = int{action.roll};
  step.question.key.repeat = step.state.asides[action.roll];
}

void take_aside_dice(const Step& step, const Answer& answer) {
  step.emit_roll({.kind = Happening::Aside, .side = step.state.active(), .roll = step.action().roll}, answer);
  ++step.state.asides[step.action().roll];
  step.finish();
}

void ask_report(const Step& step) {
  const Situation now = step.now();
  step.ask_pick();
  step.question.cue = true;
  for (const GroupId id : now.slots()) {
    if (now.group(id).men == 0 || now.group(id).routed) continue;
    const int men = now.whole(id).men;
    if (step.setting.forces[now.side(id)].needed_home > 0) step.offer_counts({.verb = Verb::Home, .piece = id}, 1, men);
    if (step.switches().crossings) step.offer_counts({.verb = Verb::Cross, .piece = id}, 1, men);
    if (!step.setting.counts_heads()) offer_regrouping(step, id);
  }
  for (int side = 0; side < kSides; ++side) {
    if (claim_of(step.setting, side) != Ending::None) step.offer({.verb = Verb::Claim, .side = small(side)});
  }
  step.offer({.verb = Verb::OpenScale});
}

void take_report(const Step& step, const Answer& answer) {
  const Party party{answer.piece, answer.men};
  step.action() = {};
  switch (answer.verb) {
    case Verb::Home:
      return bring_home(step, party);
    case Verb::Cross:
      step.action() = {.stage = Topic::Crossing, .parties = {party}};
      return;
    case Verb::Regroup:
      step.emit({.kind = Happening::Regrouped,
                 .who = step.now().who(party.group),
                 .other = step.now().who(answer.target),
                 .men = party.men});
      return transfer(step, party, answer.target);
    case Verb::Claim:
      return end_battle(step, claim_of(step.setting, answer.side), answer.side);
    default:
      step.action().stage = Topic::Scale;
  }
}

void ask_scale(const Step& step) {
  step.ask_pick();
  for (const Verb unit : {Verb::Inches, Verb::Centimetres}) {
    for (std::int16_t tenths = 1; tenths <= kMaxTenths; ++tenths) step.offer({.verb = unit, .tenths = tenths});
  }
}

void take_scale(const Step& step, const Answer& answer) {
  step.state.scale = {.hundredths = answer.tenths * 10, .metric = answer.verb == Verb::Centimetres};
  step.emit({.kind = Happening::Rescaled, .scale = step.state.scale});
  step.finish();
}

}  // namespace

const Stage kWhichRollStage{ask_which_roll, take_which_roll};
const Stage kAsideDiceStage{ask_aside_dice, take_aside_dice};
const Stage kReportStage{ask_report, take_report};
const Stage kScaleStage{ask_scale, take_scale};

}  // namespace adjutant::skirmish
