#include "core/features/campaign/gazette.hpp"

#include "core/features/assessor/pages/markup.hpp"
#include "core/features/campaign/battles.hpp"

namespace adjutant::campaign {
namespace {

using assessor::around;
using assessor::css_colour;
using assessor::element;
using assessor::Row;

constexpr int kScale = 10;

std::string point_of(const Setting& setting, int town) {
  return fmt::format("{} {}", setting.plan.towns[town].x * kScale, setting.plan.towns[town].y * kScale);
}

std::string ground_svg(const Setting& setting) {
  std::string drawing;
  for (const Plan::River& river : setting.plan.rivers) {
    std::string path;
    for (std::size_t at = 0; at + 1 < river.size(); at += 2)
      path += fmt::format("{}{} {}", at == 0 ? "M" : "L", river[at] * kScale, river[at + 1] * kScale);
    drawing += assessor::svg_path(path, "fill='none' stroke='#9cc0d6' stroke-width='9' stroke-linejoin='round'");
  }
  for (const int town : setting.town_ids()) {
    for (const Setting::Way& way : setting.ways[town]) {
      if (way.to < town) continue;
      drawing += assessor::svg_path(
          fmt::format("M{}L{}", point_of(setting, town), point_of(setting, way.to)),
          way.bad ? "stroke='#a58d62' stroke-width='3' stroke-dasharray='8 8'" : "stroke='#a58d62' stroke-width='4'");
    }
  }
  return drawing;
}

std::string map_svg(const Setting& setting, const Picture& picture, const std::string& description) {
  constexpr int kMargin = 90;
  std::string drawing = ground_svg(setting);
  for (const int town : setting.town_ids()) {
    const int x = setting.plan.towns[town].x * kScale;
    const int y = setting.plan.towns[town].y * kScale;
    const int holder = picture.holders[town];
    drawing += fmt::format("<circle cx='{}' cy='{}' r='11' fill='{}' stroke='#2a2017' stroke-width='2'/>", x, y,
                           holder == kNone ? "#fbf6e8" : css_colour(setting.colours[holder]));
    drawing +=
        assessor::svg_text(x, y + 32, setting.town_name(town), "font-size='19' text-anchor='middle' fill='#2a2017'");
    for (int above = 20; const Marker& marker : picture.markers) {
      if (marker.town != town) continue;
      drawing += assessor::svg_text(x, y - above, fmt::format("{} {}", marker.name, marker.men),
                                    fmt::format("font-size='18' font-weight='700' text-anchor='middle' "
                                                "stroke='#fbf6e8' stroke-width='5' paint-order='stroke' fill='{}'",
                                                css_colour(setting.colours[marker.side])));
      above += 20;
    }
  }
  return assessor::svg(-kMargin, -kMargin / 2, kMapWidth * kScale + 2 * kMargin, kMapHeight * kScale + kMargin,
                       description, drawing);
}

std::string field_figure(const Setting& setting, const Outcome& outcome) {
  if (outcome.field.empty()) return {};
  try {
    const auto battle = field_of(setting, outcome);
    const std::string caption = fmt::format("{}: the armies as they were drawn up", outcome.title);
    return battle->info().map
               ? assessor::figure(assessor::map_picture(*battle->info().map, battle->public_scene(), caption), caption)
               : "";
  } catch (const InputError&) {
    return {};  // The story stands without it.
  }
}

std::string battle_report(const Setting& setting, const Outcome& outcome) {
  constexpr std::array kWays{"Fought at a table.", "Fought on the map.", "Settled by the computers.",
                             "Fought by other rules."};
  std::string markup = element("h3", fmt::format("The battle of {}", outcome.title)) +
                       element("p class='note'", kWays[std::to_underlying(outcome.fought)]) +
                       field_figure(setting, outcome);
  for (const std::string& paragraph : outcome.story) markup += element("p", paragraph);
  std::string tables;
  for (int side = 0; side < kSides; ++side) {
    std::vector<Row> rows{{Row::Kind::Heading, {setting.side_name(side), "Men", "Lost"}}};
    for (const Outcome::Part& part : outcome.parts) {
      const Setting::Regiment& regiment = setting.regiments[part.regiment];
      if (regiment.side == side) rows.push_back({.cells = {regiment.name, figure(part.men), figure(part.lost)}});
    }
    tables += around("div", assessor::table("figures", rows));
  }
  return markup + around("div class='sides'", tables);
}

std::string returns_of(const Setting& setting, const View& view, int side) {
  std::vector<Row> rows{
      {Row::Kind::Heading,
       {setting.side_name(side), "Raised", "Present", "Stragglers", "Wounded", "Killed", "Prisoners", "Deserted"}}};
  for (const auto& [written, books] : std::views::zip(setting.regiments, view.known.regiments)) {
    if (written.side != side) continue;
    rows.push_back({.cells = {written.name}});
    for (const int men : {books.accounted_for(), books.present, books.stragglers, books.wounded, books.killed,
                          books.captured, books.deserted})
      rows.back().cells.push_back(figure(men));
  }
  return assessor::table("figures", rows);
}

}  // namespace

std::string gazette_page(const Campaign& campaign, const std::string& name, int viewer) {
  const Setting& setting = campaign.setting();
  const View present(setting, campaign.state(), viewer);
  std::string body =
      around("header", element("h1", name) +
                           element("p class='verdict'", campaign.over() ? question_for(setting, present).text
                                                                        : day_in_words(setting, campaign.state())));
  for (const std::string& paragraph : split(setting.plan.briefing, '\n')) body += element("p", paragraph);
  body += element("p class='note'", aims_in_words(setting));
  const auto map_of = [&](const State& state, const std::string& caption) {
    return assessor::figure(map_svg(setting, picture_of(setting, View(setting, state, viewer)), caption), caption);
  };
  for (const Chapter& chapter : campaign.chapters()) {
    body += element("h2", day_in_words(setting, chapter.start)) +
            map_of(chapter.start, fmt::format("The morning of day {}", chapter.start.day));
    for (const Line& line : lines_for(chapter, viewer)) {
      // Each side's own news has its colour, since both are told once it is over.
      const std::string tag =
          line.side == kEveryone ? "p" : fmt::format("p style='color:{}'", css_colour(setting.colours[line.side]));
      body += around(tag, line.grave ? element("strong", line.text) : assessor::escaped(line.text));
    }
    for (const Entry& entry : chapter.entries)
      body += entry.answer.verb == Verb::Settle ? battle_report(setting, entry.outcome) : "";
  }
  if (campaign.over()) body += element("h2", "The end") + map_of(campaign.state(), "The last evening");
  for (int side = 0; side < kSides; ++side)
    body += viewer == side || viewer == kEveryone ? returns_of(setting, present, side) : "";
  return assessor::document(name, body);
}

}  // namespace adjutant::campaign
