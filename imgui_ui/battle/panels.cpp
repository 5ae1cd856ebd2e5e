#include "imgui_ui/battle/panels.hpp"

#include "imgui_ui/art/battlefield.hpp"

namespace adjutant::ui {

Rect paper(Ui& ui, Rect area, float padding) {
  ui.canvas.fill(area, ui.theme.panel);
  ui.canvas.outline(area.inset(0, -1).moved({0, 1}).inset(area.x > 0 ? 0 : -1, 0), ui.theme.rule);
  return area.inset(padding, std::min(padding, 14.F));
}

float dock_height(Rect area) { return std::max(156.F, area.height * 0.19F); }

float side_panel_width(Rect area) { return std::min(std::clamp(area.width * 0.28F, 352.F, 480.F), area.width * 0.46F); }

bool suits_dock(const SceneMap& map, Rect area) {
  if (area.width < 960 || area.height < 560 || area.width < area.height) {
    return false;
  }
  return fitting_scale(map, {0, 0, area.width, area.height - dock_height(area) - kRoomForCards}) >
         fitting_scale(map, {0, 0, area.width - side_panel_width(area), area.height});
}

}  // namespace adjutant::ui
