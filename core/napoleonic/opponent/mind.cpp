#include "core/engine/mind.hpp"

#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

std::unique_ptr<Mind<Napoleonic>> Napoleonic::mind(const Setting& /*setting*/, Player /*player*/, int /*effort*/) {
  return std::make_unique<RandomMind<Napoleonic>>();
}

}  // namespace adjutant::napoleonic
