// What can be done from the result screen.

#include "imgui_ui/result/result.hpp"

#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/assessor/pages/pages.hpp"
#include "core/saves/names.hpp"
#include "imgui_ui/result/result_screen.hpp"

namespace adjutant::ui {
namespace {

void open_new_battle(Desk& desk, const std::string& name, std::unique_ptr<Battle> battle) {
  if (desk.battle().save_result() == SaveResult::Refused) {
    desk.battle().save();
  }
  if (desk.battle().save_result() != SaveResult::Saved && !std::exchange(desk.result->warned, true)) {
    throw InputError("This battle is not saved. Export it first, or tap again to leave it behind.");
  }
  desk.library.add({name, std::move(battle)});
}

}  // namespace

void open_result(Desk& desk) {
  auto result = std::make_shared<Result>();
  result->opening = desk.library.openings();
  result->record = assessor::record_of(desk.battle().battle());
  result->assessment = assessor::assess(result->record);
  result->tab = result->record.info.options.story ? Result::Tab::Story : Result::Tab::Verdict;
  desk.result = std::move(result);
  desk.close_sheet();
  desk.ui.scrolls.erase("result");
}

void open_saved_result(Desk& desk, const std::string& id) {
  desk.library.open(id);
  open_result(desk);
  desk.result->from_list = true;
}

void close_result(Desk& desk) {
  if (std::exchange(desk.result, nullptr)->from_list) {
    desk.library.close();
  }
}

Button result_button(Desk& desk, Tone tone) {
  const bool over = desk.scene().over;
  return {.label = over ? "The result" : "Call a halt",
          .detail = over ? "" : "See the result so far. Play can go on.",
          .icon = Icon::Armies,
          .tone = tone,
          .control = {
              .id = "result", .key = tone == Tone::Primary ? "Enter" : "v", .action = [&desk] { open_result(desk); }}};
}

bool shows_result(Desk& desk) { return desk.result != nullptr && desk.result->opening == desk.library.openings(); }

void replay_from(Desk& desk, int chapter) {
  Result& result = *desk.result;
  const assessor::Record& record = result.record;
  const Battle& battle = desk.battle().battle();
  if (result.log.empty()) {
    result.log = battle.public_log();
  }
  result.chapter = std::clamp(chapter, record.first_chapter(), record.chapters());
  const bool present = result.chapter == record.chapters();
  result.scene = with_pictograms_of(*record.info.manifest, present ? record.scene : battle.scene_at(result.chapter));
  result.turn_log = present ? std::vector<Report>{} : assessor::log_of_turn(result.log, result.scene.turn);
  result.tab = Result::Tab::Replay;
}

void play_on_from_here(Desk& desk) {
  const Result& result = *desk.result;
  open_new_battle(
      desk, branch_name(desk.battle().name(), result.record.history.measures.turn.one, std::max(result.scene.turn, 1)),
      desk.battle().battle().branch(result.chapter, desk.host.random()));
}

void fight_on_with_survivors(Desk& desk) {
  open_new_battle(desk, sequel_name(desk.battle().name()),
                  desk.battle().battle().with_survivors(desk.result->assessment.survivors, desk.host.random()));
}

ExportedFile export_result_page(Desk& desk, std::string_view twin_id) {
  if (!shows_result(desk) || (twin_id != kReportButton && twin_id != kPositionButton)) {
    return {};
  }
  const bool report = twin_id == kReportButton;
  const std::string& name = desk.battle().name();
  const std::string file = save_file_name(name);
  return {file.substr(0, file.find('.')) + (report ? "-report.html" : "-position.html"),
          (report ? assessor::report_page : assessor::position_page)(desk.battle().battle(), name)};
}

}  // namespace adjutant::ui
