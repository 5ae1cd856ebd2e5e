#include "imgui_ui/battle/camera.hpp"

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kWidestHex = 220;
constexpr float kWheelPixelsToDouble = 350;

}  // namespace

Viewport::Viewport(Camera& camera, const SceneMap& map, Rect window)
    : camera_(&camera),
      map_(&map),
      window_(window),
      sheet_(sheet_bounds(map)),
      fitting_scale_(fitting_scale(map, window)) {
  keep_in_bounds();
}

Pen Viewport::pen(Canvas& canvas) const {
  return {canvas, window_.centre() - (sheet_.centre() + camera_->pan) * scale(), scale()};
}

Vec Viewport::on_map(Vec point) const { return sheet_.centre() + camera_->pan + (point - window_.centre()) / scale(); }

int Viewport::cell_at(Vec point) const {
  const Vec place = on_map(point);
  int nearest = kNone;
  float least = tiling_of(*map_).radius;
  for (int index = 0; index < count_of(map_->cells); ++index) {
    const float distance = (centre_of(at(map_->cells, index)) - place).length();
    if (distance < least) {
      least = distance;
      nearest = index;
    }
  }
  return nearest;
}

void Viewport::follow(const Input& gesture) {
  camera_->pan = camera_->pan - Vec{gesture.drag_x, gesture.drag_y} / scale();
  const Vec anchor = gesture.zoom != 1 ? Vec{gesture.zoom_x, gesture.zoom_y} : Vec{gesture.x, gesture.y};
  const Vec held = on_map(anchor);
  const float wanted = camera_->zoom * gesture.zoom * std::exp2(-gesture.wheel / kWheelPixelsToDouble);
  camera_->zoom = std::clamp(wanted, 1.F, std::max(kWidestHex / fitting_scale_, 2.F));
  camera_->pan = camera_->pan + held - on_map(anchor);
  keep_in_bounds();
}

void Viewport::reveal(const std::vector<int>& cells) {
  const Rect sight =
      Rect::around(on_map(window_.centre()), window_.width / scale(), window_.height / scale()).inset(0.5F);
  const auto in_sight = [&](int cell) { return sight.contains(centre_of(at(map_->cells, cell))); };
  if (!cells.empty() && std::ranges::none_of(cells, in_sight)) {
    camera_->pan = centre_of(at(map_->cells, cells.front())) - sheet_.centre();
    keep_in_bounds();
  }
}

void Viewport::keep_in_bounds() {
  const float across = std::max(sheet_.width - window_.width / scale(), 0.F) / 2;
  const float down = std::max(sheet_.height - window_.height / scale(), 0.F) / 2;
  camera_->pan = {std::clamp(camera_->pan.x, -across, across), std::clamp(camera_->pan.y, -down, down)};
}

Rect target_of(const Pen& pen, const SceneMap& map, const SceneCell& cell) {
  return Rect::around(pen.on_screen(centre_of(cell)), pen.scale() * 0.98F,
                      pen.scale() * tiling_of(map).row_pitch * 0.98F);
}

std::vector<int> occupied_cells(const Scene& scene) {
  std::vector<int> cells(scene.pieces.size());
  std::ranges::transform(scene.pieces, cells.begin(), &ScenePiece::cell);
  return cells;
}

void draw_fit_button(AppState& app, const Viewport& viewport, Rect area) {
  if (viewport.zoomed()) {
    floating_button(app.ui, {area.right() - 58, area.y + 6, 52, 52}, Icon::Fit,
                    {.id = "fit", .name = "Show the whole map", .action = [&app] { app.view.camera = {}; }});
  }
}

}  // namespace adjutant::ui
