#include "core/engine/counsel.hpp"

#include "core/ancients/game.hpp"

namespace adjutant::ancients {

Counsel Ancients::counsel(const Setting& /*setting*/, const View& /*view*/, const Question& /*question*/,
                          const Consultation& /*consultation*/) {
  return {};
}

}  // namespace adjutant::ancients
