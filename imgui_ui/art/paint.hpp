#pragma once

// What the figures are painted with.

#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

inline constexpr Colour kSkin{0xE9B98F};
inline constexpr Colour kMetal{0xC9D1D6};
inline constexpr Colour kIron{0x5A6168};
inline constexpr Colour kTimber{0x7A5230};
inline constexpr Colour kFelt{0x2A2624};
inline constexpr Colour kLinen{0xF4EEDC};
inline constexpr Colour kBuff{0xC9A86B};
inline constexpr Colour kScarlet{0xC8352A};

/// Every part has an edge, so that a figure stands out from any ground.
struct Paint {
  Pen pen;
  Colour coat;
  Colour edge;

  [[nodiscard]] Paint at(Vec origin, float scale = 1) const { return {pen.at(origin, scale), coat, edge}; }
  [[nodiscard]] Colour shade() const { return coat.towards(kBlack, 0.28F); }

  void part(const Path& outline, Colour colour) const {
    pen.outline(outline, edge, kEdge);
    pen.fill(outline, colour);
  }

  void ball(Vec centre, float radius, Colour colour) const {
    pen.disc(centre, radius + kEdge / 2, edge);
    pen.disc(centre, radius, colour);
  }

  void rod(const Path& along, Colour colour, float thickness) const {
    pen.stroke(along, edge.faded(0.7F), thickness + kEdge * 0.6F);
    pen.stroke(along, colour, thickness);
  }

  static constexpr float kEdge = 0.04F;
};

}  // namespace adjutant::ui
