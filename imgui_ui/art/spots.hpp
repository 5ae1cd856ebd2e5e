#pragma once

#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

/// From none to six, as on a die or half a domino that reaches from -1 to 1. A six has its rows lying if `lying`.
inline void draw_spots(const Pen& pen, int count, Colour ink, bool lying = false) {
  constexpr float kOut = 0.5F;
  constexpr float kSpot = 0.18F;
  if (count % 2 == 1) {
    pen.disc({}, kSpot, ink);
  }
  for (int pair = 1; const Vec place : {Vec{kOut, -kOut}, {kOut, kOut}, lying ? Vec{0, kOut} : Vec{kOut, 0}}) {
    if (count >= 2 * pair++) {
      pen.disc(place, kSpot, ink);
      pen.disc(place * -1, kSpot, ink);
    }
  }
}

}  // namespace adjutant::ui
