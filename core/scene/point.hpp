#pragma once

namespace adjutant {

struct Point {
  float x = 0;
  float y = 0;
};

}  // namespace adjutant
