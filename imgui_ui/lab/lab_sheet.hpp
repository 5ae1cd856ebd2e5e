#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Shows whatever the lab last had.
void open_lab(AppState& app);
/// Starts a fresh plan from a scenario and the rules that have been set up for it.
void open_lab(AppState& app, const std::string& scenario, const Options& options, const std::string& house_rules);

/// The plan, then the run's progress, then its findings.
struct LabSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

void add_findings(Column& column, const lab::Findings& findings);
/// The way down through the rules to one number, and then its range.
void add_sweep_choice(AppState& app, Column& column);
void add_sweep_plots(Column& column, const lab::Findings& findings);
void add_duels_table(Column& column, const lab::Findings& findings);

}  // namespace adjutant::ui
