#include "imgui_ui/art/pictograms.hpp"

#include "imgui_ui/games/pictogram_sets.hpp"

namespace adjutant::ui {
namespace {

void flag(const Pen& pen, Colour ink, Colour /*ground*/) {
  pen.line({-0.66F, 0.95F}, {-0.66F, -0.85F}, ink, 0.15F);
  pen.disc({-0.66F, -0.9F}, 0.13F, ink);
  pen.fill({{-0.54F, -0.7F},
            {-0.2F, -0.8F},
            {0.14F, -0.7F},
            {0.46F, -0.58F},
            {0.86F, -0.66F},
            {0.86F, 0.24F},
            {0.46F, 0.32F},
            {0.14F, 0.2F},
            {-0.2F, 0.1F},
            {-0.54F, 0.2F}},
           ink);
}

void sabres(const Pen& pen, Colour ink, Colour /*ground*/) {
  for (const float side : {-1.F, 1.F}) {
    pen.fill({{side * -0.54F, 0.42F},
              {side * 0.1F, -0.14F},
              {side * 0.54F, -0.6F},
              {side * 0.86F, -0.98F},
              {side * 0.72F, -0.5F},
              {side * 0.28F, -0.02F},
              {side * -0.4F, 0.58F}},
             ink);
    pen.line({side * -0.72F, 0.26F}, {side * -0.24F, 0.76F}, ink, 0.13F);
    pen.line({side * -0.48F, 0.5F}, {side * -0.82F, 0.82F}, ink, 0.16F);
    pen.disc({side * -0.84F, 0.84F}, 0.12F, ink);
  }
}

}  // namespace

void draw_pictogram(const Pen& pen, std::string_view name, Colour ink, Colour ground) {
  if (const Pictogram* found = find_pictogram(name); found != nullptr) {
    found->draw(pen, ink, ground);
  } else {
    (name == "sabres" ? sabres : flag)(pen, ink, ground);
  }
}

}  // namespace adjutant::ui
