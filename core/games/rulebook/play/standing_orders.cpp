// The choices that a rulebook puts to an army while the enemy acts.

#include "core/games/rulebook/game.hpp"

namespace adjutant::rulebook {

std::vector<OrderKind> Rulebook::order_kinds(const Setting& /*setting*/, int /*seat*/) {
  return {{"defence", "When attacked", "Any choice that the rules give you in the middle of an enemy's action.",
           order_values()}};
}

bool Rulebook::obey(const Setting& /*setting*/, const State& state, const StandingOrders& orders, Question& question) {
  return state.stage == Stage::Act && question.seat != state.active && question.source == Source::Choice &&
         !question.secret && orders.value("defence", kNone) != kAskMe;
}

}  // namespace adjutant::rulebook
