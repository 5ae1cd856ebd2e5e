#include "imgui_ui/kit/shape_cache.hpp"

#include <imgui.h>

#include <bit>
#include <cstring>

namespace adjutant::ui {

Digest& Digest::add(std::uint32_t value) {
  constexpr std::uint64_t kOddAndScattered = 0x9E3779B97F4A7C15;
  digest_ = (std::rotl(digest_, 29) ^ value) * kOddAndScattered;
  return *this;
}

Digest& Digest::add(float value) { return add(std::bit_cast<std::uint32_t>(value)); }

Digest& Digest::add(std::string_view word) {
  for (const char letter : word) {
    add(static_cast<std::uint32_t>(letter));
  }
  return add(0U);
}

void ShapeCache::draw(Canvas& canvas, Digest digest, const std::function<void()>& picture) {
  ImDrawList& list = canvas.draw_list();
  // Shapes take their ink from one pixel of the font atlas, which moves as the atlas grows.
  const ImVec2 ink = ImGui::GetFontTexUvWhitePixel();
  const Rect clip = canvas.clip();
  digest.add(ink.x).add(ink.y).add(list._FringeScale).add(clip.top_left()).add(clip.width).add(clip.height);
  const int first_vertex = list.VtxBuffer.Size;
  const int first_index = list.IdxBuffer.Size;
  const std::uint32_t base = list._VtxCurrentIdx;

  if (digest != cached_) {
    picture();
    const auto drawn = std::as_bytes(std::span(list.VtxBuffer.begin() + first_vertex, list.VtxBuffer.end()));
    vertices_.assign(drawn.begin(), drawn.end());
    indices_.assign(list.IdxBuffer.begin() + first_index, list.IdxBuffer.end());
    for (std::uint32_t& index : indices_) {
      index -= base;
    }
    cached_ = digest;
    return;
  }
  const auto count = static_cast<int>(vertices_.size() / sizeof(ImDrawVert));
  list.PrimReserve(static_cast<int>(indices_.size()), count);
  std::memcpy(static_cast<void*>(list._VtxWritePtr), vertices_.data(), vertices_.size());
  list._IdxWritePtr =
      std::ranges::transform(indices_, list._IdxWritePtr, [base](auto index) { return index + base; }).out;
  list._VtxWritePtr += count;
  list._VtxCurrentIdx += count;
}

}  // namespace adjutant::ui
