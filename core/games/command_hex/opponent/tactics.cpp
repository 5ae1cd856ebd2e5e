// Where to go, whom to attack, and how to meet an attack.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/play/moves.hpp"

namespace adjutant::command_hex {
namespace {

constexpr double kLeastGainToMove = 0.002;

bool cavalry_is_near(const Situation& now, PieceId unit) {
  return now.any_piece([&](PieceId other) {
    return now.piece(other).in_play() && now.is_foe(other, now.setting.side(unit)) && now.is(other, Trait::Mounted) &&
           now.distance(unit, other) <= 2;
  });
}

/// For what ends the fighting, and so must wait until every attack has been made.
constexpr double kLastOfAll = 1e-4;

}  // namespace

double Staff::rate_move(const Answer& answer) {
  if (answer.verb == Verb::Done) return kLeastGainToMove;
  const PieceId piece = answer.piece;
  const Activity& activity = now().piece(piece).turn;
  const Stance here = appraisal_.stance(now(), piece);
  const Reach staying = activity.battled || activity.too_far ? Reach::None : Reach::Any;
  const double stay = appraisal_.post(here, staying).worth;
  switch (answer.verb) {
    case Verb::LeaveSquare:
      return cavalry_is_near(now(), piece) ? -0.02 : 1;
    case Verb::Exit:
      return appraisal_.exit_worth(answer.value);
    case Verb::Change: {
      Stance changed = here;
      changed.changed = !here.changed;
      const int faster = setting_.rules.units[now().type(piece).changed].move - now().type(piece).move;
      const double mobility = appraisal_.steps_to_enemy(here.hex) > 4 ? 0.03 * faster : 0;
      return appraisal_.post(changed, staying).worth - stay + mobility - kLeastGainToMove;
    }
    case Verb::Tactic: {
      if (!activity.ordered) return appraisal_.gain(now(), piece, kExtraOrder) - kTacticWorth;
      State& helped = trials_[0].state;
      helped = *state_;
      helped.pieces[piece].turn.tactic = answer.card;
      const double with = appraisal_.gain({setting_, helped}, piece, activity.order);
      // If it is worth playing, it comes before the move that it helps.
      return with - appraisal_.gain(now(), piece, activity.order) > kTacticWorth ? with : -kTacticWorth;
    }
    default: {
      const int fighting = allowance(now(), piece, takes_leader(now(), piece)).move_and_battle;
      const int distance = setting_.board.distance(here.hex, answer.hex);
      const Post there =
          appraisal_.post(appraisal_.moved_to(here, answer.hex), distance <= fighting ? staying : Reach::None);
      // The way round may be longer than the distance.
      if (there.attack > 0 && distance > 1 && there.worth > stay && march_to(now(), piece, answer.hex).too_far)
        return there.worth - there.attack - stay;
      return there.worth - stay + (answer.verb == Verb::Garrison && there.worth > stay ? kLeastGainToMove : 0);
    }
  }
}

double Staff::rate_halt(const Question& question, const Answer& answer) {
  const Stance here = appraisal_.stance(now(), question.subject);
  const double stay = appraisal_.post(here, Reach::None).worth;
  if (answer.verb == Verb::Tactic) return -kTacticWorth;
  if (answer.verb == Verb::LeaveField) return -0.3 - stay;
  if (answer.verb != Verb::Move) return 0;
  const auto* advance = question.topic == Topic::Advance ? state_->find<AdvanceFrame>() : nullptr;
  const Reach reach = advance != nullptr && advance->breakthrough ? Reach::Melee : Reach::None;
  const double worth = appraisal_.post(appraisal_.moved_to(here, answer.hex), reach).worth - stay;
  if (question.topic != Topic::Flight) return worth;
  const Die& die = setting_.rules.die;
  const int dice = flight_to(now(), answer.piece, answer.hex).dice;
  return worth - dice * kLeaderWorth * die.sides_in(only(Symbol::Sabres)) / die.all_sides;
}

double Staff::rate_attack(const Answer& answer) {
  if (answer.verb == Verb::Done) return 0;
  if (answer.verb == Verb::Attack) {
    const Stance attacker = appraisal_.stance(now(), answer.piece);
    const Stance target = stance_of(now(), answer.target);
    const int range = setting_.board.distance(attacker.hex, target.hex);
    // One that only a card or guns make possible might be called off and chosen again for ever.
    if (appraisal_.blows().attack(attacker, target, range).dice == 0) return kUnthinkable;
    const double worth = appraisal_.exchange(attacker, target);
    // Fire first: it risks nothing, and a weakened target battles back with less.
    return worth > 0 && range > 1 ? worth + kFireFirst : worth;
  }
  if (answer.verb == Verb::Move) {
    const Stance here = stance_of(now(), answer.piece);
    const double gain = appraisal_.post(appraisal_.moved_to(here, answer.hex), Reach::None).worth -
                        appraisal_.post(here, Reach::None).worth;
    return gain > 0 ? kLastOfAll * (2 + gain) : gain - kLastOfAll;
  }
  if (answer.verb == Verb::ShiftLeader) {
    const bool in_peril = !now().is_attached(answer.piece) && appraisal_.steps_to_enemy(now().hex(answer.piece)) <= 2;
    return in_peril ? kLastOfAll : kUnthinkable;
  }
  switch (setting_.card(answer.card).effect) {
    case Effect::Inspire:
      return appraisal_.post(stance_of(now(), answer.piece), Reach::Melee).attack > kTacticWorth ? 2 : -kTacticWorth;
    case Effect::Swap:
      return kLastOfAll;
    case Effect::Reserves:
      return now().piece(answer.piece).blocks > 2 && appraisal_.steps_to_enemy(now().hex(answer.piece)) > 4
                 ? kLastOfAll
                 : kUnthinkable;
    default:
      return kUnthinkable;
  }
}

double Staff::rate_declaration(const Question& question, const Answer& answer) {
  if (answer.verb == Verb::CallOff) return kUnthinkable;
  if (answer.verb == Verb::JoinGuns || answer.verb == Verb::Tactic) return kTacticWorth;
  if (answer.verb != Verb::Caracole) return 0;
  // Pistols are for when the sword would do little.
  return kCaracoleWorth -
         appraisal_.exchange(appraisal_.stance(now(), question.subject), stance_of(now(), question.object));
}

double Staff::rate_reaction(const Question& question, const Answer& answer) {
  if (answer.verb == Verb::Stand) return 0;
  Blows& blows = appraisal_.blows();
  const Stance own = stance_of(now(), question.subject);
  const Stance enemy = appraisal_.stance(now(), question.object);
  const Harm harm = blows.attack(enemy, own, setting_.board.distance(own.hex, enemy.hex));
  const double reply = setting_.is_leader(own.piece) ? 0 : blows.battle_back(own, enemy).worth;
  const double standing = harm.worth - harm.stands * reply;
  const double leaving = standing - appraisal_.at_stake(own.piece);
  const auto in_square = [&] {
    Stance square = own;
    square.square = true;
    return standing - blows.attack(enemy, square, 1).worth + blows.battle_back(square, enemy).worth;
  };
  if (answer.verb == Verb::FormSquare) return in_square() - kSquareCost * (now().type(own.piece).mass ? 0.5 : 1);
  // Sabres do not hit a unit that withdraws.
  const Die& die = setting_.rules.die;
  const SymbolSet hits = setting_.is_leader(own.piece) ? 0 : only(now().type(own.piece).arm);
  const double withdrawing = leaving - harm.worth * die.sides_in(hits) / die.sides_in(hits | only(Symbol::Sabres));
  if (answer.verb == Verb::Retire) return withdrawing;
  switch (setting_.card(answer.card).effect) {
    case Effect::HastySquare:
      return in_square() - kTacticWorth;
    case Effect::FallBack:
      return withdrawing - kTacticWorth;
    case Effect::Evade:
      return leaving - kTacticWorth;
    case Effect::FirstStrike:
    case Effect::Countercharge:
      return (1 - harm.stands) * reply + (1 - blows.battle_back(own, enemy).stands) * harm.worth / 2 - kTacticWorth;
    case Effect::Smoke:
      return harm.worth / 3 - kTacticWorth;
    default:
      return harm.stands * reply / 2 - kTacticWorth;
  }
}

double Staff::rate_flags(const Question& question, const Answer& answer) const {
  const PieceId unit = question.subject;
  const int flags = state_->find<StrikeFrame>()->flags;
  const int hexes = now().type(unit).hexes_for(flags - (answer.verb == Verb::Tactic ? flags : answer.value));
  const int counters = answer.verb == Verb::IronWill ? answer.value - question.options[0].value : 0;
  const double card = (answer.verb == Verb::Tactic ? 2 * kTacticWorth : 0) + kEachCounter * counters;
  if (hexes == 0) return -card;
  const int covered = now().piece(unit).square ? 0 : retreat_routes(now(), unit, hexes).covered;
  const int blocks = now().piece(unit).blocks;
  const double blocked = unit_worth(blocks) - unit_worth(std::max(blocks - (hexes - covered), 0));
  // A unit on its last block is better out of the way.
  const double ground = blocks == 1 && temper_ != Temper::Reckless ? -0.03 : 0.05 + 0.01 * hexes;
  return -card * (counters > 0 ? 1 : 0) - blocked - ground - appraisal_.at_stake(unit);
}

}  // namespace adjutant::command_hex
