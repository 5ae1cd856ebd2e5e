// A campaign's sides, forces and regiments.

#include "core/features/campaign/drafting.hpp"
#include "imgui_ui/campaign/plan_screen.hpp"
#include "imgui_ui/collection/recruits_sheet.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

using campaign::Plan;

struct ForcePlace {
  std::size_t side = 0;
  std::size_t force = 0;

  [[nodiscard]] Plan::Force& in(Plan& plan) const { return plan.sides.at(side).forces.at(force); }
  [[nodiscard]] std::string id(const char* what) const { return fmt::format("{}-{}-{}", what, side, force); }
};

void add_regiment_row(AppState& app, Column& page, ForcePlace place, std::size_t index,
                      const Plan::Regiment& regiment) {
  const auto id = [&](const char* what) { return fmt::format("{}-{}", place.id(what), index); };
  const auto own = [=](Plan& plan) -> Plan::Regiment& { return place.in(plan).regiments.at(index); };
  const Control name = plan_field(app, id("regiment"), "Regiment, " + regiment.type, regiment.name,
                                  [own](Plan& plan, const std::string& text) { own(plan).name = text; });
  const Control men =
      plan_field(app, id("men"), "Men of " + regiment.name, fmt::to_string(regiment.men),
                 [own](Plan& plan, const std::string& text) {
                   own(plan).men = typed_figure(text, "An establishment", 1, campaign::kMaxMen).value_or(own(plan).men);
                 });
  const Button horse{
      .label = regiment.horse ? "Horse" : "Foot",
      .tone = regiment.horse ? Tone::Chosen : Tone::Plain,
      .text_size = 14,
      .control = {.id = id("horse"),
                  .name = regiment.name + " are horse, and scout",
                  .checked = regiment.horse,
                  .action = changing_plan(app, [own](Plan& plan) { own(plan).horse = !own(plan).horse; })}};
  const Control remove{
      .id = id("remove"),
      .name = "Remove " + regiment.name,
      .action = changing_plan(app, [=](Plan& plan) {
        place.in(plan).regiments.erase(place.in(plan).regiments.begin() + static_cast<std::ptrdiff_t>(index));
      })};
  page.gap(6);
  page.add(kSmallestControl + 2, [=, &ui = app.ui](Rect area) {
    tool_button(ui, area.cut_right(kSmallestControl), Icon::Delete, "", remove);
    button(ui, area.cut_right(76).inset(2, 0), horse);
    text_field(ui, area.cut_right(78).inset(2, 0), men);
    text_field(ui, area.inset(2, 0), name);
  });
}

void ask_for_regiments(AppState& app, ForcePlace place) {
  const Plan& plan = app.plan_editor->plan();
  const workshop::Draft draft(plan.model_toml());
  const std::vector<Plan::Regiment>& first = plan.sides.at(place.side).forces.front().regiments;
  const std::string nation = first.empty() ? "" : workshop::Recruit{.type = first.front().type}.nation();
  ask_for_recruits(app, plan.sides.at(place.side).forces.at(place.force).name, draft, nation,
                   [&app, place, draft](const std::vector<workshop::Recruit>& recruits) {
                     app.plan_editor->change([&](Plan& changed) {
                       campaign::add_regiments(changed, static_cast<int>(place.side), static_cast<int>(place.force),
                                               recruits, draft);
                     });
                     app.close_sheet();
                   });
}

void add_force_fields(AppState& app, Column& page, ForcePlace place, const Plan::Force& force) {
  page.gap(24);
  add_plan_field(page, plan_field(app, place.id("force"), "Force", force.name,
                                  [place](Plan& plan, const std::string& text) { place.in(plan).name = text; }));
  add_plan_field(page, plan_field(app, place.id("commander"), "Commander", force.commander,
                                  [place](Plan& plan, const std::string& text) { place.in(plan).commander = text; }));
  page.gap(8);
  page.text("Its regiments, and their men. The map says where it begins.", sans(14, app.ui.theme.soft_ink));
  for (std::size_t index = 0; index < force.regiments.size(); ++index) {
    add_regiment_row(app, page, place, index, force.regiments[index]);
  }
  add_buttons(
      page,
      {{.label = "Add regiments",
        .control = {.id = place.id("add-regiments"), .action = [&app, place] { ask_for_regiments(app, place); }}},
       {.label = "Remove the force",
        .tone = Tone::Aside,
        .control = {.id = place.id("remove-force"),
                    .action = changing_plan(app,
                                            [place](Plan& plan) {
                                              plan.sides.at(place.side)
                                                  .forces.erase(plan.sides.at(place.side).forces.begin() +
                                                                static_cast<std::ptrdiff_t>(place.force));
                                            })}}},
      160);
}

}  // namespace

void add_plan_armies_tab(AppState& app, Column& page) {
  for (std::size_t side = 0; side < kSides; ++side) {
    const Plan::Side& own = app.plan_editor->plan().sides.at(side);
    page.gap(32);
    page.heading(side == 0 ? "The first side" : "The second side");
    add_plan_field(page, plan_field(app, fmt::format("side-{}", side), "Side", own.name,
                                    [side](Plan& plan, const std::string& text) { plan.sides.at(side).name = text; }));
    for (std::size_t force = 0; force < own.forces.size(); ++force) {
      add_force_fields(app, page, {side, force}, own.forces[force]);
    }
    add_wide_button(
        page, {.label = "Add a force",
               .control = {.id = fmt::format("add-force-{}", side), .action = changing_plan(app, [side](Plan& plan) {
                                                                      campaign::add_force(plan, static_cast<int>(side));
                                                                    })}});
  }
}

}  // namespace adjutant::ui
