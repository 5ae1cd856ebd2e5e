#include "core/engine/counsel.hpp"

#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {

Counsel Skirmish::counsel(const Setting& /*setting*/, const View& /*view*/, const Question& /*question*/,
                          const Consultation& /*consultation*/) {
  return {};
}

}  // namespace adjutant::skirmish
