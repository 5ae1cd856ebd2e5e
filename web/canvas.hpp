#pragma once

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

  /// The browser has taken the context away, as a tablet may do to a page in the background.
  void release_graphics();

 private:
  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  bool graphics_released_ = false;
};

}  // namespace adjutant::web
