#pragma once

#include <map>
#include <string>
#include <tuple>

#include "imgui_ui/host.hpp"
#include "imgui_ui/kit/canvas.hpp"

namespace adjutant::ui {

/// Words that our fonts lack. The browser draws each once, whole, so that letters join and run the right way.
class SystemText {
 public:
  SystemText(const Host& host, Canvas& canvas) : host_(host), canvas_(canvas) {}

  [[nodiscard]] float width(std::string_view text, Typeface face, float size) const;
  void draw(Vec baseline, std::string_view text, Typeface face, float size, Colour colour);

 private:
  struct Picture {
    int rect = 0;  ///< In ImGui's atlas.
    Vec origin;    ///< The start of the baseline, in its own pixels.
    int used_in_frame = 0;
  };

  Picture picture_of(std::string_view text, Typeface face, int pixels, std::uint32_t rgb);
  void forget_unused();

  const Host& host_;
  Canvas& canvas_;
  mutable std::map<std::pair<std::string, Typeface>, float> widths_;  ///< For each unit of size.
  std::map<std::tuple<std::string, Typeface, int, std::uint32_t>, Picture> pictures_;
};

}  // namespace adjutant::ui
