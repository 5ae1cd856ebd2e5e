#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// The last answer's moves, shots and losses, some seconds after it. Only the picture lags: taps land where the
/// pieces will be.
class Motions {
 public:
  static constexpr float kSeconds = 0.9F;

  Motions(const Scene& scene, const SceneMap& map, float seconds) : scene_(scene), map_(map), seconds_(seconds) {}

  /// How far from its cell to draw a piece, in hexes.
  [[nodiscard]] Vec displacement(int piece) const;
  void draw_effects(Ui& ui, const Pen& pen) const;

 private:
  [[nodiscard]] Vec place(int cell) const;
  /// From 0 to 1 over a stretch of the time.
  [[nodiscard]] float progress(float from, float to) const;
  void draw_volley(Ui& ui, const Pen& pen, const Motion& motion) const;
  void draw_loss(Ui& ui, const Pen& pen, const Motion& motion) const;

  const Scene& scene_;
  const SceneMap& map_;
  float seconds_;
};

}  // namespace adjutant::ui
