#pragma once

#include <string>

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

struct CardMarks {
  std::string key;
  std::string note;   ///< What it would do now, or why it should not be played.
  bool idle = false;  ///< It would do nothing now, so the note must show however small the card is.
  bool pressed = false;
  /// Its holder sits at the top of the map on screen, so the diagram is turned round to match the map.
  bool from_top = false;
};

/// A card laid out to suit the area: upright when that is tall enough, else a strip with the diagram at its left.
void draw_card(Ui& ui, const SceneCard& card, Rect area, const CardMarks& marks = {});
/// The height at which an upright card of this width shows all its text.
float card_height(const Ui& ui, const SceneCard& card, float width);
void draw_card_back(Ui& ui, Rect area, Colour colour);

}  // namespace adjutant::ui
