#pragma once

// What the players add to the story. All is kept as it is typed, so there is nothing to confirm or to lose.

#include "core/features/assessor/story.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

void begin_note(AppState& app, int turn);
/// A note, or a paragraph.
void edit_story_part(AppState& app, const assessor::StoryPart& part);
/// To the note that is open, or else as a new one. Throws InputError.
void take_photograph(AppState& app, const std::string& id, int width, int height);

/// No taller than `tallest`. Nothing, if the note has none.
void add_photograph(AppState& app, Column& column, const Note& note, float tallest);

}  // namespace adjutant::ui
