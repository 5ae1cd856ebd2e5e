#pragma once

// Points and rectangles in CSS pixels. Layouts are made by cutting strips off a rectangle.

#include <algorithm>
#include <cmath>
#include <numbers>

namespace adjutant::ui {

inline constexpr float kPi = std::numbers::pi_v<float>;

/// A count or an index, for use in lengths.
template <typename Integer>
constexpr float real(Integer value) {
  return static_cast<float>(value);
}

struct Vec {
  float x = 0;
  float y = 0;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
  constexpr Vec operator/(float divisor) const { return {x / divisor, y / divisor}; }
  [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
  [[nodiscard]] Vec unit() const { return *this / std::max(length(), 1e-6F); }
  /// A quarter turn anticlockwise on the screen.
  [[nodiscard]] constexpr Vec normal() const { return {y, -x}; }
};

constexpr Vec between(Vec from, Vec to, float part) { return from + (to - from) * part; }
/// Angles run clockwise from east.
inline Vec direction(float radians) { return {std::cos(radians), std::sin(radians)}; }

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect around(Vec centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  [[nodiscard]] constexpr Vec top_left() const { return {x, y}; }
  [[nodiscard]] constexpr Vec centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(Vec point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] constexpr Rect inset(float sides, float ends) const {
    return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
  }
  [[nodiscard]] constexpr Rect inset(float all) const { return inset(all, all); }
  [[nodiscard]] constexpr Rect moved(Vec by) const { return {x + by.x, y + by.y, width, height}; }
  [[nodiscard]] constexpr Rect intersection(Rect other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
  }
  /// One of `count` equal columns.
  [[nodiscard]] constexpr Rect column(int index, int count, float gap) const {
    const float each = (width - gap * real(count - 1)) / real(count);
    return {x + real(index) * (each + gap), y, each, height};
  }

  // Each of these removes a strip and returns it.
  constexpr Rect cut_top(float amount) {
    y += amount;
    height -= amount;
    return {x, y - amount, width, amount};
  }
  constexpr Rect cut_bottom(float amount) {
    height -= amount;
    return {x, bottom(), width, amount};
  }
  constexpr Rect cut_left(float amount) {
    x += amount;
    width -= amount;
    return {x - amount, y, amount, height};
  }
  constexpr Rect cut_right(float amount) {
    width -= amount;
    return {right(), y, amount, height};
  }
};

}  // namespace adjutant::ui
