#pragma once

#include "core/features/campaign/answer.hpp"

namespace adjutant::campaign {

/// The computer's answer. It is given its side's view, and never the state.
Answer computers_answer(const Setting& setting, const View& view);

}  // namespace adjutant::campaign
