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
  const std::string side = fmt::format("The {}", setting.side_name(event.side));
  const std::string enemy = fmt::format("the {}", setting.side_name(enemy_of(event.side)));
  switch (event.kind) {
    case Happening::TargetSet:
      if (event.target == kNone) return "";
      return fmt::format("{} win if they chase away {}.", side,
                         target_phrase(setting, setting.rules.targets[event.target]));
    case Happening::BoundBegan:
      return fmt::format("Turn {}: {}", event.turn, setting.side_name(event.side));
    case Happening::LineAdvanced:
      return fmt::format("{} march forward together.", side);
    case Happening::Reacted:
      return fmt::format("{} to a new place.", stand_does(setting, event.stand, "see the enemy coming, and ride",
                                                          "sees the enemy coming, and rides"));
    case Happening::Returned:
      return fmt::format("{} on to the field.", stand_does(setting, event.stand, "come", "comes"));
    case Happening::Fought:
      return fight_story(setting, event.combat);
    case Happening::NoRallyForCamp:
      return fmt::format("{} cannot get their breath back while the enemy is in their camp.", side);
    case Happening::NoRallyForGeneral:
      return fmt::format("{} who are resting will not come back until their general does.", side);
    case Happening::Challenged:
      return fmt::format("{} give a great shout, to frighten {} away.", side, enemy);
    case Happening::TryFailed:
      return fmt::format("{} are brave, and stay.",
                         capitalised(owned_by(setting, enemy_of(event.side), type_name(setting, event.type))));
    case Happening::Destroyed:
      return fmt::format("{} away for good.", stand_does(setting, event.stand, "run", "runs"));
    case Happening::Tied:
    case Happening::TrySucceeded:
    case Happening::TwoDiceThrown:
      return "";
    default:
      return std::nullopt;
  }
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
