#pragma once

#include <string>

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// In words, all that its counter shows: "3 Bluecoats, Foot, 2 of 3, 1 pike block, unloaded, Royalists".
std::string describe_piece(const Scene& scene, const ScenePiece& piece);

/// "French: 2 of 6"
std::string score_in_words(const SceneSide& side);

struct TileMarks {
  std::string note;
  bool warning = false;
  bool terse = false;  ///< Laid out as a narrow tile is, whatever its width.
  Tone tone = Tone::Plain;
  bool pressed = false;
};

/// A piece in a list: its token, number, name and strength, as large as the area allows.
void draw_piece_tile(Ui& ui, const Scene& scene, const ScenePiece& piece, Rect area, const TileMarks& marks);

/// Every piece of both armies; a tap opens one's sheet. In a sheet of its own, so does typing its number.
void add_roster(AppState& app, Column& column, bool in_sheet);
/// The same as bare counters, for when there is no room for names.
void add_counter_roster(AppState& app, Column& column);

}  // namespace adjutant::ui
