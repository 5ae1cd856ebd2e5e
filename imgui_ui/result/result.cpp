// What can be done from the result screen.

#include "imgui_ui/result/result.hpp"

#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/saves/names.hpp"
#include "imgui_ui/result/result_screen.hpp"

namespace adjutant::ui {
namespace {

void open_new_battle(AppState& app, const std::string& name, std::unique_ptr<Battle> battle, Notebook notebook = {}) {
  if (app.battle().save_result() == SaveResult::Refused) {
    app.battle().save();
  }
  if (app.battle().save_result() != SaveResult::Saved && !std::exchange(app.result->warned, true)) {
    throw InputError("This battle is not saved. Export it first, or tap again to leave it behind.");
  }
  app.library.add_following({.name = name, .battle = std::move(battle), .notebook = std::move(notebook)});
}

}  // namespace

void open_result(AppState& app) {
  auto result = std::make_shared<Result>();
  result->opening = app.library.openings();
  result->record = assessor::record_of(app.battle().battle());
  result->assessment = assessor::assess(result->record);
  result->tab = result->record.info.options.story ? Result::Tab::Story : Result::Tab::Verdict;
  app.result = std::move(result);
  app.close_sheet();
  app.ui.scrolls.erase("result");
}

void open_saved_result(AppState& app, const std::string& id) {
  app.library.open(id);
  open_result(app);
  app.result->from_list = true;
}

void close_result(AppState& app) {
  if (std::exchange(app.result, nullptr)->from_list) {
    app.library.close();
  }
}

Button result_button(AppState& app, Tone tone) {
  const bool over = app.scene().over;
  return {.label = over ? "The result" : "Call a halt",
          .detail = over ? "" : "See the result so far. Play can go on.",
          .icon = Icon::Armies,
          .tone = tone,
          .control = {
              .id = "result", .key = tone == Tone::Primary ? "Enter" : "v", .action = [&app] { open_result(app); }}};
}

Button books_button(AppState& app) {
  const auto open = [&app] {
    open_result(app);
    open_books_at(app, app.result->record.chapters());
  };
  return {.label = "Open the books", .control = {.id = "open-books", .action = open}};
}

bool shows_result(AppState& app) { return app.result != nullptr && app.result->opening == app.library.openings(); }

void replay_from(AppState& app, int chapter) {
  Result& result = *app.result;
  const assessor::Record& record = result.record;
  const Battle& battle = app.battle().battle();
  if (result.log.empty()) {
    result.log = battle.public_log();
  }
  result.chapter = std::clamp(chapter, record.first_chapter(), record.chapters());
  const bool present = result.chapter == record.chapters();
  result.scene = with_pictograms_of(*record.info.manifest, present ? record.scene : battle.scene_at(result.chapter));
  result.turn_log = present ? std::vector<Report>{} : assessor::log_of_turn(result.log, result.scene.turn);
  result.tab = Result::Tab::Replay;
}

void play_on_from_here(AppState& app) {
  const Result& result = *app.result;
  open_new_battle(
      app, branch_name(app.battle().name(), result.record.history.measures.turn.one, std::max(result.scene.turn, 1)),
      app.battle().battle().branch(result.chapter, app.host.random()),
      app.battle().notebook().before(result.scene.turn));
}

void fight_on_with_survivors(AppState& app) {
  open_new_battle(app, sequel_name(app.battle().name()),
                  app.battle().battle().with_survivors(app.result->assessment.survivors, app.host.random()));
}

}  // namespace adjutant::ui
