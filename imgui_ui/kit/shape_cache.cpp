#include "imgui_ui/kit/shape_cache.hpp"

#include <imgui.h>

#include <bit>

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

Digest& Digest::add(std::initializer_list<int> numbers) {
  for (const int number : numbers) {
    add(static_cast<std::uint32_t>(number));
  }
  return *this;
}

ShapeCache::Mesh ShapeCache::record(Canvas& canvas, float scale, const Picture& picture) {
  ImDrawList& list = canvas.draw_list();
  const int first_vertex = list.VtxBuffer.Size;
  const int first_index = list.IdxBuffer.Size;
  const std::uint32_t base = list._VtxCurrentIdx;
  canvas.unclipped([&] { picture(Pen(canvas, {}, scale)); });
  Mesh mesh;
  mesh.vertices.reserve(static_cast<std::size_t>(list.VtxBuffer.Size - first_vertex));
  for (const ImDrawVert& vertex : std::span(list.VtxBuffer.begin() + first_vertex, list.VtxBuffer.end())) {
    mesh.vertices.push_back({Vec{vertex.pos.x, vertex.pos.y} / scale, vertex.col});
  }
  mesh.indices.assign(list.IdxBuffer.begin() + first_index, list.IdxBuffer.end());
  for (std::uint32_t& index : mesh.indices) {
    index -= base;
  }
  list.PrimUnreserve(list.IdxBuffer.Size - first_index, list.VtxBuffer.Size - first_vertex);
  list._VtxCurrentIdx = base;
  return mesh;
}

void ShapeCache::make_room() {
  constexpr std::size_t kMostVertices = 160'000;
  std::size_t vertices = 0;
  for (const Mesh& mesh : meshes_ | std::views::values) {
    vertices += mesh.vertices.size();
  }
  if (vertices > kMostVertices) {
    std::erase_if(meshes_, [](const auto& entry) { return entry.second.used_in_frame < ImGui::GetFrameCount() - 1; });
  }
}

void ShapeCache::draw(const Pen& pen, Digest digest, const Picture& picture, float opacity) {
  // A soft edge grows with the picture, so each size serves only those near it.
  constexpr float kSizesToDouble = 2;
  const float size = std::round(std::log2(pen.scale()) * kSizesToDouble);
  ImDrawList& list = pen.canvas().draw_list();
  digest.add(size).add(list._FringeScale);
  if (!meshes_.contains(digest)) {
    make_room();
    meshes_[digest] = record(pen.canvas(), std::exp2(size / kSizesToDouble), picture);
  }
  Mesh& mesh = meshes_[digest];
  mesh.used_in_frame = ImGui::GetFrameCount();

  list.PrimReserve(static_cast<int>(mesh.indices.size()), static_cast<int>(mesh.vertices.size()));
  const std::uint32_t base = list._VtxCurrentIdx;
  std::ranges::transform(mesh.indices, list._IdxWritePtr, [base](auto index) { return index + base; });
  const Vec origin = pen.on_screen({});
  const Vec right = pen.on_screen({1, 0}) - origin;
  const Vec down = pen.on_screen({0, 1}) - origin;
  const ImVec2 ink = ImGui::GetFontTexUvWhitePixel();
  const auto share = static_cast<std::uint32_t>(opacity * 256);
  ImDrawVert* written = list._VtxWritePtr;
  for (const auto& [place, colour] : mesh.vertices) {
    written->pos.x = origin.x + right.x * place.x + down.x * place.y;
    written->pos.y = origin.y + right.y * place.x + down.y * place.y;
    written->uv = ink;
    written++->col = (colour & 0xFFFFFFU) | ((colour >> 24U) * share >> 8U << 24U);
  }
  list._VtxCurrentIdx += mesh.vertices.size();
}

}  // namespace adjutant::ui
