#include "imgui_ui/kit/system_text.hpp"

#include <imgui.h>

#include <cmath>

namespace adjutant::ui {

float SystemText::width(std::string_view text, Typeface face, float size) const {
  constexpr float kSample = 100;
  constexpr std::size_t kMostKept = 4000;
  if (widths_.size() > kMostKept) {
    widths_.clear();
  }
  const auto [known, is_new] = widths_.try_emplace({std::string(text), face});
  if (is_new) {
    known->second = host_.measure_text(text, face, kSample) / kSample;
  }
  return known->second * size;
}

void SystemText::forget_unused() {
  std::erase_if(pictures_, [](const auto& entry) {
    const bool unused = entry.second.used_in_frame < ImGui::GetFrameCount() - 1;
    if (unused) {
      ImGui::GetIO().Fonts->RemoveCustomRect(entry.second.rect);
    }
    return unused;
  });
}

SystemText::Picture SystemText::picture_of(std::string_view text, Typeface face, int pixels, std::uint32_t rgb) {
  constexpr std::size_t kMostKept = 100;
  const std::tuple key(std::string(text), face, pixels, rgb);
  if (const auto known = pictures_.find(key); known != pictures_.end()) {
    known->second.used_in_frame = ImGui::GetFrameCount();
    return known->second;
  }
  if (pictures_.size() > kMostKept) {
    forget_unused();
  }

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const DrawnText drawn = host_.draw_text(text, face, real(pixels), rgb);
  ImFontAtlasRect spot;
  const Picture picture{atlas.AddCustomRect(drawn.width, drawn.height, &spot),
                        {real(drawn.left), real(drawn.top)},
                        ImGui::GetFrameCount()};
  if (picture.rect == ImFontAtlasRectId_Invalid) {
    return picture;
  }
  const std::ptrdiff_t row_bytes = std::ssize(drawn.rgba) / drawn.height;
  for (int row = 0; row < drawn.height; ++row) {
    std::copy_n(drawn.rgba.begin() + row * row_bytes, row_bytes,
                static_cast<unsigned char*>(atlas.TexData->GetPixelsAt(spot.x, spot.y + row)));
  }
  return pictures_[key] = picture;
}

void SystemText::draw(Vec baseline, std::string_view text, Typeface face, float size, Colour colour) {
  if (!canvas_.shows({baseline.x, baseline.y - size, width(text, face, size), 2 * size})) {
    return;
  }
  const ImGuiIO& io = ImGui::GetIO();
  const float density = io.DisplayFramebufferScale.x;
  const Picture picture = picture_of(text, face, static_cast<int>(std::lround(size * density)), colour.rgb);
  ImFontAtlasRect spot;
  if (!io.Fonts->GetCustomRect(picture.rect, &spot)) {
    return;
  }
  // On the screen's own pixels, or it would blur.
  const Vec corner = Vec{std::round(baseline.x * density), std::round(baseline.y * density)} - picture.origin;
  canvas_.draw_list().AddImage(io.Fonts->TexRef, {corner.x / density, corner.y / density},
                               {(corner.x + real(spot.w)) / density, (corner.y + real(spot.h)) / density}, spot.uv0,
                               spot.uv1, packed(kWhite.faded(colour.alpha)));
}

}  // namespace adjutant::ui
