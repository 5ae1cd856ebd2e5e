#include "core/skirmish/words/reference.hpp"

#include "core/skirmish/field/throws.hpp"

namespace adjutant::skirmish {

std::string ground_effects(const Rules& rules, const Ground& ground) {
  std::vector<std::string> lines;
  if (ground.impassable) lines.emplace_back("Impassable.");
  if (ground.cover) lines.emplace_back("Cover: men in it fire better, and save better against fire.");
  if (ground.blocks_sight) lines.emplace_back("Nobody can fire through it.");
  if (ground.hill)
    lines.push_back(cat("The climb costs ", rules.uphill_cost, ". It blocks fire between lower places."));
  if (ground.impassable) return joined(lines, " ");
  if (ground.path) lines.push_back(cat("A move wholly on the path goes ", rules.path_bonus, " further."));
  if (ground.halves_move) lines.emplace_back("A move that enters it is halved, rounding up.");
  if (ground.extra_cost > 0) lines.push_back(cat("It costs ", ground.extra_cost, " more to enter."));
  if (ground.crossing && rules.switches.crossings) lines.emplace_back("Each man who crosses may be swept away.");
  return lines.empty() ? "No cover." : joined(lines, " ");
}

std::string move_phrase(const Situation& now, const Troop& troop) {
  const int alone = now.weather().slowed(troop.move);
  const int in_crowd = now.weather().slowed(troop.move_in_crowd);
  if (alone == in_crowd) return cat("move ", distance_phrase(now, alone));
  return cat("move ", distance_phrase(now, alone), ", or ", distance_phrase(now, in_crowd), " in a group of ",
             now.rules().crowd, " or more");
}

std::string going_reminder(const Situation& now) {
  const Rules& rules = now.rules();
  std::vector<std::string> parts{
      rules.uphill_cost == 2 ? "Uphill: half speed." : cat("Uphill: 1/", rules.uphill_cost, " speed."),
      cat("Path: ", distance_phrase(now, rules.path_bonus), " more.")};
  for (const Ground& ground : rules.grounds) {
    if (ground.halves_move) parts.push_back(cat(ground.name, ground.impassable ? ": impassable." : ": half speed."));
    if (ground.extra_cost == 0) continue;
    parts.push_back(
        cat(ground.name, ": ", ground.impassable ? "impassable." : distance_phrase(now, ground.extra_cost) + " less."));
  }
  for (const Scenario::Charge& charge : now.setting.scenario.charges) {
    if (charge.move < kMaxPace)
      parts.push_back(cat("With ", charge.name, ": ", distance_phrase(now, now.weather().slowed(charge.move)), "."));
  }
  if (rules.switches.crossings) parts.emplace_back("Report men who cross a bridge or ford.");
  return joined(parts, " ");
}

std::string weather_reminder(const Situation& now, bool firing) {
  const Weather& weather = now.weather();
  std::vector<std::string> effects;
  if (!firing && weather.move != 0) effects.emplace_back("slows everyone down");
  if (firing && weather.sight > 0) effects.push_back(cat("hides anyone beyond ", distance_phrase(now, weather.sight)));
  if (firing && weather.fire != 0 && now.setting.options.story) {
    effects.push_back(cat("makes it ", weather.fire < 0 ? "harder" : "easier", " to shoot"));
  } else if (firing && weather.fire != 0) {
    effects.push_back(cat(weather.fire < 0 ? "costs" : "gives", " each volley ", dice_phrase(std::abs(weather.fire))));
  }
  return effects.empty() ? "" : cat("The ", lower_case(weather.name), " ", listed(effects), ". ");
}

std::string handicap_phrase(const Setting& setting, int side) {
  const int bonus = handicap_of(setting.rules, setting.options, side);
  if (bonus == 0) return {};
  if (setting.options.story) return "Shoots and attacks better";
  return cat(signed_number(bonus), " on each die to fire or attack");
}

std::vector<std::string> group_facts(const Situation& now, GroupId id) {
  const Rules& rules = now.rules();
  const Troop& troop = now.troop(id);
  const Modifiers help{.handicap = small(handicap_of(rules, now.setting.options, now.side(id)))};
  const auto hits = [&](bool cover) { return faces_phrase(fire_throw(rules, 1, cover, help).marks[0], Mark::First); };
  const auto saves = [&](bool cover) { return save_phrase(save_throw(rules, 1, now.armour(id), cover).marks[0]); };
  std::vector<std::string> facts{cat("They ", move_phrase(now, troop), ".")};
  if (now.group(id).unhorsed > 0 && troop.unhorsed != kNone)
    facts.push_back(cat("With men on foot they ", move_phrase(now, rules.troops[troop.unhorsed]), "."));
  if (now.setting.options.story) {
    facts.push_back(troop.weapon == kNone ? "They cannot shoot."
                                          : cat("They can shoot as far as ", distance_phrase(now, now.range(id)), "."));
    facts.emplace_back("They are safer in cover.");
    return facts;
  }
  facts.push_back(troop.weapon == kNone
                      ? "They cannot fire."
                      : cat(rules.weapons[troop.weapon].name, " reach ", distance_phrase(now, now.range(id)),
                            ", and hit on ", hits(false), ", or on ", hits(true), " from cover."));
  facts.push_back(cat(rules.switches.armour ? now.armour(id).name : "When hit", ": ", saves(false), ". In cover, ",
                      saves(true), "."));
  return facts;
}

std::vector<std::string> charge_facts(const Situation& now, int charge) {
  const Scenario::Charge& written = now.setting.scenario.charges[charge];
  std::vector<std::string> facts{"Goes with any group that reaches it, and is left behind by one that falls back."};
  if (written.move < kMaxPace)
    facts.push_back(cat("The escort moves ", distance_phrase(now, written.move), " at most, over open ground."));
  std::vector<std::string> grounds;
  grounds.reserve(written.avoids.size());
  for (const std::string& id : written.avoids)
    grounds.push_back(lower_case(now.rules().grounds[index_of(now.rules().grounds, id)].name));
  if (!grounds.empty()) facts.push_back(cat("Cannot enter ", listed(grounds, "or"), "."));
  return facts;
}

std::string goal_sentence(const Setting& setting, int side) {
  const Scenario::Side& written = setting.side(side);
  const Force& force = setting.forces[side];
  const std::string place = goal_place(setting, side);
  std::vector<std::string> ways;
  if (force.needed_home > 0) ways.push_back(cat("get ", men_phrase(force.needed_home), " to ", place));
  if (force.charge != kNone) ways.push_back(cat("bring ", charge_name(setting, force.charge), " to ", place));
  if (setting.side(1 - side).goal == Goal::Hold) ways.push_back(cat("take ", goal_place(setting, 1 - side)));
  if (written.until > 0) {
    ways.push_back(cat(written.goal == Goal::Hold ? cat("hold ", place) : "hold the enemy off",
                       " until the end of turn ", written.until));
  }
  ways.emplace_back("destroy the enemy");
  return capitalised(cat(joined(ways, ", or "), "."));
}

std::string verdict_sentence(const Setting& setting, Ending ending, int winner) {
  if (winner == kNone)
    return cat(ending == Ending::Nightfall ? "Night falls" : "Time is up", ", and the fight is drawn.");
  const Scenario::Side& side = setting.side(winner);
  const std::string place = goal_place(setting, winner);
  const std::string opening = cat(side.name, " win: ");
  switch (ending) {
    case Ending::Home:
      return cat(opening, "enough of their men have reached ", place, ".");
    case Ending::Delivered:
      return cat(opening, "they have brought ", charge_name(setting, setting.forces[winner].charge), " to ", place,
                 ".");
    case Ending::Taken:
      return cat(opening, "they have taken ", goal_place(setting, 1 - winner), ".");
    case Ending::Nightfall:
      return cat(opening, "night has fallen, and they are nearer to their aim.");
    case Ending::Outlasted:
      if (side.goal == Goal::Hold) return cat(opening, "they held ", place, " until the relief came.");
      return cat(opening, side_name(setting, 1 - winner), " have run out of time.");
    default:
      return cat(opening, side_name(setting, 1 - winner), " have no men left on the field.");
  }
}

}  // namespace adjutant::skirmish
