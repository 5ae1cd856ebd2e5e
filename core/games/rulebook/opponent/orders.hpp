// The orders that the computer sends to its commands, in a rulebook that has such.
#pragma once

#include "core/games/rulebook/question.hpp"

namespace adjutant::rulebook {

/// Whether an action offers choices, and sooner or later changes a command's tracks.
bool gives_orders(const Rules& rules, const Action& action);

struct Directive {
  double worth = 0;  ///< Over leaving the command as it is.
  int option = 0;    ///< Of the first choice on the way.
};

/// From anywhere in such an action. It may throw Unfinished.
Directive best_directive(const Setting& setting, const State& state, int side);

}  // namespace adjutant::rulebook
