// Events as paragraphs of the log.

#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/phrases.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::ancients {
namespace {

/// A real die whose outcome alone was entered has no face to show.
void add_die(Report& report, int face, int sides, bool counts) {
  if (face > 0) report.dice.push_back({.face = fmt::to_string(face), .counts = counts, .sides = sides});
}

std::string sum_phrase(const Setting& setting, const Combat& combat, int party) {
  const Combat::Party& own = combat.parties[party];
  return fmt::format("{} ({} + {}) × {} = {}", stand_name(setting, own.stand), setting.type(own.stand).value,
                     casualties_phrase(own.inflicted), own.d10, product(setting, combat, party));
}

Report combat_report(const Setting& setting, const Combat& combat) {
  const int winner = victor(setting, combat);
  Report report{.working = fmt::format("{}; {}.", sum_phrase(setting, combat, Combat::kAttacker),
                                       sum_phrase(setting, combat, Combat::kDefender))};
  if (winner == kNone) {
    report.text = "A tie: the d10s are rolled again.";
    return report;
  }
  std::vector<std::string> markers;
  for (const int party : {Combat::kAttacker, Combat::kDefender}) {
    const Combat::Party& own = combat.parties[party];
    add_die(report, own.d100, kD100, own.inflicted > 0);
    add_die(report, own.d10, kD10, party == winner);
    if (own.inflicted == 0) continue;
    markers.push_back(fmt::format("{} take {}", setting.side_name(enemy_of(setting.side(own.stand))),
                                  counted(own.inflicted, "marker")));
  }
  const StandId loser = combat.parties[1 - winner].stand;
  const StandId victors = combat.parties[winner].stand;
  report.text = format_either(setting.type(loser).general, "{} {}, who goes to the rally zone. {}.",
                              "{} {}, who go to the rally zone. {}.",
                              winner == Combat::kAttacker ? stand_does(setting, victors, "beat", "beats")
                                                          : stand_does(setting, victors, "throw back", "throws back"),
                              stand_name(setting, loser), markers.empty() ? "No casualties" : joined(markers, "; "));
  report.working = fmt::format("{} {}", chance_working(setting.rules, fighters_of(setting, combat)), report.working);
  return report;
}

bool is_rally(const Event& event) { return event.kind == Happening::Rallied || event.kind == Happening::FailedToRally; }

/// All of a bound's rallies make one paragraph.
Report rally_report(const Setting& setting, std::span<const Event> rolls) {
  Report report{.working = fmt::format("Each needs {} or less on a d100.", setting.rules.rally_chance)};
  std::vector<std::string> ready;
  std::vector<std::string> failed;
  for (const Event& roll : rolls) {
    (roll.kind == Happening::Rallied ? ready : failed).push_back(stand_name(setting, roll.stand));
    add_die(report, roll.face, kD100, roll.kind == Happening::Rallied);
  }
  const bool story = setting.options.story;
  const std::string markers = counted(static_cast<int>(failed.size()), "marker");
  const std::string good =
      format_either(story, "{} will be back in the fight soon.", "Rallied and ready to return: {}.", listed(ready));
  const std::string bad = format_either(story, "{} must rest a little longer.", "Still disordered: {}. {} take {}.",
                                        listed(failed), setting.side_name(rolls[0].side), markers);
  report.text = joined({ready.empty() ? "" : good, failed.empty() ? "" : bad}, " ");
  return story ? Report{.text = report.text} : report;
}

Report try_report(const Setting& setting, const Event& event) {
  if (event.type == kNone) return {};
  const bool success = event.kind == Happening::TrySucceeded;
  const int value = setting.rules.units[event.type].value;
  // A certain try needs no telling: the stand's destruction follows.
  if (event.count >= value) return {};
  Report report{
      .text = format_either(success, "The try at {} succeeds.", "The try at {} fails.", type_name(setting, event.type)),
      .working = fmt::format("{} against a value of {}: {}.", counted(event.count, "marker"), value,
                             percent(static_cast<double>(event.count) / value))};
  add_die(report, event.face, value <= kD6 ? kD6 : kD10, success);
  return report;
}

std::string sentence(const Setting& setting, const Event& event) {
  if (event.kind == Happening::TwoDiceThrown)
    return fmt::format("{} roll {}: {} and not {}.", setting.side_name(event.side), throw_phrase(event.thrown),
                       event.face, event.count);
  const bool arrives = event.kind == Happening::Returned && setting.roster[event.stand].arrives > 0;
  return tell(setting, event, arrives ? "arrival" : "log");
}

Report report_of(const Setting& setting, const Event& event) {
  if (event.kind == Happening::Common)
    return common_report(setting, event.common,
                         [&](const Weather& weather) { return capitalised(weather_effects(setting, weather)); });
  const bool heading = event.kind == Happening::BoundBegan;
  if (setting.options.story) {
    if (auto story = story_sentence(setting, event)) return {.heading = heading, .text = std::move(*story)};
  }
  if (event.kind == Happening::Fought || event.kind == Happening::Tied) return combat_report(setting, event.combat);
  if (event.kind == Happening::TrySucceeded || event.kind == Happening::TryFailed) return try_report(setting, event);
  Report report{.heading = heading, .text = sentence(setting, event)};
  if (event.kind != Happening::TwoDiceThrown) add_die(report, event.face, kD6, true);
  return report;
}

}  // namespace

Narration Ancients::narrate(const Setting& setting, std::span<const Event> events) {
  Narration told{.motions = motions_in(events), .opens_news = std::ranges::any_of(events, opens_news)};
  while (!events.empty()) {
    const auto rallies = static_cast<std::size_t>(std::ranges::find_if_not(events, is_rally) - events.begin());
    Report report = rallies > 0 ? rally_report(setting, events.first(rallies)) : report_of(setting, events[0]);
    report.turn = events[0].turn;
    report.grave = events[0].kind == Happening::Destroyed;
    if (!report.announcement) report.side = events[0].side;
    if (!report.text.empty()) told.reports.push_back(std::move(report));
    events = events.subspan(std::max<std::size_t>(rallies, 1));
  }
  return told;
}

}  // namespace adjutant::ancients
