#include "core/napoleonic/corrections/corrections.hpp"

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

/// The place of a name in a list, or the list's size.
int place_in(Names names, const std::string& name) {
  return static_cast<int>(std::ranges::find(names, name) - names.begin());
}

bool within(int value, int low, int high) { return value >= low && value <= high; }

/// With no roll waiting, dice go to the attack that is being made or will be next; once that has rolled, to any roll.
bool dice_go_to_attack(const State& state) {
  const auto* combat = state.find<CombatFrame>();
  return combat == nullptr || combat->stage <= CombatFrame::Stage::Attack;
}

bool may_change_dice(const State& state, const Question& question, int more) {
  constexpr int kMostAhead = 12;
  if (more == 0) return false;
  if (question.source == Source::Dice) return question.dice.with_more(more) == question.dice.dice + more;
  const int so_far = dice_go_to_attack(state) ? state.adjusted.attack_dice : state.adjusted.roll_dice;
  return within(so_far + more, -kMostAhead, kMostAhead);
}

void change_dice(const Step& step, int more) {
  Adjustments& adjusted = step.state.adjusted;
  const Question& question = step.question;
  step.emit({.kind = Happening::DiceCorrected, .amount = more});
  if (question.source != Source::Dice) {
    std::int8_t& dice = dice_go_to_attack(step.state) ? adjusted.attack_dice : adjusted.roll_dice;
    dice = static_cast<std::int8_t>(dice + more);
    return;
  }
  if (question.topic == Topic::CombatDice && question.subject == step.combat().attacker) adjusted.attack_dice = 0;
  adjusted.roll_dice = static_cast<std::int8_t>(question.added + more);
}

void set_score(const Step& step, SeatId seat, int banners) {
  const int side = step.setting.seat_sides[seat];
  const auto before = static_cast<std::int16_t>(step.now().score(side));
  step.emit({.kind = Happening::ScoreCorrected, .seat = seat, .amount = banners, .total = before});
  step.state.adjusted.banners[side] = static_cast<std::int16_t>(banners - step.now().banners_earned(side));
}

bool may_correct_piece(const Situation& now, const Correction& correction) {
  const auto id = static_cast<PieceId>(correction.piece);
  const Piece& piece = now.piece(id);
  const int value = correction.value;
  switch (correction.kind) {
    case Correction::Kind::Strength:
      return within(value, 0, now.setting.members[id].blocks) && value != piece.blocks &&
             (piece.in_play() || !now.state.on_map || nearest_room(now, id) != kNone);
    case Correction::Kind::Loss:
      return within(value, 1, piece.blocks);
    case Correction::Kind::Position:
      return now.state.on_map && piece.in_play() && within(value, 0, now.setting.board.size() - 1) &&
             may_stand(now, id, static_cast<Hex>(value));
    case Correction::Kind::State: {
      const auto trait = static_cast<Trait>(place_in(kTraitNames, correction.name));
      return std::ranges::contains(trait_values(now, id, trait), value) && value != trait_value(now, id, trait);
    }
    default:
      return false;
  }
}

bool may_correct_seat(const Situation& now, const Correction& correction) {
  if (correction.kind == Correction::Kind::Card) return may_replace_card(now, correction);
  if (correction.kind == Correction::Kind::Score) {
    const int side = now.setting.seat_sides[correction.seat];
    return within(correction.value, 0, std::max(now.setting.scenario.sides[side].banners, now.score(side))) &&
           correction.value != now.score(side);
  }
  if (correction.kind != Correction::Kind::State || !std::ranges::contains(kDeckNames, correction.name)) return false;
  const auto deck = static_cast<Deck>(place_in(kDeckNames, correction.name));
  const auto [fewest, most] = hand_limits(now, correction.seat, deck);
  return within(correction.value, fewest, most) &&
         correction.value != now.state.cards(deck).hands[correction.seat].size();
}

std::string objection(const Situation& now, const Correction& correction) {
  if (correction.kind != Correction::Kind::Strength) return "That correction cannot be made as the battle stands.";
  if (!within(correction.piece, 0, now.state.pieces.size() - 1)) return "There is no such piece.";
  const Member& member = now.setting.members[correction.piece];
  if (!within(correction.value, 0, member.blocks))
    return fmt::format("The strength of {} must be from 0 to {}.", member.name, member.blocks);
  const bool same = correction.value == now.state.pieces[correction.piece].blocks;
  return format_either(same, "That is already the strength of {}.", "There is no room on the map for {}.", member.name);
}

void make(const Step& step, const Correction& correction) {
  const auto piece = static_cast<PieceId>(correction.piece);
  const auto seat = static_cast<SeatId>(correction.seat);
  const int value = correction.value;
  switch (correction.kind) {
    case Correction::Kind::Strength:
      return set_strength(step, piece, value);
    case Correction::Kind::Loss:
      return waste(step, piece, value);
    case Correction::Kind::Position:
      return reposition(step, piece, static_cast<Hex>(value));
    case Correction::Kind::State:
      if (seat != kNone)
        return resize_hand(step, seat, static_cast<Deck>(place_in(kDeckNames, correction.name)), value);
      return set_trait(step, piece, static_cast<Trait>(place_in(kTraitNames, correction.name)), value);
    case Correction::Kind::Card:
      return replace_card(step, correction);
    case Correction::Kind::Score:
      return set_score(step, seat, value);
    case Correction::Kind::Dice:
      return change_dice(step, value);
    case Correction::Kind::Skip:
      return skip(step);
    case Correction::Kind::CatchUp:
      return catch_up(step, value);
    case Correction::Kind::StepDown:
      return step_down(step);
    default:
      step.state.weather = step.setting.rules.background.weather_named(correction.name);
      step.emit({.kind = Happening::WeatherCorrected, .weather = step.state.weather});
  }
}

}  // namespace

bool may_correct(const Situation& now, const Question& question, const Correction& correction) {
  const State& state = now.state;
  if (correction.seat != kNone)
    return within(correction.seat, 0, now.setting.seats() - 1) && may_correct_seat(now, correction);
  if (correction.piece != kNone)
    return within(correction.piece, 0, state.pieces.size() - 1) && may_correct_piece(now, correction);
  if (correction.kind == Correction::Kind::Weather) {
    const int weather = index_of(now.setting.rules.background.weathers, correction.name);
    return now.setting.rules.switches.background.weather && weather != kNone && weather != state.weather;
  }
  // The app's own draws answer themselves, and are no step to cut short.
  if (state.over() || question.source == Source::Draw) return false;
  switch (correction.kind) {
    case Correction::Kind::Dice:
      return within(correction.value, -kMaxThrow, kMaxThrow) && may_change_dice(state, question, correction.value);
    case Correction::Kind::Skip:
      return state.find<DrawFrame>() == nullptr;
    case Correction::Kind::CatchUp:
      return within(correction.value, 1, turns_to_miss(now));
    default:
      return correction.kind == Correction::Kind::StepDown && state.on_map;
  }
}

void correct(const Step& step, const Correction& correction) {
  if (!may_correct(step.now(), step.question, correction)) throw InputError(objection(step.now(), correction));
  make(step, correction);
  if (step.question.topic == Topic::Declare) forget_impossible(step.setting, step.state);
  check_victory(step);
  run_on(step);
}

}  // namespace adjutant::napoleonic
