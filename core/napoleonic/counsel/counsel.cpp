#include "core/engine/counsel.hpp"

#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

Counsel Napoleonic::counsel(const Setting& /*setting*/, const View& /*view*/, const Question& /*question*/,
                            const Consultation& /*consultation*/) {
  return {};
}

}  // namespace adjutant::napoleonic
