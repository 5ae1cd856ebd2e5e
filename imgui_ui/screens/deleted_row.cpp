#include "imgui_ui/screens/deleted_row.hpp"

#include "core/base/text.hpp"
#include "imgui_ui/kit/widgets.hpp"

namespace adjutant::ui {

void draw_deleted_row(Ui& ui, Rect area, const std::string& id, const std::string& name, Action undo) {
  ui.canvas.outline(area, ui.theme.rule, kRadius);
  area = area.inset(6, 0);
  const Rect spot = Rect::around(area.cut_left(96).centre(), 96, kSmallestControl);
  button(ui, spot,
         {.label = "Undo",
          .text_size = 16,
          .control = {.id = "restore-" + id, .name = fmt::format("Undo delete {}", name), .action = std::move(undo)}});
  const std::string words = fmt::format("Deleted “{}”.", name);
  area = area.inset(12, 0);
  ui.text.line(area, words, sans(15, ui.theme.soft_ink));
  ui.controls.add_text(area, "deleted-" + id, words, Twin::Role::Alert);
}

}  // namespace adjutant::ui
