#pragma once

#include "imgui_ui/host.hpp"

struct SDL_Window;

namespace adjutant::web {

/// The page's #canvas as an SDL window with WebGL 2, and the ImGui context that draws on it. There is one at a time.
class Canvas {
 public:
  /// Throws std::runtime_error when the browser gives no context.
  Canvas();
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  void begin_frame();
  void end_frame();
  /// In place of end_frame(): the last picture stays.
  static void drop_frame();

  /// Outside a frame: what `draw` draws in a frame of its own, as rows of RGBA from the top.
  std::vector<unsigned char> pixels_of(ui::PictureSize size, const std::function<void()>& draw);

  /// The browser has taken the context away, as a tablet may do to a page in the background.
  void release_graphics();

 private:
  void prepare_frame();

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  bool graphics_released_ = false;
};

}  // namespace adjutant::web
