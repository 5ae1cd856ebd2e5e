// What has happened, and what a stand is, for a child.

#include "core/ancients/words/phrases.hpp"
#include "core/ancients/words/telling.hpp"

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
  return cat(stand_does(setting, attacker.stand, "charge ", "charges "), stand_name(setting, defender.stand),
             won ? " and " : ", but ",
             setting.type(attacker.stand).general ? (won ? "wins! " : "loses! ") : (won ? "win! " : "lose! "), hurt,
             " ", stand_does(setting, won ? defender.stand : attacker.stand, "run", "runs"), " off to rest.");
}

}  // namespace

std::optional<std::string> story_sentence(const Setting& setting, const Event& event) {
  const std::string side = "The " + setting.side_name(event.side);
  const std::string enemy = "the " + setting.side_name(enemy_of(event.side));
  switch (event.kind) {
    case Happening::TargetSet:
      if (event.target == kNone) return "";
      return cat(side, " win if they chase away ", target_phrase(setting, setting.rules.targets[event.target]), ".");
    case Happening::BoundBegan:
      return cat("Turn ", event.turn, ": ", setting.side_name(event.side));
    case Happening::LineAdvanced:
      return side + " march forward together.";
    case Happening::Reacted:
      return stand_does(setting, event.stand, "see the enemy coming, and ride", "sees the enemy coming, and rides") +
             " to a new place.";
    case Happening::Returned:
      return stand_does(setting, event.stand, "come", "comes") + " on to the field.";
    case Happening::Fought:
      return fight_story(setting, event.combat);
    case Happening::NoRallyForCamp:
      return side + " cannot get their breath back while the enemy is in their camp.";
    case Happening::NoRallyForGeneral:
      return side + " who are resting will not come back until their general does.";
    case Happening::Challenged:
      return cat(side, " give a great shout, to frighten ", enemy, " away.");
    case Happening::TryFailed:
      return capitalised(owned_by(setting, enemy_of(event.side), type_name(setting, event.type))) +
             " are brave, and stay.";
    case Happening::Destroyed:
      return stand_does(setting, event.stand, "run", "runs") + " away for good.";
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
  if (setting.members[id].pikes) facts.emplace_back("Its long spears are good against horses in front.");
  return facts;
}

}  // namespace adjutant::ancients
