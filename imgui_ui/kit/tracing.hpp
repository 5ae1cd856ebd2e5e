#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "imgui_ui/kit/canvas.hpp"

namespace adjutant::ui {

/// A digest of everything that a picture depends on.
class Likeness {
 public:
  Likeness& add(std::uint32_t value);
  Likeness& add(float value);
  Likeness& add(Vec point) { return add(point.x).add(point.y); }
  Likeness& add(std::string_view word);

  bool operator==(const Likeness&) const = default;

 private:
  std::uint64_t digest_ = 1;
};

/// Keeps the triangles of a picture that is slow to draw and seldom changes.
class Tracing {
 public:
  /// Calls `picture` only if it would differ from last time. It must draw shapes alone: no text and no clipping.
  void draw(Canvas& canvas, Likeness likeness, const std::function<void()>& picture);

 private:
  Likeness traced_;
  std::vector<std::byte> vertices_;
  std::vector<std::uint32_t> indices_;  ///< From the first of those vertices.
};

}  // namespace adjutant::ui
