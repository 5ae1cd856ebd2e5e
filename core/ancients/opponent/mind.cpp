#include "core/engine/mind.hpp"

#include "core/ancients/game.hpp"

namespace adjutant::ancients {

std::unique_ptr<Mind<Ancients>> Ancients::mind(const Setting& /*setting*/, Player /*player*/, int /*effort*/) {
  return std::make_unique<RandomMind<Ancients>>();
}

}  // namespace adjutant::ancients
