#include "imgui_ui/kit/pen.hpp"

#include <utility>

namespace adjutant::ui {

Pen Pen::at(Vec origin, float scale) const {
  Pen inner = *this;
  inner.origin_ = on_screen(origin);
  inner.scale_ *= scale;
  return inner;
}

Pen Pen::moved(Vec pixels) const {
  Pen pen = *this;
  pen.origin_ = origin_ + pixels;
  return pen;
}

Pen Pen::turned(float radians) const {
  const auto [cosine, sine] = direction(radians);
  Pen pen = *this;
  pen.right_ = right_ * cosine + down_ * sine;
  pen.down_ = down_ * cosine - right_ * sine;
  return pen;
}

Pen Pen::mirrored(bool mirror) const {
  Pen pen = *this;
  pen.right_ = right_ * (mirror ? -1.F : 1.F);
  return pen;
}

bool Pen::shows(Vec centre, float radius) const {
  return canvas_->shows(Rect::around(on_screen(centre), 2 * radius * scale_, 2 * radius * scale_));
}

Path Pen::placed(Path points) const {
  for (Vec& point : points) {
    point = on_screen(point);
  }
  return points;
}

void Pen::fill(Path points, Colour colour) const { canvas_->polygon(placed(std::move(points)), colour); }

void Pen::stroke(Path points, Colour colour, float thickness) const {
  canvas_->stroke(placed(std::move(points)), colour, thickness * scale_);
}

void Pen::outline(Path points, Colour colour, float thickness) const {
  canvas_->stroke(placed(std::move(points)), colour, thickness * scale_, true);
}

void Pen::line(Vec from, Vec to, Colour colour, float thickness) const {
  canvas_->line(on_screen(from), on_screen(to), colour, thickness * scale_);
}

void Pen::disc(Vec centre, float radius, Colour colour) const {
  canvas_->disc(on_screen(centre), radius * scale_, colour);
}

void Pen::ring(Vec centre, float radius, Colour colour, float thickness) const {
  canvas_->ring(on_screen(centre), radius * scale_, colour, thickness * scale_);
}

Path box(Vec low, Vec high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

Path oval(Vec centre, float half_width, float half_height) {
  constexpr int kPoints = 16;
  Path points;
  for (int point = 0; point < kPoints; ++point) {
    const Vec round = direction(real(point) * 2 * kPi / kPoints);
    points.push_back(centre + Vec{round.x * half_width, round.y * half_height});
  }
  return points;
}

Path arc(Vec centre, float radius, float from, float to) {
  constexpr int kSteps = 14;
  Path points;
  for (int step = 0; step <= kSteps; ++step) {
    points.push_back(centre + direction(std::lerp(from, to, real(step) / kSteps)) * radius);
  }
  return points;
}

Path curve(Vec from, Vec control, Vec to) {
  constexpr int kSteps = 12;
  Path points;
  for (int step = 0; step <= kSteps; ++step) {
    const float part = real(step) / kSteps;
    points.push_back(between(between(from, control, part), between(control, to, part), part));
  }
  return points;
}

Path smoothed(Path loop, int times) {
  for (int pass = 0; pass < times; ++pass) {
    Path finer;
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Vec next = loop[(i + 1) % loop.size()];
      finer.push_back(between(loop[i], next, 0.25F));
      finer.push_back(between(loop[i], next, 0.75F));
    }
    loop = std::move(finer);
  }
  return loop;
}

}  // namespace adjutant::ui
