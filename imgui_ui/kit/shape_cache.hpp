#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "imgui_ui/kit/canvas.hpp"

namespace adjutant::ui {

/// A digest of everything that a picture depends on.
class Digest {
 public:
  Digest& add(std::uint32_t value);
  Digest& add(float value);
  Digest& add(Vec point) { return add(point.x).add(point.y); }
  Digest& add(std::string_view word);

  bool operator==(const Digest&) const = default;

 private:
  std::uint64_t digest_ = 1;
};

/// Keeps the triangles of a picture that is slow to draw and seldom changes.
class ShapeCache {
 public:
  /// Calls `picture` only if it would differ from last time. It must draw shapes alone: no text and no clipping.
  void draw(Canvas& canvas, Digest digest, const std::function<void()>& picture);

 private:
  Digest cached_;
  std::vector<std::byte> vertices_;
  std::vector<std::uint32_t> indices_;  ///< From the first of those vertices.
};

}  // namespace adjutant::ui
