#pragma once

#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// A camera looking at one map through one window. It never lets the map slide out of sight.
class Viewport {
 public:
  Viewport(Camera& camera, const SceneMap& map, Rect window);

  [[nodiscard]] Pen pen(Canvas& canvas) const;
  [[nodiscard]] bool zoomed() const { return camera_->zoom > 1.001F; }
  /// The cell under a point of the screen, or kNone.
  [[nodiscard]] int cell_at(Vec point) const;

  void follow(const Input& gesture);
  /// Pans to these cells if none of them is in sight.
  void reveal(const std::vector<int>& cells);

 private:
  [[nodiscard]] float scale() const { return fitting_scale_ * camera_->zoom; }
  [[nodiscard]] Vec on_map(Vec point) const;
  void keep_in_bounds();

  Camera* camera_;
  const SceneMap* map_;
  Rect window_;
  Rect sheet_;
  float fitting_scale_;
};

/// Rows of hexes tile like bricks, so a brick is a close and simple target.
Rect target_of(const Pen& pen, const SceneMap& map, const SceneCell& cell);
std::vector<int> occupied_cells(const Scene& scene);
/// While the map is zoomed, a way back to the whole of it.
void draw_fit_button(AppState& app, const Viewport& viewport, Rect area);

}  // namespace adjutant::ui
