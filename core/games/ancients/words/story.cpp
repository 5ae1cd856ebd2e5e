// What has happened, and what a stand is, for a child.

#include "core/games/ancients/words/phrases.hpp"

namespace adjutant::ancients {
namespace {

std::string fight_story(const Setting& setting, const Combat& combat) {
  const auto& [attacker, defender] = combat.parties;
  const bool won = victor(setting, combat) == Combat::kAttacker;
  std::string hurt = "Nobody is hurt.";
  if (attacker.inflicted > 0 && defender.inflicted > 0) {
    hurt = "Both sides are hurt.";
  } else if (attacker.inflicted + defender.inflicted > 0) {
    hurt = stand_does(setting, attacker.inflicted > 0 ? defender.stand : attacker.stand, "are hurt.", "is hurt.");
  }
  const std::string attackers = stand_name(setting, attacker.stand);
  const std::string defenders = stand_name(setting, defender.stand);
  const std::string charge =
      setting.type(attacker.stand).general
          ? format_either(won, "{} charges {} and wins!", "{} charges {}, but loses!", attackers, defenders)
          : format_either(won, "{} charge {} and win!", "{} charge {}, but lose!", attackers, defenders);
  return fmt::format("{} {} {} off to rest.", charge, hurt,
                     stand_does(setting, won ? defender.stand : attacker.stand, "run", "runs"));
}

}  // namespace

std::optional<std::string> story_sentence(const Setting& setting, const Event& event) {
  using enum Happening;
  if (event.kind == Fought) return fight_story(setting, event.combat);
  if (event.kind == TargetSet || event.kind == TryFailed) return tell(setting, event, "log");
  if (event.kind == Tied || event.kind == TrySucceeded || event.kind == TwoDiceThrown) return "";
  return std::nullopt;
}

std::vector<std::string> story_facts(const Setting& setting, StandId id) {
  const UnitType& type = setting.type(id);
  std::vector<std::string> facts{
      type.general ? "Keep him safe: those who are resting come back only while he is on the field."
                   : "The bigger its number, the better it fights and the harder it is to frighten away.",
      type.mounted ? "Rides any way, and attacks any enemy beside it."
                   : "Walks straight ahead, and attacks only the enemy in front of it."};
  if (setting.roster[id].pikes) facts.emplace_back("Its long spears are good against horses in front.");
  return facts;
}

}  // namespace adjutant::ancients
