// Where to go: in the turn's moves, and after a fight.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/play/moves.hpp"

namespace adjutant::command_hex {
namespace {

constexpr double kLeastGainToMove = 0.002;

bool cavalry_is_near(const Situation& now, PieceId unit) {
  return now.any_piece([&](PieceId other) {
    return now.piece(other).in_play() && now.is_foe(other, now.setting.side(unit)) && now.is(other, Arm::Cavalry) &&
           now.distance(unit, other) <= 2;
  });
}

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
      return there.worth - stay;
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
  double worth = appraisal_.post(appraisal_.moved_to(here, answer.hex), reach).worth - stay;
  if (question.topic != Topic::Flight) return worth;
  const Die& die = setting_.rules.die;
  const int dice = flight_to(now(), answer.piece, answer.hex).dice;
  worth -= dice * kLeaderWorth * die.sides_in(only(Symbol::Sabres)) / die.all_sides;
  return worth;
}

}  // namespace adjutant::command_hex
