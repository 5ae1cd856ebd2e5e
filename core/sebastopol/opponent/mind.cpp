#include "core/engine/mind.hpp"

#include "core/sebastopol/game.hpp"

namespace adjutant::sebastopol {

std::unique_ptr<Mind<Sebastopol>> Sebastopol::mind(const Setting& /*setting*/, Player /*player*/, int /*effort*/) {
  return std::make_unique<RandomMind<Sebastopol>>();
}

}  // namespace adjutant::sebastopol
