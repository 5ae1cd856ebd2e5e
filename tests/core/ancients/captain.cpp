#include "tests/core/ancients/captain.hpp"

#include "core/games/ancients/field/advice.hpp"
#include "core/games/ancients/field/field.hpp"

namespace adjutant::ancients::test {
namespace {

/// In squares to the nearest enemy; 0 where it could attack.
int gap(const Setting& setting, const State& state, StandId id, Square square, int facing) {
  int nearest = SquareBoard::kMaxColumns;
  for (const StandId enemy : setting.armies[state.passive()].stands) {
    const Square there = state.stands[enemy].square;
    if (there == kNone) continue;
    nearest = std::min(nearest, setting.board.distance(square, there));
    for (int edge = 0; edge < SquareBoard::kSides; ++edge) {
      if (setting.board.neighbour(square, edge) == there && (setting.type(id).mounted || edge == facing)) return 0;
    }
  }
  return nearest;
}

Answer move(const Setting& setting, const State& state, const Question& question) {
  Answer best;
  int best_gap = SquareBoard::kMaxColumns;
  for (const Answer& option : question.options) {
    if (option.verb == Verb::Advance && state.turn <= kSides) best = option;
    if (option.verb != Verb::Move && option.verb != Verb::Turn) continue;
    const Stand& stand = state.stands[option.piece];
    const UnitType& type = setting.type(option.piece);
    const int after = gap(setting, state, option.piece, option.square, option.facing);
    const bool fresh = stand.points == setting.rules.move_points(type);
    if (!type.general && (fresh || after == 0) && after < best_gap &&
        after < gap(setting, state, option.piece, stand.square, stand.facing)) {
      best = option;
      best_gap = after;
    }
  }
  return best;
}

Answer challenge(const Setting& setting, const State& state, double nerve) {
  if (!state.challenge.tries.empty()) return {.verb = Verb::Challenge};
  const Needs needs = needs_of(setting, state, state.active);
  if (victory_chance(needs, best_split(needs, state.sides[state.passive()].markers)) < nerve) return {};
  return {.verb = Verb::Suggest, .advice = Advice::Best};
}

}  // namespace

Answer captains_answer(const Setting& setting, const State& state, const Question& question, double nerve) {
  switch (question.topic) {
    case Stage::Move:
      return move(setting, state, question);
    case Stage::Return:
    case Stage::React:
      return question.options.back();
    case Stage::Challenge:
      return challenge(setting, state, nerve);
    default:
      return question.options.front();
  }
}

}  // namespace adjutant::ancients::test
