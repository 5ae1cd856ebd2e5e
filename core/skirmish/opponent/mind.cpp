#include "core/engine/mind.hpp"

#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {

std::unique_ptr<Mind<Skirmish>> Skirmish::mind(const Setting& /*setting*/, Player /*player*/, int /*effort*/) {
  return std::make_unique<RandomMind<Skirmish>>();
}

}  // namespace adjutant::skirmish
