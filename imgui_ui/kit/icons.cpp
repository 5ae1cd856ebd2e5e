#include "imgui_ui/kit/icons.hpp"

#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {
namespace {

/// The lines of an icon, on a grid from -10 to 10. A line of one point is a dot.
std::vector<Path> strokes(Icon icon) {
  const Path tray{{-8, 3}, {-8, 8}, {8, 8}, {8, 3}};
  switch (icon) {
    case Icon::None:
      return {};
    case Icon::Menu:
      return {{{-8, -6}, {8, -6}}, {{-8, 0}, {8, 0}}, {{-8, 6}, {8, 6}}};
    case Icon::Undo:
      return {{{-4, -8}, {-8, -3.5F}, {-4, 1}},
              {{-8, -3.5F}, {3, -3.5F}},
              arc({3, 2}, 5.5F, -kPi / 2, kPi / 2),
              {{3, 7.5F}, {-2, 7.5F}}};
    case Icon::Back:
      return {{{8, 0}, {-8, 0}}, {{-2, -6}, {-8, 0}, {-2, 6}}};
    case Icon::Forward:
      return {{{-8, 0}, {8, 0}}, {{2, -6}, {8, 0}, {2, 6}}};
    case Icon::North:
      return {{{0, 8}, {0, -8}}, {{-6, -2}, {0, -8}, {6, -2}}};
    case Icon::South:
      return {{{0, -8}, {0, 8}}, {{-6, 2}, {0, 8}, {6, 2}}};
    case Icon::Down:
      return {{{-7, -3}, {0, 4}, {7, -3}}};
    case Icon::Close:
      return {{{-6, -6}, {6, 6}}, {{6, -6}, {-6, 6}}};
    case Icon::Check:
      return {{{-7, 0}, {-2, 5}, {7, -5}}};
    case Icon::More:
      return {{{-7, 0}}, {{0, 0}}, {{7, 0}}};
    case Icon::Log:
      return {
          {{-7, -9}, {7, -9}, {7, 9}, {-7, 9}, {-7, -9}}, {{-3, -4}, {3, -4}}, {{-3, 0}, {3, 0}}, {{-3, 4}, {1, 4}}};
    case Icon::Armies:
      return {{{-7, 9}, {-7, -9}}, {{-7, -8}, {8, -8}, {4, -3}, {8, 2}, {-7, 2}}};
    case Icon::Cards:
      return {{{-2, -9}, {9, -9}, {9, 6}, {-2, 6}, {-2, -9}}, {{-5, -6}, {-10, -4.5F}, {-6, 10}, {0, 8.6F}}};
    case Icon::Map:
      return {{{-9, -6}, {-3, -8}, {3, -6}, {9, -8}, {9, 6}, {3, 8}, {-3, 6}, {-9, 8}, {-9, -6}},
              {{-3, -8}, {-3, 6}},
              {{3, -6}, {3, 8}}};
    case Icon::Table:
      return {{{-6, -6}, {6, -6}, {10, 0}, {-10, 0}, {-6, -6}}, {{-7, 0}, {-7, 8}}, {{7, 0}, {7, 8}}};
    case Icon::Fit:
      return {{{-8, -3}, {-8, -8}, {-3, -8}},
              {{3, -8}, {8, -8}, {8, -3}},
              {{8, 3}, {8, 8}, {3, 8}},
              {{-3, 8}, {-8, 8}, {-8, 3}}};
    case Icon::Home:
      return {{{-9, 0}, {0, -8}, {9, 0}}, {{-6, -2}, {-6, 8}, {6, 8}, {6, -2}}};
    case Icon::Export:
      return {tray, {{0, 3}, {0, -8}}, {{-4, -4}, {0, -8}, {4, -4}}};
    case Icon::Import:
      return {tray, {{0, -8}, {0, 3}}, {{-4, -1}, {0, 3}, {4, -1}}};
    case Icon::Rename:
      return {{{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}, {-8, 8}}};
    case Icon::Correct:
      return {{{-9, 8}, {-8, 3}, {3, -8}, {7, -4}, {-4, 7}, {-9, 8}}, {{0, -5}, {4, -1}}, {{2, 8}, {9, 8}}};
    case Icon::Delete:
      return {{{-8, -5}, {8, -5}}, {{-6, -5}, {-5, 9}, {5, 9}, {6, -5}}, {{-3, -5}, {-3, -9}, {3, -9}, {3, -5}}};
    case Icon::Hint:
      return {arc({0, -3}, 6.5F, 0.68F * kPi, 2.32F * kPi),
              {{-3.4F, 2.5F}, {-3, 5.5F}, {3, 5.5F}, {3.4F, 2.5F}},
              {{-2, 9}, {2, 9}}};
    case Icon::Odds:
      return {{{-9, 8}, {9, 8}}, {{-5, 5}, {-5, -1}}, {{0, 5}, {0, -8}}, {{5, 5}, {5, -3}}};
    case Icon::Pause:
      return {{{-3.5F, -7}, {-3.5F, 7}}, {{3.5F, -7}, {3.5F, 7}}};
    case Icon::Lab:
      return {
          {{-4, -9}, {4, -9}}, {{-2.5F, -9}, {-2.5F, -2}, {-8, 8}, {8, 8}, {2.5F, -2}, {2.5F, -9}}, {{-5, 3}, {5, 3}}};
    case Icon::Die:
      return {{{-8, -8}, {8, -8}, {8, 8}, {-8, 8}, {-8, -8}}, {{-4, -4}}, {{0, 0}}, {{4, 4}}};
    case Icon::Book:
      return {{{0, -5}, {-3, -7}, {-9, -7}, {-9, 6}, {-3, 6}, {0, 8}, {3, 6}, {9, 6}, {9, -7}, {3, -7}, {0, -5}},
              {{0, -5}, {0, 8}}};
    case Icon::Camera:
      return {{{-9, -5}, {-4, -5}, {-3, -8}, {3, -8}, {4, -5}, {9, -5}, {9, 7}, {-9, 7}, {-9, -5}},
              arc({0, 1}, 3.2F, 0, 2 * kPi)};
    case Icon::ZoomIn:
      return {arc({-2, -2}, 6.5F, 0, 2 * kPi), {{3, 3}, {8, 8}}, {{-5, -2}, {1, -2}}, {{-2, -5}, {-2, 1}}};
    case Icon::Players:
      return {arc({0, -4}, 4, 0, 2 * kPi), arc({0, 10}, 8, 1.08F * kPi, 1.92F * kPi)};
    case Icon::Info:
      return {arc({}, 9, 0, kPi), arc({}, 9, kPi, 2 * kPi), {{0, 0}, {0, 4.5F}}, {{0, -4}}};
  }
  return {};
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec centre, float size, Colour colour) {
  constexpr float kWeight = 1.8F;
  const Pen pen(canvas, centre, size / 20);
  for (const Path& path : strokes(icon)) {
    pen.stroke(path, colour, kWeight);
    pen.disc(path.front(), path.size() == 1 ? 1.5F : kWeight / 2, colour);
    pen.disc(path.back(), kWeight / 2, colour);
  }
}

}  // namespace adjutant::ui
