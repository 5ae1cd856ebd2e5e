// What Undo says that it will take back.

#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {

std::string Skirmish::undo_label(const Setting& setting, const Answer& answer) {
  switch (answer.verb) {
    case Verb::Done:
      return "the end of that step";
    case Verb::Roll:
      return "the dice entered";
    case Verb::Move:
      return "the move";
    case Verb::Attack:
      return "the attack";
    case Verb::Split:
      return "the split";
    case Verb::Fire:
    case Verb::Again:
      return setting.options.story ? "the shot" : "the volley";
    case Verb::SetOurs:
    case Verb::SetTheirs:
      return "the number of men";
    case Verb::Fight:
      return setting.options.story ? "the fight" : "the roll";
    case Verb::Ask:
    case Verb::OpenRolls:
      return setting.options.story ? "the question" : "the roll";
    case Verb::Inches:
    case Verb::Centimetres:
    case Verb::OpenScale:
      return "the change of scale";
    default:
      return "the report";
  }
}

}  // namespace adjutant::skirmish
