// The menus of corrections.

#include "core/skirmish/corrections/corrections.hpp"
#include "core/skirmish/game.hpp"
#include "core/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {
namespace {

Correction of_fact(Correction::Kind kind, Fact fact) {
  return {.kind = kind, .name = std::string(kFacts[static_cast<int>(fact)])};
}

/// The button that turns a state on or off.
std::string state_label(const Situation& now, GroupId id, Fact fact, bool on) {
  if (fact == Fact::Routed) return on ? fmt::format("They are {}", routed_word(now.setting)) : "They have rallied";
  if (fact == Fact::Officer)
    return format_either(on, "{} is with them", "{} has fallen", capitalised(officer_name(now.setting, now.side(id))));
  return format_either(on, "They have {}", "They have not {}", fact == Fact::Moved ? "moved" : "fired");
}

void offer_group(const Situation& now, GroupId id, CorrectionMenu& menu) {
  if (now.is_awaited(id)) {
    menu.prompt.help = "They have yet to arrive. Giving their strength brings them on now.";
    for (Choice& choice : menu.prompt.choices) choice.current = false;
  }
  if (now.group(id).men > 0) menu.offer_loss(id, "Lose a man");
  for (const GroupState& state : group_states(now, id)) {
    if (state.most == 0) continue;
    Correction correction = of_fact(Correction::Kind::State, state.fact);
    correction.piece = id;
    correction.value = 1 - state.value;
    if (state.most > 1 || state.fact == Fact::Unhorsed || state.fact == Fact::Split) {
      const char* label = state.fact == Fact::Routed  ? "Men who rout"
                          : state.fact == Fact::Split ? "Split off"
                                                      : "On foot";
      menu.offer_numbers(label, state.fact == Fact::Unhorsed ? 0 : 1, state.most, state.value, correction);
    } else {
      menu.offer({.label = state_label(now, id, state.fact, state.value == 0)}, correction);
    }
  }
}

void offer_piece(const Situation& now, int piece, CorrectionMenu& menu) {
  check_piece(now, piece);
  if (greatest_strength(now, piece) == 0) {
    menu = {.prompt = {.question = "The field has no room for them."}};
    return menu.offer({.label = "0", .current = true}, {.piece = piece});
  }
  if (piece < now.setting.slots) offer_group(now, small(piece), menu);
  for (const Cell cell : places_for(now, piece)) {
    menu.prompt.help = "If they stand somewhere else, pick that place.";
    menu.offer({.kind = Choice::Kind::Cell,
                .label = cell_name(now.setting, cell),
                .detail = now.setting.ground(cell).name,
                .cell = cell},
               {.piece = piece, .value = cell, .kind = Correction::Kind::Position});
  }
}

void offer_dice(const Situation& now, const Question& question, CorrectionMenu& menu) {
  constexpr int kEitherWay = 4;
  if (!shows_dice(now.setting)) return;
  if (question.dice.is_by_the_man()) {
    const int row = static_cast<int>(menu.prompt.rows.size());
    menu.prompt.rows.push_back({.label = question.topic == Topic::Melee ? "The attackers rolled" : "We rolled"});
    for (int change = -kEitherWay; change <= kEitherWay; ++change) {
      if (change != 0 && !may_change_dice(now.state, question, change)) continue;
      menu.offer({.label = dice_phrase(question.dice.men[0] + change), .row = row, .current = change == 0},
                 {.value = change, .kind = Correction::Kind::Dice});
    }
  }
  menu.offer_die_more_or_less(may_change_dice(now.state, question, 1), may_change_dice(now.state, question, -1));
  if (may_skip_roll(now.state, question))
    menu.offer({.label = "Skip this roll"}, of_fact(Correction::Kind::Skip, Fact::Roll));
}

void offer_battle(const Situation& now, const Question& question, CorrectionMenu& menu) {
  const Setting& setting = now.setting;
  const State& state = now.state;
  for (int side = 0; side < kSides; ++side) {
    if (setting.forces[side].needed_home == 0) continue;
    menu.open({.label = fmt::format("Score: {}", side_name(setting, side)),
               .detail = fmt::format("{} home", men_phrase(state.home[side]))},
              {.kind = Correction::Kind::Score, .seat = side});
  }
  offer_dice(now, question, menu);
  if (is_in_a_step(state)) {
    menu.offer_skip(state.firing() ? "the firing" : "the moves");
    Correction first = of_fact(Correction::Kind::State, Fact::First);
    first.seat = 1 - state.first;
    menu.offer({.label = fmt::format("{} go first", side_name(setting, first.seat)), .detail = "In this turn"}, first);
  }
  if (turns_to_catch_up(now) > 0) menu.open_catch_up();
  if (now.on_map() && state.ending == Ending::None) menu.offer_step_down();
  if (was_claimed(now))
    menu.offer({.label = "Fight on", .detail = "The objective is not met"},
               of_fact(Correction::Kind::State, Fact::Ending));
  setting.rules.background.offer_weathers(setting.rules.switches.background, state.weather, menu);
}

}  // namespace

void Skirmish::corrections(const Setting& setting, const View& view, const Question& question,
                           const Correction* subject, CorrectionMenu& menu) {
  const Situation now{setting, view};
  if (subject == nullptr) return offer_battle(now, question, menu);
  if (subject->kind == Correction::Kind::Strength) return offer_piece(now, subject->piece, menu);
  if (subject->kind == Correction::Kind::CatchUp) {
    std::vector<std::string> turns;
    for (int ended = 1; ended <= turns_to_catch_up(now); ++ended)
      turns.push_back(fmt::format("Turn {}", view.turn + ended));
    return menu.offer_catch_up(turns);
  }
  const int side = subject->seat;
  require(
      subject->kind == Correction::Kind::Score && side >= 0 && side < kSides && setting.forces[side].needed_home > 0,
      "A skirmish has no such correction.");
  menu.prompt.question =
      fmt::format("How many of {} have reached {}?", side_name(setting, side), goal_place(setting, side));
  menu.offer_numbers("Men home", 0, setting.forces[side].needed_home, view.home[side], *subject);
}

}  // namespace adjutant::skirmish
