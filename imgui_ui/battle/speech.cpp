#include "imgui_ui/battle/speech.hpp"

#include "imgui_ui/kit/widgets.hpp"
#include "imgui_ui/sheets/recap.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// The news never holds a secret, but a question put to an uncovered hand can: one that follows the pick of a card
/// names it.
std::string public_question(const OpenBattle& battle) {
  const Scene& scene = battle.scene();
  const bool uncovered = battle.info().options.secret_hands && !scene.covered && !scene.can_peek && !scene.over;
  if (scene.computer_to_play || scene.watching || (uncovered && (scene.prompt.can_go_back || scene.secret_prompt))) {
    return "";
  }
  return joined({battle.guide() ? battle.guide()->sentence_for(scene) : "", scene.prompt.question, scene.intention},
                " ");
}

LastSpoken as_it_stands(const OpenBattle& battle) {
  LastSpoken now{.revision = battle.revision(),
                 .answers = battle.scene().answers,
                 .reports = count_of(battle.battle().log()),
                 .question = public_question(battle)};
  for (const Report& report : battle.scene().news) {
    now.news.push_back(report.heading ? fmt::format("{}.", report.text) : report.text);
  }
  return now;
}

std::string results_between(const LastSpoken& before, const LastSpoken& now) {
  if (now.answers < before.answers) {
    return "Taken back.";
  }
  // One volley may be told in the very words of the last, and then only the log's growth shows that it is new.
  const int added = std::clamp(now.reports - before.reports, 0, count_of(now.news));
  const auto first = std::min(std::ranges::mismatch(now.news, before.news).in1, now.news.end() - added);
  return joined({first, now.news.end()}, " ");
}

}  // namespace

void speak_what_is_new(AppState& app) {
  LastSpoken& before = app.view.last_spoken;
  if (!app.settings.speaks()) {
    before = {};
    return;
  }
  if (before.revision == app.battle().revision()) {
    return;
  }
  const LastSpoken now = as_it_stands(app.battle());
  std::string results;
  if (before.revision != kNone) {
    results = results_between(before, now);
  } else if (app.shows_sheet<RecapSheet>()) {
    results = recap_in_brief(app.scene());
  }
  const std::string words =
      joined({results, results.empty() && now.question == before.question ? "" : now.question}, " ");
  before = now;
  if (!words.empty()) {
    app.host.speak(words);
  }
}

}  // namespace adjutant::ui
