#include "imgui_ui/collection/service_entry.hpp"

#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {

void add_service_entry(AppState& app, Column& page, const assessor::Record& record,
                       const assessor::Assessment& assessment) {
  collection::Collection& armies = app.library.collection();
  const std::string game = record.info.manifest->id;
  const std::vector<collection::Deeds> all = armies.those_of_members(game, collection::deeds_in(record, assessment));
  // A campaign enters its own battles.
  if (all.empty() || !app.campaigns.waiting_for_open_battle().empty()) {
    return;
  }
  // Each side is entered apart, since only the player knows whose "Line 1" is his.
  page.gap(14);
  for (int side = 0; side < kSides; ++side) {
    const std::vector<collection::Deeds> deeds = collection::deeds_of_side(all, side);
    if (deeds.empty()) {
      continue;
    }
    const bool entered = armies.has_entered(game, deeds);
    add_wide_button(page, {.label = entered ? "Entered in My armies" : "Enter it in My armies",
                           .detail = fmt::format("{}: {}", at(record.scene.sides, side).name,
                                                 counted(count_of(deeds), "service record")),
                           .icon = entered ? Icon::Check : Icon::Armies,
                           .control = {.id = fmt::format("enter-service-{}", side),
                                       .disabled = entered,
                                       .action = [&armies, game, deeds] { armies.enter(game, deeds); }}});
  }
  if (const collection::Service battle = all.front().service; armies.can_withdraw(game, battle)) {
    add_wide_button(page, {.label = "Take it out of My armies",
                           .tone = Tone::Aside,
                           .control = {.id = "withdraw-service",
                                       .action = [&armies, game, battle] { armies.withdraw(game, battle); }}});
  }
}

}  // namespace adjutant::ui
