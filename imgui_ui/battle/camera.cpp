#include "imgui_ui/battle/camera.hpp"

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kWidestHex = 220;
/// In pixels. A narrower cell is hard to read and to tap.
constexpr float kNarrowestCell = 36;
constexpr float kCloseCell = 42;
constexpr float kWidestFramedCell = 64;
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
  camera_->by_hand = camera_->by_hand || wanted != camera_->zoom;
  camera_->zoom = std::clamp(wanted, 1.F, std::max(kWidestHex / fitting_scale_, 2.F));
  camera_->pan = camera_->pan + held - on_map(anchor);
  keep_in_bounds();
}

bool Viewport::shows(int cell) const {
  const Rect sight = Rect::around(on_map(window_.centre()), window_.width / scale(), window_.height / scale());
  return sight.inset(0.45F).contains(centre_of(at(map_->cells, cell)));
}

void Viewport::reveal(const std::vector<int>& cells) {
  if (!cells.empty() && std::ranges::none_of(cells, [this](int cell) { return shows(cell); })) {
    look_at(centre_of(at(map_->cells, cells.front())), scale());
  }
}

bool is_crowded(const SceneMap& map, Rect window) { return fitting_scale(map, window) < kNarrowestCell; }

bool Viewport::crowded() const { return is_crowded(*map_, window_); }

Rect Viewport::bounds_of(const std::vector<int>& cells) const {
  const std::vector<Vec> centres = collected(cells, [this](int cell) { return centre_of(at(map_->cells, cell)); });
  const auto [left, right] = std::ranges::minmax(centres | std::views::transform(&Vec::x));
  const auto [top, bottom] = std::ranges::minmax(centres | std::views::transform(&Vec::y));
  return Rect{left, top, right - left, bottom - top}.inset(-0.7F);
}

float Viewport::scale_to_show(Rect part) const {
  return std::min(window_.width / part.width, window_.height / part.height);
}

void Viewport::look_at(Vec place, float cell_width) {
  camera_->zoom = std::max(cell_width / fitting_scale_, 1.F);
  camera_->pan = place - sheet_.centre();
  keep_in_bounds();
}

void Viewport::frame(const std::vector<int>& armies, const std::vector<int>& wanted) {
  std::vector<int> all = armies;
  all.append_range(wanted);
  if (all.empty()) {
    return;
  }
  const float for_all = scale_to_show(bounds_of(all));
  const std::vector<int>& framed = for_all >= kNarrowestCell || wanted.empty() ? all : wanted;
  // The view moves as seldom as it can.
  if (scale() >= kNarrowestCell && std::ranges::all_of(framed, [this](int cell) { return shows(cell); })) {
    return;
  }
  const Rect part = bounds_of(framed);
  if (&framed == &all) {
    look_at(part.centre(), std::min(for_all, kWidestFramedCell));
    return;
  }
  look_at(part.centre(), std::clamp(scale_to_show(part), kNarrowestCell, kCloseCell));
  if (!shows(wanted.front())) {
    // The first comes into view with as many of the rest as can.
    const Vec first = centre_of(at(map_->cells, wanted.front()));
    const Vec reach = Vec{window_.width, window_.height} / (2 * kCloseCell) - Vec{1, 1};
    look_at({std::min(std::max(part.centre().x, first.x - reach.x), first.x + reach.x),
             std::min(std::max(part.centre().y, first.y - reach.y), first.y + reach.y)},
            kCloseCell);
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

Pen gliding(Ui& ui, Glide& glide, const Pen& wanted) {
  constexpr float kSeconds = 0.35F;
  const auto as_drawn = [&]() -> Glide::Placing {
    const float left = 1 - std::min(static_cast<float>(ui.seconds - glide.began) / kSeconds, 1.F);
    const float part = glide.from.scale == 0 || ui.reduced_motion ? 1 : 1 - left * left;
    ui.animating = ui.animating || part < 1;
    return {between(glide.from.origin, glide.to.origin, part), std::lerp(glide.from.scale, glide.to.scale, part)};
  };
  if ((wanted.on_screen({}) - glide.to.origin).length() > 0.5F || std::abs(wanted.scale() - glide.to.scale) > 0.01F) {
    glide = {as_drawn(), {wanted.on_screen({}), wanted.scale()}, ui.seconds};
  }
  const auto [origin, scale] = as_drawn();
  return {ui.canvas, origin, scale};
}

void draw_fit_button(AppState& app, const Viewport& viewport, Rect area, const std::vector<Rect>& offer) {
  const std::array corners{Rect{area.right() - 58, area.y + 6, 52, 52}, Rect{area.x + 6, area.y + 6, 52, 52},
                           Rect{area.right() - 58, area.bottom() - 58, 52, 52}};
  const Rect corner = std::ranges::min(corners, {}, [&](Rect place) {
    return std::ranges::count_if(offer, [place](Rect cell) { return place.contains(cell.centre()); });
  });
  if (viewport.zoomed()) {
    floating_button(app.ui, corner, Icon::Fit, {.id = "fit", .name = "Show the whole map", .action = [&app] {
                                                  app.view.camera = {.by_hand = true};
                                                }});
  } else if (viewport.crowded() && app.view.camera.by_hand && !app.editor) {
    const auto follow = [&view = app.view] {
      view.camera = {};
      view.window = {};
    };
    floating_button(app.ui, corner, Icon::ZoomIn,
                    {.id = "follow", .name = "Follow the action closely", .action = follow});
  }
}

}  // namespace adjutant::ui
