#pragma once

// A prompt's choices, sorted by how and where each is shown.

#include <string>
#include <vector>

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

using Choices = std::vector<const Choice*>;

struct Offers {
  Choices on_hexes;    ///< Tapped on the map; one for each hex at most.
  Choices on_leaders;  ///< Tapped on a leader who shares a hex with another choice or a unit.
  Choices values;      ///< In the rows of a form.
  Choices cards;
  Choices pieces;
  Choices numbers;
  Choices buttons;
  Choices primary;
  Choices asides;  ///< Seldom wanted.
};

Offers sort_offers(const Scene& scene, bool has_map);

/// Whether another piece stands in the same cell.
bool shares_hex(const Scene& scene, const ScenePiece& piece);

/// The control for a choice. Its id is the prefix, a word for its kind and its number: "map-target-3".
Control choice_control(AppState& app, const Choice& choice, const std::string& prefix = {});

}  // namespace adjutant::ui
