#pragma once

// The ways into a campaign: the first screen's list, the set-up, and a file.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Those under way, and those that can be begun.
void add_campaigns(AppState& app, Column& page);
/// Throws InputError if it cannot be played.
void set_up_campaign(AppState& app, const campaign::Plan& plan);
/// Opens the sheet that describes it. Throws InputError.
void preview_campaign(AppState& app, std::string_view text);

void add_briefing(Column& body, const campaign::Setting& setting);
/// Each with its explanation. With no `change`, they are only to read.
void add_campaign_rules(Column& body, campaign::Rules rules, const std::function<void(const campaign::Rules&)>& change);

}  // namespace adjutant::ui
