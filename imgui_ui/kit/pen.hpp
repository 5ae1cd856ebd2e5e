#pragma once

#include <initializer_list>
#include <vector>

#include "imgui_ui/kit/canvas.hpp"

namespace adjutant::ui {

using Path = std::vector<Vec>;

/// Draws in a picture's own units, so that one description is sharp at any size.
class Pen {
 public:
  Pen(Canvas& canvas, Vec origin, float scale) : canvas_(&canvas), origin_(origin), scale_(scale) {}

  /// A pen for a smaller picture inside this one.
  [[nodiscard]] Pen at(Vec origin, float scale = 1) const;
  /// By so many pixels of the screen.
  [[nodiscard]] Pen moved(Vec pixels) const;
  /// Clockwise.
  [[nodiscard]] Pen turned(float radians) const;
  [[nodiscard]] Pen mirrored(bool mirror = true) const;
  [[nodiscard]] Vec on_screen(Vec point) const { return origin_ + (right_ * point.x + down_ * point.y) * scale_; }
  [[nodiscard]] Canvas& canvas() const { return *canvas_; }
  /// Pixels to one unit.
  [[nodiscard]] float scale() const { return scale_; }
  [[nodiscard]] bool shows(Vec centre, float radius) const;

  void fill(Path points, Colour colour) const;
  void stroke(Path points, Colour colour, float thickness) const;
  void outline(Path points, Colour colour, float thickness) const;
  void line(Vec from, Vec to, Colour colour, float thickness) const;
  void disc(Vec centre, float radius, Colour colour) const;
  void ring(Vec centre, float radius, Colour colour, float thickness) const;

 private:
  [[nodiscard]] Path placed(Path points) const;

  Canvas* canvas_;
  Vec origin_;
  float scale_;
  Vec right_{1, 0};
  Vec down_{0, 1};
};

Path box(Vec low, Vec high);
Path oval(Vec centre, float half_width, float half_height);
/// Clockwise from one angle to another.
Path arc(Vec centre, float radius, float from, float to);
/// A quadratic Bézier curve.
Path curve(Vec from, Vec control, Vec to);
/// A closed path with its corners cut off, again and again.
Path smoothed(Path loop, int times);

}  // namespace adjutant::ui
