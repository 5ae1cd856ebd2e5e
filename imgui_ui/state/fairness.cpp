#include "imgui_ui/state/fairness.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr int kBattles = 100;
constexpr int kSlowBattles = 30;
constexpr int kMostFairPercent = 70;
/// A sentence that begins so is ours, and may be replaced.
constexpr std::string_view kFinding = "In the lab, ";

bool is_uneven(const lab::Findings& findings) {
  return 100 * std::ranges::max(findings.tallies[0].wins) > kMostFairPercent * findings.games;
}

std::string finding(const lab::Findings& findings) {
  const std::vector<int>& wins = findings.tallies[0].wins;
  return fmt::format("{}{} won {} and {} {} of {} between colonels.", kFinding, findings.legend.sides[0].name, wins[0],
                     findings.legend.sides[1].name, wins[1], counted(findings.games, "battle"));
}

}  // namespace

bool can_try_fairness(const AppState& app) {
  const Editor& editor = *app.editor;
  return !editor.problem() && editor.has_battle() && workshop::has_map(editor.draft());
}

void try_fairness(AppState& app) {
  const workshop::Draft& draft = app.editor->draft();
  const int shown =
      index_where(draft.root()["scenarios"].children, [&](const Node& each) { return each.key == draft.scenario; });
  app.lab.stop();
  app.fairness.plan.games = draft.schema().by_rulebook ? kSlowBattles : kBattles;
  app.fairness.start(shown == kNone ? draft.toml() : at(scenarios_in(draft.toml()), shown), {Options{}});
  app.editor->fairness_of = {draft.toml(), draft.scenario};
}

void take_fairness_part(AppState& app, const std::string& text) {
  if (!app.editor || fairness_words(app).empty()) {
    return app.fairness.clear();
  }
  app.fairness.take_part(text);
  if (!app.fairness.findings()) {
    return;
  }
  Editor& editor = *app.editor;
  const NodePath path = editor.draft().battle_path() / "uneven";
  if (const std::string& said = editor.draft().value(path).text; said.empty() || said.starts_with(kFinding)) {
    const lab::Findings& findings = *app.fairness.findings();
    editor.edit(
        [&](workshop::Draft& draft) { draft.set(path, Node::of(is_uneven(findings) ? finding(findings) : "")); });
    editor.fairness_of.first = editor.draft().toml();
  }
}

std::string fairness_words(const AppState& app) {
  const workshop::Draft& draft = app.editor->draft();
  if (app.editor->fairness_of.first != draft.toml() || app.editor->fairness_of.second != draft.scenario) {
    return "";
  }
  if (app.fairness.running()) {
    return fmt::format("The colonels have fought {} of {}…", app.fairness.played(),
                       counted(app.fairness.plan.games, "battle"));
  }
  const std::optional<lab::Findings>& findings = app.fairness.findings();
  return !findings ? "" : format_either(is_uneven(*findings), "Uneven. {}", "A fair fight. {}", finding(*findings));
}

}  // namespace adjutant::ui
