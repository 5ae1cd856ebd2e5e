#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

/// A digest of everything that a picture depends on.
class Digest {
 public:
  Digest& add(std::uint32_t value);
  Digest& add(float value);
  Digest& add(Vec point) { return add(point.x).add(point.y); }
  Digest& add(std::string_view word);

  Digest& add(std::initializer_list<int> numbers);

  auto operator<=>(const Digest&) const = default;

 private:
  std::uint64_t digest_ = 1;
};

/// Keeps the triangles of pictures that are slow to draw, to be used again at any place and at about the same size.
class ShapeCache {
 public:
  using Picture = std::function<void(const Pen&)>;

  /// `picture` is called only if the digest is new. It must draw shapes alone: no text and no clipping.
  void draw(const Pen& pen, Digest digest, const Picture& picture, float opacity = 1);

 private:
  struct Vertex {
    Vec place;  ///< In the picture's units.
    std::uint32_t colour = 0;
  };

  struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    int used_in_frame = 0;
  };

  static Mesh record(Canvas& canvas, float scale, const Picture& picture);
  void make_room();

  std::map<Digest, Mesh> meshes_;
};

}  // namespace adjutant::ui
