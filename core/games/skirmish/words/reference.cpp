#include "core/games/skirmish/words/reference.hpp"

#include "core/games/skirmish/field/throws.hpp"
#include "core/wargame/extras_words.hpp"

namespace adjutant::skirmish {

std::string ground_effects(const Rules& rules, const Ground& ground) {
  std::vector<std::string> lines;
  if (ground.impassable) lines.emplace_back("Impassable.");
  if (ground.cover) lines.emplace_back("Cover: men in it fire better, and save better against fire.");
  if (ground.blocks_sight) lines.emplace_back("Nobody can fire through it.");
  if (ground.hill)
    lines.push_back(fmt::format("The climb costs {}. It blocks fire between lower places.", rules.uphill_cost));
  if (ground.impassable) return joined(lines, " ");
  if (ground.path) lines.push_back(fmt::format("A move wholly on the path goes {} further.", rules.path_bonus));
  if (ground.halves_move) lines.emplace_back("A move that enters it is halved, rounding up.");
  if (ground.extra_cost > 0) lines.push_back(fmt::format("It costs {} more to enter.", ground.extra_cost));
  if (ground.crossing && rules.switches.crossings) lines.emplace_back("Each man who crosses may be swept away.");
  return lines.empty() ? "No cover." : joined(lines, " ");
}

std::string move_phrase(const Situation& now, const Troop& troop) {
  const int alone = now.weather().slowed(troop.move);
  const int in_crowd = now.weather().slowed(troop.move_in_crowd);
  if (alone == in_crowd) return fmt::format("move {}", distance_phrase(now, alone));
  return fmt::format("move {}, or {} in a group of {} or more", distance_phrase(now, alone),
                     distance_phrase(now, in_crowd), now.rules().crowd);
}

std::string going_reminder(const Situation& now) {
  const Rules& rules = now.rules();
  std::vector<std::string> parts{
      rules.uphill_cost == 2 ? "Uphill: half speed." : fmt::format("Uphill: 1/{} speed.", rules.uphill_cost),
      fmt::format("Path: {} more.", distance_phrase(now, rules.path_bonus))};
  for (const Ground& ground : rules.grounds) {
    if (ground.halves_move)
      parts.push_back(format_either(ground.impassable, "{}: impassable.", "{}: half speed.", ground.name));
    if (ground.extra_cost == 0) continue;
    parts.push_back(fmt::format(
        "{}: {}", ground.name,
        ground.impassable ? "impassable." : fmt::format("{} less.", distance_phrase(now, ground.extra_cost))));
  }
  for (const Scenario::Charge& charge : now.setting.scenario.charges) {
    if (charge.move < kMaxPace)
      parts.push_back(
          fmt::format("With {}: {}.", charge.name, distance_phrase(now, now.weather().slowed(charge.move))));
  }
  if (rules.switches.crossings) parts.emplace_back("Report men who cross a bridge or ford.");
  return joined(parts, " ");
}

std::string weather_reminder(const Situation& now, bool firing) {
  const Weather& weather = now.weather();
  std::vector<std::string> effects;
  if (!firing && weather.move != 0) effects.emplace_back("slows everyone down");
  if (firing && weather.sight > 0)
    effects.push_back(fmt::format("hides anyone beyond {}", distance_phrase(now, weather.sight)));
  if (firing && weather.fire != 0 && now.setting.options.story) {
    effects.emplace_back(weather.fire < 0 ? "makes it harder to shoot" : "makes it easier to shoot");
  } else if (firing && weather.fire != 0) {
    effects.push_back(format_either(weather.fire < 0, "costs each volley {}", "gives each volley {}",
                                    dice_phrase(std::abs(weather.fire))));
  }
  return effects.empty() ? "" : fmt::format("The {} {}. ", lower_case(weather.name), listed(effects));
}

std::string handicap_phrase(const Setting& setting, int side) {
  const int bonus = handicap_of(setting.rules, setting.options, side);
  if (bonus == 0) return {};
  if (setting.options.story) return "Shoots and attacks better";
  return fmt::format("{} on each die to fire or attack", signed_number(bonus));
}

std::vector<std::string> group_facts(const Situation& now, GroupId id) {
  const Rules& rules = now.rules();
  const Troop& troop = now.troop(id);
  const Modifiers help{.handicap = small(handicap_of(rules, now.setting.options, now.side(id)))};
  const auto hits = [&](bool cover) { return faces_phrase(fire_throw(rules, 1, cover, help).marks[0], Mark::First); };
  const auto saves = [&](bool cover) { return save_phrase(save_marks(rules, now.armour(id), cover)); };
  std::vector<std::string> facts{fmt::format("They {}.", move_phrase(now, troop))};
  if (now.group(id).unhorsed > 0 && troop.unhorsed != kNone)
    facts.push_back(fmt::format("With men on foot they {}.", move_phrase(now, rules.troops[troop.unhorsed])));
  if (now.setting.options.story) {
    facts.push_back(troop.weapon == kNone
                        ? "They cannot shoot."
                        : fmt::format("They can shoot as far as {}.", distance_phrase(now, now.range(id))));
    facts.emplace_back("They are safer in cover.");
    return facts;
  }
  facts.push_back(troop.weapon == kNone ? "They cannot fire."
                                        : fmt::format("{} reach {}, and hit on {}, or on {} from cover.",
                                                      rules.weapons[troop.weapon].name,
                                                      distance_phrase(now, now.range(id)), hits(false), hits(true)));
  facts.push_back(fmt::format("{}: {}. In cover, {}.", rules.switches.armour ? now.armour(id).name : "When hit",
                              saves(false), saves(true)));
  return facts;
}

std::vector<std::string> charge_facts(const Situation& now, int charge) {
  const Scenario::Charge& written = now.setting.scenario.charges[charge];
  std::vector<std::string> facts{"Goes with any group that reaches it, and is left behind by one that falls back."};
  if (written.move < kMaxPace)
    facts.push_back(fmt::format("The escort moves {} at most, over open ground.", distance_phrase(now, written.move)));
  const std::vector<Ground>& all = now.rules().grounds;
  const auto grounds =
      collected(written.avoids, [&](const auto& id) { return lower_case(all[index_of(all, id)].name); });
  if (!grounds.empty()) facts.push_back(fmt::format("Cannot enter {}.", listed(grounds, "or")));
  return facts;
}

std::string goal_sentence(const Setting& setting, int side) {
  const Scenario::Side& written = setting.side(side);
  const Force& force = setting.forces[side];
  const std::string place = goal_place(setting, side);
  std::vector<std::string> ways;
  if (force.needed_home > 0) ways.push_back(fmt::format("get {} to {}", men_phrase(force.needed_home), place));
  if (force.charge != kNone) ways.push_back(fmt::format("bring {} to {}", charge_name(setting, force.charge), place));
  if (setting.side(1 - side).goal == Goal::Hold) ways.push_back(fmt::format("take {}", goal_place(setting, 1 - side)));
  if (written.until > 0) {
    ways.push_back(fmt::format("{} until the end of turn {}",
                               written.goal == Goal::Hold ? fmt::format("hold {}", place) : "hold the enemy off",
                               written.until));
  }
  ways.emplace_back("destroy the enemy");
  return capitalised(fmt::format("{}.", joined(ways, ", or ")));
}

std::string verdict_sentence(const Setting& setting, Ending ending, int winner) {
  if (std::string on_time = ExtrasWords(setting).verdict_on_time(winner);
      ending == Ending::Nightfall && !on_time.empty())
    return on_time;
  if (winner == kNone)
    return ending == Ending::Nightfall ? "Night falls, and the fight is drawn." : "Time is up, and the fight is drawn.";
  const Scenario::Side& side = setting.side(winner);
  const std::string place = goal_place(setting, winner);
  switch (ending) {
    case Ending::Objectives:
      return fmt::format("{} win, by their objectives.", side.name);
    case Ending::Home:
      return fmt::format("{} win: enough of their men have reached {}.", side.name, place);
    case Ending::Delivered:
      return fmt::format("{} win: they have brought {} to {}.", side.name,
                         charge_name(setting, setting.forces[winner].charge), place);
    case Ending::Taken:
      return fmt::format("{} win: they have taken {}.", side.name, goal_place(setting, 1 - winner));
    case Ending::Nightfall:
      return fmt::format("{} win: night has fallen, and they are nearer to their aim.", side.name);
    case Ending::Outlasted:
      if (side.goal == Goal::Hold) return fmt::format("{} win: they held {} until the relief came.", side.name, place);
      return fmt::format("{} win: {} have run out of time.", side.name, side_name(setting, 1 - winner));
    default:
      return fmt::format("{} win: {} have no men left on the field.", side.name, side_name(setting, 1 - winner));
  }
}

}  // namespace adjutant::skirmish
