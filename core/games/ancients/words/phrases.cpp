#include "core/games/ancients/words/phrases.hpp"

#include <cmath>

namespace adjutant::ancients {
namespace {

std::string others_phrase(const Rules& rules, int others, bool after_named) {
  const std::string stands = counted(others, after_named ? "other" : "stand");
  return rules.switches.no_further_heavies ? fmt::format("{} (not heavy)", stands) : stands;
}

}  // namespace

std::string stand_does(const Setting& setting, int stand, std::string_view plural, std::string_view singular) {
  return fmt::format("{} {}", stand_name(setting, stand), setting.type(stand).general ? singular : plural);
}

std::string type_name(const Setting& setting, int type) {
  return type == kNone ? "stand" : lower_case(setting.rules.units[type].name);
}

std::string owned_by(const Setting& setting, int side, std::string_view thing) {
  const std::string& name = setting.side_name(side);
  return format_either(name.ends_with('s'), "the {}' {}", "the {}'s {}", name, thing);
}

std::string facing_name(int edge) { return edge == kNone ? "about" : std::string(SquareBoard::kSideNames[edge]); }

std::string exact_chance(double chance) {
  constexpr int kLargestPlain = 250;
  constexpr double kRounding = 1e-9;
  for (int whole = 2; whole <= kLargestPlain; ++whole) {
    const long part = std::lround(chance * whole);
    if (part > 0 && part < whole && std::abs(chance * whole - static_cast<double>(part)) < kRounding)
      return fmt::format("{} ({} in {})", percent(chance), part, whole);
  }
  return percent(chance);
}

std::string chances_phrase(const Rules& rules, const Fighters& fighters) {
  return fmt::format("{} to {}", hit_chance(rules, fighters, Combat::kAttacker),
                     hit_chance(rules, fighters, Combat::kDefender));
}

namespace {

/// As the attacker would say it.
std::string advantage_phrase(const Fighters& fighters, int party, Advantage advantage) {
  const bool own = party == Combat::kAttacker;
  const Fighter& holder = fighters[party];
  switch (advantage) {
    case Advantage::Value:
      return fmt::format("for value {} against {}", fighters[0].type->value, fighters[1].type->value);
    case Advantage::Flankers:
      return fmt::format("for {}", counted(holder.flankers, own ? "flanking friend" : "enemy flanker"));
    case Advantage::Pikes:
      return own ? "for pikes facing horse" : "for facing pikes";
    case Advantage::Type:
      return format_either(own, "for being the {}", "for fighting the {}", lower_case(holder.type->name));
    case Advantage::Weather:
      return format_either(own, "for missiles in {}", "for the enemy's missiles in {}",
                           lower_case(holder.weather->name));
    default:
      return own ? "for the helping hand" : "for the enemy's helping hand";
  }
}

}  // namespace

std::string chance_working(const Rules& rules, const Fighters& fighters) {
  std::vector<std::string> parts;
  int shift = 0;
  for (const int party : {Combat::kAttacker, Combat::kDefender}) {
    const int step = party == Combat::kAttacker ? rules.step : -rules.step;
    const Advantages held = advantages(rules, fighters, party);
    shift += held.total() * step;
    if (held.empty() || step == 0) continue;
    parts.push_back(held.working([&](const Factor<Advantage>& row) {
      return factor_phrase(row.amount * step, advantage_phrase(fighters, party, row.reason));
    }));
  }
  if (hit_chance(rules, fighters, Combat::kAttacker) != kD100 / 2 + shift)
    parts.push_back(fmt::format("kept within {} to {}", rules.least_chance, kD100 - rules.least_chance));
  return fmt::format("{}: {}.", chances_phrase(rules, fighters),
                     parts.empty() ? "neither has an advantage" : joined(parts));
}

std::string casualties_phrase(int casualties) {
  return casualties == 0 ? "no casualty" : counted(casualties, "casualty", "casualties");
}

std::string_view throw_phrase(Throw thrown) {
  if (thrown == Throw::Single) return "one die, as usual";
  return thrown == Throw::BetterOfTwo ? "two dice, keeping the better" : "two dice, keeping the worse";
}

std::string_view step_phrase(Stage stage) {
  if (stage <= Stage::Move) return stage <= Stage::Return ? "the return" : "the move";
  if (stage <= Stage::Fight) return stage == Stage::React ? "the reaction" : "the fighting";
  if (stage <= Stage::Rally) return stage == Stage::Rally ? "the rally" : "the combat";
  return "the challenge";
}

std::string target_phrase(const Setting& setting, const Target& target) {
  std::vector<std::string> parts;
  for (const UnitType& type : setting.rules.units) {
    if (target.count_of(type) > 0) parts.push_back(fmt::format("{} {}", target.count_of(type), lower_case(type.name)));
  }
  if (parts.empty()) return others_phrase(setting.rules, target.others, false);
  if (target.others > 0) parts.push_back(others_phrase(setting.rules, target.others, true));
  return fmt::format("{}: {}", counted(target.size(), "stand"), listed(parts));
}

std::string needs_phrase(const Setting& setting, const Needs& needs) {
  std::vector<std::string> parts;
  for (const EnemyKind& kind : needs.kinds) {
    if (kind.needed > 0) parts.push_back(fmt::format("{} {}", kind.needed, type_name(setting, kind.type)));
  }
  if (needs.others > 0) parts.push_back(others_phrase(setting.rules, needs.others, !parts.empty()));
  return listed(parts);
}

std::string weather_effects(const Setting& setting, const Weather& weather) {
  const bool story = setting.options.story;
  std::vector<std::string> parts;
  if (weather.move != 0)
    parts.push_back(story ? "everyone moves more slowly"
                          : fmt::format("each stand has {} less", counted(-weather.move, "point")));
  if (weather.sight > 0 && !setting.rules.switches.own_reaction) {
    parts.push_back(story ? "riders cannot see far"
                          : fmt::format("horse reacts only with an enemy within {}", counted(weather.sight, "square")));
  }
  if (weather.fire != 0) {
    parts.push_back(
        story ? std::string(weather.fire < 0 ? "bows and slings work badly" : "bows and slings work well")
              : fmt::format("stands with missiles fight at {}", signed_number(weather.fire * setting.rules.step)));
  }
  return parts.empty() ? "" : fmt::format("{}.", listed(parts));
}

std::string weather_cue(const Setting& setting, const State& state) {
  const Weather& weather = setting.weather(state.weather);
  const std::string effects = weather_effects(setting, weather);
  return effects.empty() ? "" : fmt::format(" {}: {}", weather.name, effects);
}

std::string tell(const Setting& setting, const Event& event, std::string_view use) {
  const std::string key = fmt::format("{}-{}", use, happening_id(event.kind));
  if (setting.word(key).empty() || (event.kind == Happening::TargetSet && event.target == kNone)) return "";
  const std::string& of_general = setting.word(key + "-general");
  using fmt::arg;
  const int enemy = enemy_of(event.side);
  return fmt::format(
      fmt::runtime(setting.type(event.stand).general && !of_general.empty() ? of_general : setting.word(key)),
      arg("side", setting.side_name(event.side)), arg("enemy", setting.side_name(enemy)), arg("turn", event.turn),
      arg("stand", stand_name(setting, event.stand)),
      arg("place", event.to == kNone ? "the baseline" : setting.board.name(event.to)),
      arg("facing", facing_name(event.facing)), arg("camp", owned_by(setting, enemy, "camp")),
      arg("groups", counted(event.count, "group")), arg("stands", counted(event.count, "stand")),
      arg("markers", counted(event.count, "marker")),
      arg("Tried", capitalised(owned_by(setting, enemy, type_name(setting, event.type)))),
      arg("target", event.target == kNone ? "" : target_phrase(setting, setting.rules.targets[event.target])));
}

}  // namespace adjutant::ancients
