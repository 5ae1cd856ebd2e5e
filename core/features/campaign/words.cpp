#include "core/features/campaign/words.hpp"

namespace adjutant::campaign {
namespace {

std::string condition_of(const ForceState& force) {
  const std::string bread = fmt::format("cut off, with bread for {}", counted(force.bread, "day"));
  return joined({force.weary ? "weary" : "", force.hungry ? "starving" : (force.supplied ? "" : bread)}, " and ");
}

Marker own_marker(const Situation& now, int force) {
  const ForceState& own = now.state.forces[force];
  const std::string men = figure(now.men_of(force));
  return {
      .side = now.side_of(force),
      .town = own.town,
      .force = force,
      .name = now.setting.forces[force].name,
      .men = men,
      .about = joined({fmt::format("{} men, under {}", men, now.commander_of(force)), condition_of(own)}, "; ") + "."};
}

Marker reported_marker(const Situation& now, int force, const Sighting& seen) {
  // A report is made in the evening, so it is fresh all the next day.
  const bool stale = now.state.day - seen.day > 1;
  return {.side = now.side_of(force),
          .town = seen.town,
          .force = force,
          .name = now.setting.forces[force].name,
          .men = figure(seen.men) + "?",
          .about = fmt::format("About {} men, {} on day {}.", figure(seen.men),
                               seen.by_scouts ? "by the scouts' report" : "seen", seen.day),
          .reported = true,
          .stale = stale};
}

void add_garrisons(const Situation& now, int viewer, std::vector<Marker>& markers) {
  for (const int town : now.setting.town_ids()) {
    for (int side = 0; side < kSides; ++side) {
      const std::vector<int> garrison = now.garrison_at(town, side);
      const int reported = viewer == enemy_of(side) ? now.state.sides[viewer].garrisons[town] : 0;
      if (garrison.empty() && reported == 0) continue;
      const std::string men = garrison.empty() ? figure(reported) + "?" : figure(now.men_in(garrison));
      markers.push_back({.side = side,
                         .town = town,
                         .name = "Garrison",
                         .men = men,
                         .about = garrison.empty() ? fmt::format("About {} men.", figure(reported))
                                                   : fmt::format("{}, with {} men.",
                                                                 now.setting.regiments[garrison.front()].name, men),
                         .reported = garrison.empty()});
    }
  }
}

int reported_at(const Situation& now, int side, int town) {
  int men = 0;
  for (const Sighting& seen : now.state.sides[side].sightings) men += seen.town == town ? seen.men : 0;
  return men;
}

std::string march_detail(const Situation& now, int side, const Answer& order, const std::vector<bool>& supplied) {
  const Plan::Town& town = now.setting.plan.towns[order.town];
  const int enemy = reported_at(now, side, order.town);
  const bool to_be_won = now.state.holders[order.town] != side;
  return capitalised(joined({order.via == kNone ? "" : "forced, by " + now.setting.town_name(order.via),
                             enemy > 0 ? fmt::format("{} of the enemy?", figure(enemy)) : "",
                             order.town == now.setting.goals[side] ? "your goal" : "",
                             to_be_won && town.points > 0 ? counted(town.points, "point") : "",
                             supplied[order.town] || town.depot ? "" : "out of supply"},
                            " · "));
}

Offer march_offer(const Situation& now, const Answer& order, const std::vector<bool>& supplied) {
  const int force = now.state.asked;
  const std::string& town = now.setting.town_name(now.state.forces[force].town);
  switch (order.verb) {
    case Verb::March:
      return {order, now.setting.town_name(order.town), march_detail(now, now.side_of(force), order, supplied),
              order.via != kNone};
    case Verb::LeaveGarrison:
      return {order, now.setting.regiments[order.regiment].name,
              fmt::format("{} men", figure(now.state.regiments[order.regiment].present)), true};
    case Verb::TakeUpGarrison:
      return {order, "Take up the garrison", "", true};
    default:
      return {order, fmt::format("Rest at {}", town), now.setting.rules().stragglers.on ? "Stragglers rejoin" : ""};
  }
}

Question march_question(const Situation& now, const std::vector<Answer>& options) {
  const int force = now.state.asked;
  const int side = now.side_of(force);
  const std::vector<bool> supplied = supplied_towns(now.setting, now.state.holders, side, [](int) { return false; });
  return {side, force,
          fmt::format("{}: where does {} march?", now.setting.side_name(side), now.setting.forces[force].name),
          own_marker(now, force).about,
          collected(options, [&](const Answer& order) { return march_offer(now, order, supplied); })};
}

Question stance_question(const Situation& now, const std::vector<Answer>& options) {
  const int side = now.state.asked;
  const int town = now.state.meeting;
  const Rules& rules = now.setting.rules();
  const std::string near =
      listed(collected(now.within_call(side), [&](int force) { return now.setting.forces[force].name; }));
  const bool weary =
      std::ranges::any_of(now.forces_at(town, side), [&](int force) { return now.state.forces[force].weary; });
  const auto offer = [&](const Answer& option) -> Offer {
    const auto stance = static_cast<Stance>(option.value);
    if (stance == Stance::Refuse)
      return {option, "Refuse battle",
              fmt::format("{}% to get away, if there is a road", rules.refusal.chance / (weary ? 2 : 1))};
    if (stance == Stance::FightAlone) return {option, "Fight alone", fmt::format("Without {}", near)};
    return {option, "Give battle",
            near.empty() ? "" : fmt::format("And call {}: {}% to come", near, rules.guns.chance)};
  };
  return {side, kNone,
          fmt::format("{}: do you give battle at {}?", now.setting.side_name(side), now.setting.town_name(town)),
          fmt::format("You have {} men there. The enemy seems to have {}.",
                      figure(now.men_in(now.regiments_at(town, side))), figure(reported_at(now, side, town))),
          collected(options, offer)};
}

}  // namespace

int standing_viewer(const Campaign& campaign) {
  const Setting& setting = campaign.setting();
  if (campaign.over() || (setting.by_computer(0) && setting.by_computer(1))) return kEveryone;
  return setting.by_computer(0) == setting.by_computer(1) ? kNobody : static_cast<int>(setting.by_computer(0));
}

Picture picture_of(const Setting& setting, const View& view) {
  const Situation now{setting, view.known};
  const bool meets = view.known.phase == Phase::Stance || view.known.phase == Phase::Battle;
  Picture picture{.holders = view.known.holders, .meeting = meets ? view.known.meeting : kNone};
  for (const int force : setting.force_ids()) {
    const ForceState& own = view.known.forces[force];
    if (own.town != kNone) {
      picture.markers.push_back(own_marker(now, force));
      if (view.known.phase == Phase::Marches && own.to != kNone)
        picture.arrows.push_back({now.side_of(force), own.via == kNone ? std::vector{own.town, own.to}
                                                                       : std::vector{own.town, own.via, own.to}});
      if (meets && own.from != kNone) picture.arrows.push_back({now.side_of(force), {own.from, own.town}});
    } else if (view.side >= 0 && view.known.sides[view.side].sightings[force].town != kNone) {
      picture.markers.push_back(reported_marker(now, force, view.known.sides[view.side].sightings[force]));
    }
  }
  add_garrisons(now, view.side, picture.markers);
  return picture;
}

Question question_for(const Setting& setting, const View& view) {
  const Situation now{setting, view.known};
  const State& known = view.known;
  if (known.phase == Phase::Over) {
    return {.side = known.winner,
            .text = known.winner == kNone ? "The campaign is drawn."
                                          : fmt::format("{} win the campaign.", setting.side_name(known.winner))};
  }
  if (known.phase == Phase::Battle)
    return {.text = fmt::format("There is a battle at {}. How is it to be fought?", setting.town_name(known.meeting))};
  const int side = now.side_asked();
  if (view.side != side)
    return {.side = side,
            .text = fmt::format("{}: take the device, and let the others look away.", setting.side_name(side))};
  const std::vector<Answer> options = options_for(setting, view);
  return known.phase == Phase::Marches ? march_question(now, options) : stance_question(now, options);
}

std::vector<Line> lines_for(const Chapter& chapter, int viewer) {
  std::vector<Line> lines = chapter.lines;
  std::erase_if(lines,
                [&](const Line& line) { return viewer != kEveryone && line.side != kEveryone && line.side != viewer; });
  return lines;
}

std::string undo_label(const Setting& setting, const Campaign::Undo& undo, int viewer) {
  if (undo.answer.corrects()) return "the correction";
  if (undo.answer.verb == Verb::Settle) return "the battle's result";
  if (undo.answer.verb == Verb::Stand) return "the answer to battle";
  if (undo.answer.verb != Verb::Rest && undo.answer.verb != Verb::March) return "the garrison";
  return setting.forces[undo.asked].side == viewer ? fmt::format("the order to {}", setting.forces[undo.asked].name)
                                                   : "the last order";
}

std::string_view weather_name(Weather weather) {
  constexpr std::array<std::string_view, 4> kNames{"Fine", "Rain", "Fog", "Heat"};
  return kNames[std::to_underlying(weather)];
}

std::string day_in_words(const Setting& setting, const State& state) {
  return joined({fmt::format("Day {} of {}", state.day, setting.plan.days),
                 setting.rules().weather.on ? std::string(weather_name(state.weather)) : ""},
                " · ");
}

std::string aims_in_words(const Setting& setting) {
  std::vector<std::string> lines;
  for (int side = 0; side < kSides; ++side) {
    if (setting.goals[side] != kNone)
      lines.push_back(fmt::format("{} win at once if a supplied force of theirs rests for a day in {}.",
                                  setting.side_name(side), setting.town_name(setting.goals[side])));
  }
  lines.push_back(
      fmt::format("A side with no army left loses. After {}, the higher score wins: the points of the towns held, and "
                  "{} for each victory.",
                  counted(setting.plan.days, "day"), setting.rules().battles.points));
  return joined(lines, " ");
}

std::string books_in_words(const Situation& now, int regiment) {
  const RegimentState& books = now.state.regiments[regiment];
  std::vector<std::string> parts;
  for (const auto& [men, what] : {std::pair(books.stragglers, "stragglers"),
                                  {books.wounded, "wounded"},
                                  {books.killed, "killed"},
                                  {books.captured, "prisoners"},
                                  {books.deserted, "deserted"},
                                  {books.replacements, "replacements"},
                                  {books.corrected, "by correction"}}) {
    if (men != 0) parts.push_back(fmt::format("{} {}", figure(men), what));
  }
  return joined({fmt::format("{} of {} men", figure(books.present), figure(now.setting.regiments[regiment].men)),
                 joined(parts), now.is_seasoned(regiment) ? "Seasoned" : ""},
                ". ") +
         ".";
}

}  // namespace adjutant::campaign
