#include "imgui_ui/campaign/campaign_sheets.hpp"

#include "core/features/campaign/gazette.hpp"
#include "imgui_ui/campaign/campaign_map.hpp"
#include "imgui_ui/campaign/campaign_screen.hpp"
#include "imgui_ui/campaign/starting.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

using campaign::Verb;

bool can_correct(const OpenCampaign& open) { return open.known.phase == campaign::Phase::Marches && !open.covered(); }

Button correction(AppState& app, const std::string& id, const std::string& label, const campaign::Answer& answer) {
  return {.label = label, .text_size = 15, .control = {.id = id, .action = answering(app, answer)}};
}

std::vector<int> own_forces(const OpenCampaign& open) {
  return open.setting().force_ids() |
         std::views::filter([&](int force) { return at(open.known.forces, force).town != kNone; }) |
         std::ranges::to<std::vector>();
}

struct RegimentCorrection {
  int regiment = 0;
  std::string men;

  Dialog lay_out(AppState& app, Rect screen) {
    const OpenCampaign& open = *app.campaigns.current();
    const campaign::Setting::Regiment& written = at(open.setting().regiments, regiment);
    Dialog dialog(app.ui, screen, "Correct " + written.name, 560);
    Column& body = dialog.body();
    body.text(campaign::books_in_words(open.seen(), regiment), sans(15, app.ui.theme.ink), "books");
    add_labelled(body, "Men present", "The gazette notes every correction.",
                 [&ui = app.ui, control = text_control("men", "Men present", men)](Rect area) {
                   text_field(ui, area, control);
                 });
    std::vector<Button> moves;
    for (const int force : own_forces(open)) {
      if (open.seen().side_of(force) == written.side && force != at(open.known.regiments, regiment).force) {
        moves.push_back(correction(app, fmt::format("join-{}", force),
                                   "It is with " + at(open.setting().forces, force).name,
                                   {.verb = Verb::SetForce, .regiment = regiment, .value = force}));
      }
    }
    add_buttons(body, moves, 260);
    const auto correct = [&app, this] {
      const long long typed = parse_integer(replaced(replaced(men, ",", ""), " ", "")).value_or(-1);
      answering(app, {.verb = Verb::SetMen,
                      .regiment = regiment,
                      .value = static_cast<int>(std::clamp<long long>(typed, -1, campaign::kMaxMen + 1))})();
    };
    dialog.add_button(
        {.label = "Correct the men", .tone = Tone::Primary, .control = {.id = "correct-men", .action = correct}});
    return dialog;
  }
};

void add_regiment(AppState& app, Column& body, int regiment) {
  const OpenCampaign& open = *app.campaigns.current();
  const campaign::Setting::Regiment& written = at(open.setting().regiments, regiment);
  const campaign::RegimentState& books = at(open.known.regiments, regiment);
  Column words(app.ui, body.width() - 70);
  words.text(fmt::format("{} · No. {}", written.name, written.number), bold(15, app.ui.theme.ink));
  words.text(campaign::books_in_words(open.seen(), regiment), sans(14, app.ui.theme.soft_ink),
             fmt::format("books-{}", regiment));
  const Control control{.id = fmt::format("correct-{}", regiment),
                        .name = "Correct " + written.name,
                        .disabled = !can_correct(open) || !books.serves(),
                        .action = app.opener(RegimentCorrection{regiment, fmt::to_string(books.present)})};
  body.gap(6);
  body.add(std::max(words.height(), 50.F), [&ui = app.ui, words, control](Rect area) {
    words.draw(area.top_left());
    tool_button(ui, Rect::around(area.cut_right(60).centre(), 60, 50), Icon::Correct, "Correct", control);
  });
}

void add_marker(Column& body, const OpenCampaign& open, const campaign::Marker& marker, int index) {
  const Theme& theme = body.ui().theme;
  body.gap(14);
  body.text(fmt::format("{}, at {}", marker.name, open.setting().town_name(marker.town)),
            serif(20, theme.lettering(at(open.setting().colours, marker.side))), fmt::format("force-{}", index));
  body.text(marker.about, sans(15, theme.ink), fmt::format("force-about-{}", index));
}

std::string town_in_words(const OpenCampaign& open, int id) {
  constexpr std::array kGrounds{"open country", "a ridge", "a river crossing"};
  const campaign::Setting& setting = open.setting();
  const campaign::Plan::Town& town = at(setting.plan.towns, id);
  const int holder = at(open.known.holders, id);
  std::vector<std::string> lines{holder == kNone
                                     ? "Nobody is known to hold it."
                                     : fmt::format("{} hold it, as far as is known.", setting.side_name(holder)),
                                 town.points > 0 ? fmt::format("It is worth {}.", counted(town.points, "point")) : "",
                                 town.depot ? "It is a depot." : ""};
  for (int side = 0; side < kSides; ++side) {
    lines.push_back(at(setting.goals, side) == id ? fmt::format("It is the goal of {}.", setting.side_name(side)) : "");
  }
  lines.push_back(fmt::format("Its field is {}.", kGrounds.at(std::to_underlying(town.ground))));
  return joined(lines, " ");
}

void add_town_corrections(AppState& app, Column& body, int town) {
  const OpenCampaign& open = *app.campaigns.current();
  std::vector<Button> buttons;
  for (const int side : {0, 1, kNone}) {
    if (side != at(open.known.holders, town)) {
      buttons.push_back(correction(app, fmt::format("holder-{}", side + 1),
                                   "Held by " + (side == kNone ? "nobody" : open.setting().side_name(side)),
                                   {.verb = Verb::SetHolder, .town = town, .value = side}));
    }
  }
  for (const int force : own_forces(open)) {
    if (at(open.known.forces, force).town != town) {
      buttons.push_back(correction(app, fmt::format("put-{}", force),
                                   at(open.setting().forces, force).name + " is here",
                                   {.verb = Verb::SetTown, .town = town, .value = force}));
    }
  }
  body.gap(16);
  body.heading("Corrections");
  add_buttons(body, buttons, 220);
}

void add_battle_stories(Column& body, const campaign::Chapter& chapter) {
  for (const campaign::Entry& entry : chapter.entries) {
    if (entry.answer.verb != Verb::Settle || entry.outcome.story.empty()) {
      continue;
    }
    body.gap(18);
    body.heading(entry.outcome.title);
    body.text(joined(entry.outcome.story, "\n"), serif(17, body.ui().theme.ink),
              fmt::format("story-{}", entry.outcome.seed));
  }
}

struct CampaignRulesSheet {
  static Dialog lay_out(AppState& app, Rect screen) {
    const campaign::Setting& setting = app.campaigns.current()->setting();
    Dialog dialog(app.ui, screen, "The briefing and the rules", 720);
    add_briefing(dialog.body(), setting);
    add_campaign_rules(dialog.body(), setting.rules(), {});
    return dialog;
  }
};

}  // namespace

Dialog ConfirmSheet::lay_out(AppState& app, Rect screen) const {
  Dialog dialog(app.ui, screen, title, 520);
  dialog.body().text(text, sans(17, app.ui.theme.ink), "confirm-help");
  dialog.add_button({.label = "Cancel", .control = {.id = "cancel", .action = app.closer()}});
  dialog.add_button({.label = label, .tone = Tone::Danger, .control = {.id = "confirm", .action = action}});
  return dialog;
}

Dialog TownSheet::lay_out(AppState& app, Rect screen) {
  const OpenCampaign& open = *app.campaigns.current();
  Dialog dialog(app.ui, screen, open.setting().town_name(town), 560);
  Column& body = dialog.body();
  body.text(town_in_words(open, town), sans(16, app.ui.theme.ink), "town-about");
  for (int index = 0; const campaign::Marker& marker : open.picture.markers) {
    if (marker.town == town) {
      add_marker(body, open, marker, index++);
    }
  }
  if (correcting) {
    add_town_corrections(app, body, town);
  } else if (can_correct(open)) {
    dialog.add_button({.label = "Correct", .tone = Tone::Aside, .control = {.id = "correct-town", .action = [this] {
                                                                              correcting = true;
                                                                            }}});
  }
  for (const campaign::Offer& offer : open.question.offers) {
    const bool rests_here = offer.answer.verb == Verb::Rest && at(open.known.forces, open.question.force).town == town;
    if (correcting || (offer.answer.town != town && !rests_here)) {
      continue;
    }
    body.gap(14);
    body.callout(
        joined({at(open.setting().forces, open.question.force).name + " is waiting for its order", offer.detail},
               ". ") +
            ".",
        15, app.ui.theme.gold, "order-here");
    const char* march = offer.answer.via == kNone ? "March here" : "Forced march";
    dialog.add_button(
        {.label = rests_here ? "Rest here" : march,
         .tone = Tone::Primary,
         .control = {.id = "go-here", .key = "Enter", .answer = true, .action = answering(app, offer.answer)}});
  }
  return dialog;
}

Dialog ForcesSheet::lay_out(AppState& app, Rect screen) {
  const OpenCampaign& open = *app.campaigns.current();
  const campaign::Situation seen = open.seen();
  Dialog dialog(app.ui, screen, "The forces", 680);
  Column& body = dialog.body();
  body.text(open.viewer == kNobody ? "Each side sees its own forces while it holds the device." : "",
            sans(16, app.ui.theme.ink), "forces-help");
  std::vector<campaign::Marker> markers = open.picture.markers;
  std::ranges::stable_sort(markers, {}, &campaign::Marker::reported);
  for (int index = 0; const campaign::Marker& marker : markers) {
    add_marker(body, open, marker, index++);
    for (const int regiment :
         marker.force == kNone ? seen.garrison_at(marker.town, marker.side) : seen.regiments_of(marker.force)) {
      add_regiment(app, body, regiment);
    }
  }
  for (bool first = true; const int regiment : open.setting().regiment_ids()) {
    const campaign::RegimentState& books = at(open.known.regiments, regiment);
    if (books.serves() || books.accounted_for() == 0) {
      continue;
    }
    if (std::exchange(first, false)) {
      body.gap(18);
      body.heading("Lost");
    }
    add_regiment(app, body, regiment);
  }
  return dialog;
}

Dialog GazetteSheet::lay_out(AppState& app, Rect screen) {
  const OpenCampaign& open = *app.campaigns.current();
  const std::vector<campaign::Chapter>& chapters = open.campaign().chapters();
  const int latest =
      count_of(chapters) - (chapters.size() > 1 && campaign::lines_for(chapters.back(), open.viewer).empty() ? 1 : 0);
  const int shown = day == 0 ? latest : std::min(day, count_of(chapters));
  const campaign::Chapter& chapter = at(chapters, shown - 1);
  Dialog dialog(app.ui, screen, campaign::day_in_words(open.setting(), chapter.start), 780);
  dialog.fill_screen();
  Column& body = dialog.body();
  const CampaignMap map{
      open.setting().plan,
      campaign::picture_of(open.setting(), campaign::View(open.setting(), chapter.start, open.viewer))};
  body.add(std::clamp(body.width() * 0.5F, 280.F, 360.F),
           [&ui = app.ui, map](Rect area) { draw_campaign_map(ui, map, area); });
  body.text("As the day began.", sans(13, app.ui.theme.soft_ink));
  body.gap(10);
  add_day_lines(open, body, chapter, "line");
  add_battle_stories(body, chapter);
  for (const int step : {-1, 1}) {
    dialog.add_button({.label = step < 0 ? "Earlier" : "Later",
                       .control = {.id = step < 0 ? "earlier" : "later",
                                   .disabled = shown + step < 1 || shown + step > count_of(chapters),
                                   .action = app.opener(GazetteSheet{shown + step})}});
  }
  Button page = export_button("export-gazette", "Export", Tone::Primary, [&open]() -> ExportedFile {
    return {file_stem(open.named.name) + "-gazette.html",
            campaign::gazette_page(open.campaign(), open.named.name, open.viewer)};
  });
  page.icon = app.ui.narrow() ? Icon::None : page.icon;
  dialog.add_button(page);
  return dialog;
}

Dialog CampaignMenu::lay_out(AppState& app, Rect screen) {
  const OpenCampaign& open = *app.campaigns.current();
  Dialog dialog(app.ui, screen, "The campaign", 560);
  Column& body = dialog.body();
  const auto rename = [&app, this](const std::string& typed) {
    name = typed;
    if (const std::string tidy = tidy_line(typed, Archive::kMaxName); !tidy.empty()) {
      app.campaigns.change([&](campaign::NamedCampaign& named) { named.name = tidy; });
    }
  };
  add_labelled(body, "Name", "",
               [&ui = app.ui, control = Control{.id = "name", .name = "Name", .value = name, .edit = rename}](
                   Rect area) { text_field(ui, area, control); });
  add_wide_button(body, {.label = "The briefing and the rules",
                         .icon = Icon::Book,
                         .control = {.id = "campaign-rules", .action = app.opener(CampaignRulesSheet{})}});
  const auto file = [&app] { return app.campaigns.export_file(); };
  std::vector<Button> ways{export_button("export", "Export to a file", Tone::Plain, file),
                           {.label = "Copy as text",
                            .icon = Icon::Log,
                            .control = {.id = "copy", .role = Twin::Role::CopyButton, .file = file}}};
  if (app.host.can_share()) {
    ways.push_back({.label = "Share",
                    .icon = Icon::Forward,
                    .control = {.id = "share", .role = Twin::Role::ShareButton, .file = file}});
  }
  add_buttons(body, ways, 150);
  body.gap(6);
  body.text("The file holds both sides' marches, and any battle that has been begun.", sans(14, app.ui.theme.soft_ink),
            "file-help");
  if (can_correct(open) && open.setting().rules().weather.on) {
    add_switch(body,
               {.id = "weather",
                .label = "Correct today's weather",
                .values = collected(
                    std::views::iota(0, 4),
                    [](int each) { return std::string(campaign::weather_name(static_cast<campaign::Weather>(each))); }),
                .chosen = std::to_underlying(open.known.weather),
                .choose = [&app](int weather) { answering(app, {.verb = Verb::SetWeather, .value = weather})(); }});
  }
  body.gap(20);
  add_wide_button(body, {.label = "Delete the campaign",
                         .icon = Icon::Delete,
                         .tone = Tone::Danger,
                         .control = {.id = "delete", .disabled = !open.saved, .action = [&app, id = open.id] {
                                       app.campaigns.discard(id);
                                       app.notice = {.text = "Deleted. Undo is in the list of campaigns."};
                                     }}});
  return dialog;
}

}  // namespace adjutant::ui
