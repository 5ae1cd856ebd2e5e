#include "imgui_ui/kit/canvas.hpp"

#include <imgui.h>

#include <array>

namespace adjutant::ui {
namespace {

ImVec2 im(Vec point) { return {point.x, point.y}; }

/// Whole pixels keep the edges of panels and buttons crisp.
ImVec2 snapped(float x, float y) { return {std::round(x), std::round(y)}; }

float cross(Vec first, Vec second) { return first.x * second.y - first.y * second.x; }

constexpr int kUsualVertices = 360'000;

int circle_segments(float radius) { return std::clamp(static_cast<int>(7 * std::sqrt(radius)), 8, 64); }

}  // namespace

unsigned packed(Colour colour) {
  const auto alpha = static_cast<unsigned>(std::clamp(colour.alpha, 0.F, 1.F) * 255);
  return (alpha << 24U) | ((colour.rgb & 0xFFU) << 16U) | (colour.rgb & 0xFF00U) | (colour.rgb >> 16U);
}

void Canvas::begin_frame() {
  const ImGuiIO& io = ImGui::GetIO();
  list_ = ImGui::GetBackgroundDrawList();
  // Room for the largest battle, since each time that a buffer grows it leaves its old memory unused.
  list_->VtxBuffer.reserve(kUsualVertices);
  list_->IdxBuffer.reserve(3 * kUsualVertices);
  // ImGui feathers edges over one CSS pixel, which blurs fine engraving on a dense screen.
  list_->_FringeScale = 1 / std::max(io.DisplayFramebufferScale.x, 1.F);
  list_->Flags &= ~ImDrawListFlags_AntiAliasedLinesUseTex;
  clips_ = {Rect{0, 0, io.DisplaySize.x, io.DisplaySize.y}};
}

void Canvas::push_clip(Rect area) {
  clips_.push_back(area.intersection(clip()));
  list_->PushClipRect(im(area.top_left()), {area.right(), area.bottom()}, true);
}

void Canvas::pop_clip() {
  clips_.pop_back();
  list_->PopClipRect();
}

void Canvas::unclipped(const std::function<void()>& draw) {
  constexpr float kEverywhere = 1e6F;
  clips_.push_back(Rect::around({}, kEverywhere, kEverywhere));
  draw();
  clips_.pop_back();
}

void Canvas::fill(Rect area, Colour colour, float radius) {
  list_->AddRectFilled(snapped(area.x, area.y), snapped(area.right(), area.bottom()), packed(colour), radius);
}

void Canvas::outline(Rect area, Colour colour, float radius, float thickness) {
  const ImVec2 low = snapped(area.x, area.y);
  const ImVec2 high = snapped(area.right(), area.bottom());
  const float half = thickness / 2;
  list_->PathRect({low.x + half, low.y + half}, {high.x - half, high.y - half}, std::max(radius - half, 0.F));
  list_->PathStroke(packed(colour), ImDrawFlags_Closed, thickness);
}

void Canvas::gradient(Rect area, Colour top, Colour bottom) {
  list_->AddRectFilledMultiColor(snapped(area.x, area.y), snapped(area.right(), area.bottom()), packed(top),
                                 packed(top), packed(bottom), packed(bottom));
}

void Canvas::shadow(Rect area, float radius, float depth) {
  for (const float spread : {0.F, 0.35F, 0.7F}) {
    fill(area.inset(-depth * spread).moved({0, depth * 0.6F}), kBlack.faded(0.04F), radius + depth * spread);
  }
}

void Canvas::disc(Vec centre, float radius, Colour colour) {
  list_->AddCircleFilled(im(centre), radius, packed(colour), circle_segments(radius));
}

void Canvas::ring(Vec centre, float radius, Colour colour, float thickness) {
  // AddCircle takes half a pixel off the radius.
  list_->AddCircle(im(centre), radius + 0.5F, packed(colour.faded(std::min(thickness, 1.F))), circle_segments(radius),
                   thickness);
}

void Canvas::polygon(std::span<const Vec> points, Colour colour) {
  const std::size_t count = points.size();
  float area = 0;
  std::size_t right_turns = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec next = points[(i + 1) % count];
    area += cross(points[i] - points[0], next - points[0]);
    right_turns += cross(next - points[i], points[(i + 2) % count] - next) > 0 ? 1U : 0U;
  }
  // ImGui feathers outwards only when the points run clockwise.
  for (std::size_t i = 0; i < count; ++i) {
    list_->PathLineTo(im(points[area > 0 ? i : count - 1 - i]));
  }
  if (right_turns == 0 || right_turns == count) {
    list_->PathFillConvex(packed(colour));
  } else {
    list_->PathFillConcave(packed(colour));
  }
}

void Canvas::stroke(std::span<const Vec> points, Colour colour, float thickness, bool closed) {
  for (const Vec point : points) {
    list_->PathLineTo(im(point));
  }
  // ImGui draws nothing thinner than a pixel, so a hairline is a paler line.
  list_->PathStroke(packed(colour.faded(std::min(thickness, 1.F))), closed ? ImDrawFlags_Closed : ImDrawFlags_None,
                    std::max(thickness, 1.F));
}

void Canvas::line(Vec from, Vec to, Colour colour, float thickness) { stroke(std::array{from, to}, colour, thickness); }

}  // namespace adjutant::ui
