#pragma once

// What the parts of the result screen share.

#include "core/features/assessor/tables.hpp"
#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct Result {
  enum class Tab : std::uint8_t { Verdict, Story, Losses, Replay, Books };

  int opening = 0;  ///< As Library::openings. The result goes when another battle is opened.
  bool from_list = false;
  assessor::Record record;
  assessor::Assessment assessment;
  Tab tab = Tab::Verdict;
  bool warned = false;  ///< That the battle is not saved.

  // The replay.
  int chapter = 0;  ///< The one after the last is the present.
  Scene scene;
  std::vector<Report> log;
  std::vector<Report> turn_log;
  Camera camera;
};

void close_result(AppState& app);
/// Turns to the replay, as a chapter began.
void replay_from(AppState& app, int chapter);
/// The same for the books.
void open_books_at(AppState& app, int chapter);
/// Each opens a new battle beside the others.
void play_on_from_here(AppState& app);
void fight_on_with_survivors(AppState& app);

void add_verdict_tab(AppState& app, Column& page);
void add_story_tab(AppState& app, Column& page);
void add_losses_tab(AppState& app, Column& page);
void add_books_tab(AppState& app, Column& page);
void draw_replay(AppState& app, Rect area);
void draw_replay_buttons(AppState& app, Rect area);

void add_side_heading(AppState& app, Column& column, int side, const std::string& subject);
void add_row(Column& column, const assessor::Row& row, const std::string& id);

/// Each side's way towards its aim. A tap on it replays that turn.
void draw_score_chart(AppState& app, Rect area);

}  // namespace adjutant::ui
