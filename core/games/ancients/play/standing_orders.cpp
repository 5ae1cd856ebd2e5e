// The choices that fall to an army in the enemy's bound.

#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {

std::vector<OrderKind> Ancients::order_kinds(const Setting& /*setting*/, int /*seat*/) {
  return {{"react", "React", "After the enemy has moved.", order_values({{"never", "Stand still"}})},
          {"losses", "Losses", "Which stand is destroyed, after a challenge.", order_values()}};
}

bool Ancients::obey(const Setting& /*setting*/, const State& /*state*/, const StandingOrders& orders,
                    Question& question) {
  if (question.topic == Stage::Losses) return orders.value("losses", kNone) != kAskMe;
  if (question.topic != Stage::React) return false;
  const std::string_view order = orders.value("react", kNone);
  if (order == "never") question.options = {{.verb = Verb::Done}};
  return order != kAskMe;
}

}  // namespace adjutant::ancients
