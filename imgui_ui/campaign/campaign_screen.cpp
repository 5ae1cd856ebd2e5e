#include "imgui_ui/campaign/campaign_screen.hpp"

#include "imgui_ui/campaign/campaign_map.hpp"
#include "imgui_ui/campaign/campaign_sheets.hpp"
#include "imgui_ui/campaign/settling.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

using campaign::Offer;
using campaign::Verb;

constexpr float kBar = 60;
constexpr float kTool = 52;

void leave(AppState& app) {
  if (app.campaigns.current()->saved) {
    return app.campaigns.close();
  }
  app.open_sheet(ConfirmSheet{"This campaign is not saved",
                              "Unless you export it, what was played since the last save is lost.", "Leave anyway",
                              [&app] { app.campaigns.close(); }});
}

void undo(AppState& app) {
  const OpenCampaign& open = *app.campaigns.current();
  const Action take_back = [&app] {
    app.campaigns.change([](campaign::NamedCampaign& named) { named.campaign.undo(); });
    app.close_sheet();
  };
  if (!open.undo || (!open.undo->revealed && app.campaigns.begun_battle().empty())) {
    return take_back();
  }
  app.open_sheet(ConfirmSheet{
      fmt::format("Undo {}?", campaign::undo_label(open.setting(), *open.undo, open.viewer)),
      joined(
          {open.undo->revealed ? "You have seen what came of it, so the gazette will say that an answer was taken back."
                               : "",
           app.campaigns.begun_battle().empty() ? "" : "The battle that has been begun is deleted."},
          " "),
      "Undo", take_back});
}

void draw_bar(AppState& app, const OpenCampaign& open, Rect& screen) {
  Rect tools = draw_title_bar(app.ui, screen, open.named.name, campaign::day_in_words(open.setting(), open.known), 4,
                              {.id = "home", .name = "All battles and campaigns", .action = [&app] { leave(app); }});
  const auto tool = [&](Icon icon, const std::string& caption, Control control) {
    control.name = control.name.empty() ? caption : control.name;
    tool_button(app.ui, tools.cut_left(kTool).inset(2, 4), icon, caption, control);
  };
  tool(Icon::Undo, "Undo",
       {.id = "undo",
        .name = open.undo ? "Undo " + campaign::undo_label(open.setting(), *open.undo, open.viewer) : "",
        .key = "u",
        .disabled = !open.undo,
        .action = [&app] { undo(app); }});
  tool(Icon::Armies, "Forces", {.id = "forces", .key = "f", .action = app.opener(ForcesSheet{})});
  tool(Icon::Log, "Gazette", {.id = "gazette", .key = "g", .action = app.opener(GazetteSheet{})});
  tool(Icon::Menu, "Menu", {.id = "menu", .key = "m", .action = app.opener(CampaignMenu{.name = open.named.name})});
}

Button button_for(AppState& app, const campaign::Setting& setting, const Offer& offer) {
  const campaign::Answer& answer = offer.answer;
  constexpr std::array kStances{"", "give-battle", "fight-alone", "refuse-battle"};
  std::string id = answer.verb == Verb::Rest ? "rest" : fmt::format("garrison-{}", answer.regiment + 1);
  if (answer.verb == Verb::March) {
    id = "march-" + at(setting.plan.towns, answer.town).id;
  } else if (answer.verb == Verb::Stand) {
    id = at(kStances, answer.value);
  }
  return {.label = offer.label,
          .detail = offer.detail,
          .tone = offer.aside ? Tone::Aside : Tone::Plain,
          .text_size = 16,
          .control = {.id = id, .answer = true, .action = answering(app, answer)}};
}

std::vector<Button> buttons_for(AppState& app, const std::function<bool(const Offer&)>& wanted) {
  const OpenCampaign& open = *app.campaigns.current();
  std::vector<Button> buttons;
  for (const Offer& offer : open.question.offers) {
    if (wanted(offer)) {
      buttons.push_back(button_for(app, open.setting(), offer));
    }
  }
  return buttons;
}

bool is_forced(const Offer& offer) { return offer.answer.via != kNone; }
bool leaves_garrison(const Offer& offer) { return offer.answer.verb == Verb::LeaveGarrison; }

/// The orders that are seldom given.
struct OrdersOfKindSheet {
  std::string title;
  std::string rule;
  bool (*wanted)(const Offer&) = nullptr;

  Dialog lay_out(AppState& app, Rect screen) const {
    Dialog dialog(app.ui, screen, title, 680);
    campaign::Rules rules = app.campaigns.current()->setting().rules();
    const std::vector<campaign::RuleGroup> groups = campaign::groups_of(rules);
    dialog.body().text(at(groups, index_of(groups, rule)).about, sans(15, app.ui.theme.ink), "rule");
    add_buttons(dialog.body(), buttons_for(app, wanted), 260);
    return dialog;
  }
};

void add_offers(AppState& app, Column& dock) {
  std::vector<Button> buttons =
      buttons_for(app, [](const Offer& offer) { return !is_forced(offer) && !leaves_garrison(offer); });
  for (const OrdersOfKindSheet& sheet : {OrdersOfKindSheet{"A forced march", "forced_marches", is_forced},
                                         {"Leave a garrison", "garrisons", leaves_garrison}}) {
    if (!buttons_for(app, sheet.wanted).empty()) {
      buttons.push_back({.label = sheet.title + "…",
                         .tone = Tone::Aside,
                         .text_size = 16,
                         .control = {.id = sheet.rule, .action = app.opener(sheet)}});
    }
  }
  add_buttons(dock, buttons, app.campaigns.current()->known.phase == campaign::Phase::Stance ? 300 : 160);
}

void add_news(const OpenCampaign& open, Column& dock) {
  const std::vector<campaign::Chapter>& chapters = open.campaign().chapters();
  for (int back = 1; back <= std::min(count_of(chapters), 2); ++back) {
    const campaign::Chapter& chapter = at(chapters, count_of(chapters) - back);
    if (!campaign::lines_for(chapter, open.viewer).empty()) {
      dock.gap(18);
      dock.heading(fmt::format("Day {}", chapter.start.day));
      add_day_lines(open, dock, chapter, fmt::format("news-{}", back));
    }
  }
  if (chapters.size() == 1) {
    dock.gap(18);
    dock.heading("Your aims");
    dock.text(campaign::aims_in_words(open.setting()), sans(15, dock.ui().theme.ink), "aims");
  }
}

/// What came of the last answer would be out of sight under the buttons, so the gravest of it leads.
void add_headline(const OpenCampaign& open, Column& dock) {
  std::vector<std::string> grave;
  const std::vector<campaign::Chapter>& chapters = open.campaign().chapters();
  const bool new_day = open.known.phase == campaign::Phase::Marches && chapters.size() > 1;
  for (const campaign::Line& line :
       campaign::lines_for(at(chapters, count_of(chapters) - (new_day ? 2 : 1)), open.viewer)) {
    grave.push_back(line.grave ? line.text : "");
  }
  dock.callout(joined(grave, " "), 14, dock.ui().theme.gold, "headline");
  dock.gap(10);
}

Column dock_for(AppState& app, const OpenCampaign& open, float width) {
  const Theme& theme = app.ui.theme;
  const campaign::Setting& setting = open.setting();
  Column dock(app.ui, width);
  add_headline(open, dock);
  const int side = open.question.side;
  dock.text(open.question.text,
            serif(app.ui.narrow() ? 20 : 24, side == kNone ? theme.ink : theme.lettering(at(setting.colours, side))));
  dock.gap(4);
  dock.text(open.question.help, sans(15, theme.soft_ink), "help");
  if (open.campaign().over()) {
    add_wide_button(dock, {.label = "Read the gazette",
                           .tone = Tone::Primary,
                           .control = {.id = "read-gazette", .action = app.opener(GazetteSheet{})}});
  } else if (open.known.phase == campaign::Phase::Battle) {
    add_ways_to_settle(app, dock);
  } else if (open.covered()) {
    add_wide_button(dock, {.label = fmt::format("I play {}", setting.side_name(side)),
                           .tone = Tone::Primary,
                           .control = {.id = "lift-cover", .key = "Enter", .answer = true, .action = [&app] {
                                         app.campaigns.take_device();
                                       }}});
  } else {
    add_offers(app, dock);
  }
  dock.gap(12);
  dock.text(fmt::format("{}: {} {}, {} {}", open.campaign().over() ? "Score" : "Score, as far as is known",
                        setting.side_name(0), open.seen().score(0), setting.side_name(1), open.seen().score(1)),
            bold(14, theme.soft_ink), "score");
  add_news(open, dock);
  return dock;
}

void draw_map(AppState& app, OpenCampaign& open, Rect area) {
  CampaignMap map{
      .plan = open.setting().plan, .picture = open.picture, .look = &open.look, .chosen_force = open.question.force};
  for (const Offer& offer : open.question.offers) {
    if (offer.answer.verb == Verb::March) {
      (is_forced(offer) ? map.far_towns : map.near_towns).push_back(offer.answer.town);
    }
  }
  map.tap_town = [&app](int town) { app.open_sheet(TownSheet{town}); };
  draw_campaign_map(app.ui, map, area);
  if (open.look.zoom > 1) {
    floating_button(app.ui, {area.right() - 56, area.y + 8, 48, 48}, Icon::Fit,
                    {.id = "fit", .name = "The whole map", .action = [&open] { open.look = {}; }});
  }
}

}  // namespace

Action answering(AppState& app, const campaign::Answer& answer) {
  return [&app, answer] {
    app.campaigns.change([&](campaign::NamedCampaign& named) { named.campaign.answer(answer); });
    app.notice = {};
    app.close_sheet();
  };
}

void add_day_lines(const OpenCampaign& open, Column& column, const campaign::Chapter& chapter, const std::string& id) {
  const Theme& theme = column.ui().theme;
  for (int index = 0; const campaign::Line& line : campaign::lines_for(chapter, open.viewer)) {
    // Once it is over, both sides' own news is told together.
    const Colour ink = open.viewer == kEveryone && line.side != kEveryone
                           ? theme.lettering(at(open.setting().colours, line.side))
                           : theme.ink;
    column.gap(4);
    column.text(line.text, line.grave ? bold(15, ink) : sans(15, ink), fmt::format("{}-{}", id, index++));
  }
}

Rect draw_title_bar(Ui& ui, Rect& screen, const std::string& title, const std::string& detail, int tools,
                    Control back) {
  Rect bar = screen.cut_top(kBar);
  ui.canvas.fill(bar, ui.theme.panel);
  ui.canvas.fill(bar.cut_bottom(1), ui.theme.rule);
  tool_button(ui, bar.cut_left(kTool).inset(2, 4), Icon::Back, "", std::move(back));
  const Rect room = bar.cut_right(kTool * real(tools) + 4);
  bar = bar.inset(2, 6);
  ui.controls.add_text(bar, "screen-title", joined({title, detail}), Twin::Role::Heading);
  ui.text.line(bar.cut_top(bar.height * 0.58F), title, ui.text.shrunk(title, serif(22, ui.theme.ink), bar.width, 14));
  ui.text.line(bar, detail, sans(13, ui.theme.soft_ink));
  return room;
}

void draw_campaign_screen(AppState& app, Rect screen) {
  OpenCampaign& open = *app.campaigns.current();
  draw_bar(app, open, screen);
  const Rect dock = screen.width > screen.height ? screen.cut_right(std::min(390.F, screen.width / 2))
                                                 : screen.cut_bottom(screen.height * (app.ui.narrow() ? 0.5F : 0.38F));
  draw_map(app, open, screen);
  app.ui.canvas.fill(dock, app.ui.theme.panel);
  const Rect inside = dock.inset(14, 12);
  draw_scrolling(dock_for(app, open, inside.width), inside,
                 {.id = "campaign-dock", .version = open.revision, .backdrop = app.ui.theme.panel});
}

}  // namespace adjutant::ui
