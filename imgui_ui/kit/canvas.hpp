#pragma once

#include <span>
#include <vector>

#include "imgui_ui/kit/geometry.hpp"
#include "imgui_ui/kit/theme.hpp"

struct ImDrawList;

namespace adjutant::ui {

/// Anti-aliased shapes on ImGui's draw list, with nested clipping.
class Canvas {
 public:
  void begin_frame();

  [[nodiscard]] Rect screen() const { return clips_.front(); }
  [[nodiscard]] Rect clip() const { return clips_.back(); }
  [[nodiscard]] bool shows(Rect area) const { return !area.intersection(clip()).empty(); }
  void push_clip(Rect area);
  void pop_clip();
  /// For a picture that is kept: while it is drawn, everything counts as showing.
  void unclipped(const std::function<void()>& draw);

  void fill(Rect area, Colour colour, float radius = 0);
  /// Drawn inside the rectangle.
  void outline(Rect area, Colour colour, float radius = 0, float thickness = 1);
  void gradient(Rect area, Colour top, Colour bottom);
  void shadow(Rect area, float radius, float depth);
  void disc(Vec centre, float radius, Colour colour);
  void ring(Vec centre, float radius, Colour colour, float thickness);
  /// Any simple polygon, wound either way.
  void polygon(std::span<const Vec> points, Colour colour);
  void stroke(std::span<const Vec> points, Colour colour, float thickness, bool closed = false);
  void line(Vec from, Vec to, Colour colour, float thickness = 1);

  [[nodiscard]] ImDrawList& draw_list() { return *list_; }

 private:
  ImDrawList* list_ = nullptr;
  std::vector<Rect> clips_;
};

/// The colour as ImGui packs it.
unsigned packed(Colour colour);

}  // namespace adjutant::ui
