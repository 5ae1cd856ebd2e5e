#pragma once

#include <cstdint>

namespace adjutant::rulebook {

/// By every evaluator so far. The difference between two readings is a measure of time that is the same on any machine.
inline std::int64_t& work_done() {
  static std::int64_t total = 0;
  return total;
}

}  // namespace adjutant::rulebook
