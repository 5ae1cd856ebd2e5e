#pragma once

#include "imgui_ui/art/armies.hpp"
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
  [[nodiscard]] bool crowded() const;
  /// Zooms to show the armies, or if they would still be too small, as many of the `wanted` cells as it can.
  void frame(const std::vector<int>& armies, const std::vector<int>& wanted);
  [[nodiscard]] bool shows(int cell) const;

 private:
  [[nodiscard]] float scale() const { return fitting_scale_ * camera_->zoom; }
  [[nodiscard]] Vec on_map(Vec point) const;
  [[nodiscard]] Rect bounds_of(const std::vector<int>& cells) const;
  [[nodiscard]] float scale_to_show(Rect part) const;
  void look_at(Vec place, float cell_width);
  void keep_in_bounds();

  Camera* camera_;
  const SceneMap* map_;
  Rect window_;
  Rect sheet_;
  float fitting_scale_;
};

/// The whole map would be too small to play on.
bool is_crowded(const SceneMap& map, Rect window);

/// Rows of hexes tile like bricks, so a brick is a close and simple target.
Rect target_of(const Pen& pen, const SceneMap& map, const SceneCell& cell);
/// The pen to draw with, on its way to `wanted`. Taps go by `wanted` from the first.
Pen gliding(Ui& ui, Glide& glide, const Pen& wanted);
/// While the map is zoomed, a way back to the whole of it; and from the whole of a crowded one, a way in.
/// It takes a corner that is clear of the cells on `offer`, if there is one.
void draw_fit_button(AppState& app, const Viewport& viewport, Rect area, const std::vector<Rect>& offer = {});

}  // namespace adjutant::ui
