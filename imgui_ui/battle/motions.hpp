#pragma once

#include "imgui_ui/art/troops.hpp"

namespace adjutant::ui {

/// The last answer's moves, shots and losses, some seconds after it. Only the picture lags: taps land where the
/// pieces will be.
class Motions {
 public:
  static constexpr float kSeconds = 1.5F;

  Motions(const Scene& scene, const SceneMap& map, float seconds) : scene_(scene), map_(map), seconds_(seconds) {}

  [[nodiscard]] Bearing bearing(int piece) const;
  void draw_effects(Ui& ui, const Pen& pen) const;

 private:
  [[nodiscard]] Vec place(int cell) const;
  /// From 0 to 1 over a stretch of the time.
  [[nodiscard]] float progress(float from, float to) const;
  [[nodiscard]] Kit kit(int piece) const;
  void draw_volley(const Pen& pen, const Motion& motion) const;
  void draw_arrows(Ui& ui, const Pen& pen, const Motion& motion) const;
  void draw_charge(Ui& ui, const Pen& pen, const Motion& motion) const;
  void draw_loss(Ui& ui, const Pen& pen, const Motion& motion) const;

  const Scene& scene_;
  const SceneMap& map_;
  float seconds_;
};

/// Whether such troops shoot with powder.
bool makes_smoke(const Kit& kit);

}  // namespace adjutant::ui
