#include "core/napoleonic/words/phrases.hpp"

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/field/pike_and_shot.hpp"

namespace adjutant::napoleonic {
namespace {

std::string rule_phrase(const Setting& setting, const Event& term) {
  if (term.modifier == kNone) return "by rule";
  const std::string ground = lower_case(ground_name(setting, term.ground));
  const std::string says =
      replaced(replaced(setting.rules.modifiers[term.modifier].says, "{in}", ground), "{from}", ground);
  return replaced(says, "{card}", card_name(setting, term.card));
}

std::string ratio_phrase(const Setting& setting, const Event& term) {
  const Ratio* row = term.piece == kNone ? nullptr : ratio_row(setting, term.piece);
  return cat(term.amount, " by the ratio table for strength ", term.total,
             row == nullptr ? "" : cat(" at ", row->muskets, ":", row->pikes));
}

std::string term_phrase(const Setting& setting, const Event& term) {
  switch (term.kind) {
    case Happening::DiceForBlocks:
      return counted(term.amount, "block");
    case Happening::DiceForHalf:
      return cat("half of ", counted(term.total, "block"));
    case Happening::DiceForHalfMoved:
      return cat(term.amount, " for half of ", counted(term.total, "block"), " after moving");
    case Happening::DiceForPikes:
      return cat(term.amount, " for ", counted(term.total, "pike block"));
    case Happening::DiceForMuskets:
      return cat(term.amount, " for ", counted(term.total, "musket block"));
    case Happening::DiceForMarkers:
      return cat(signed_number(term.amount), " for ", counted(term.total, "casualty marker"));
    case Happening::DiceForRatio:
      return ratio_phrase(setting, term);
    case Happening::DiceHalved:
      return cat(signed_number(term.amount), " as fire after moving is halved");
    case Happening::DiceForPistols:
      return "the one die of a caracole";
    case Happening::DiceForGuns:
      return term.total == 1 ? cat(term.amount, " for guns in melee")
                             : cat(term.amount, " for guns at range ", term.total);
    case Happening::DiceForType: {
      const bool unit = term.piece != kNone && !setting.is_leader(term.piece);
      const std::string type = unit ? setting.rules.units[setting.members[term.piece].type].name : "such";
      // Napoleonic types begin with their nation, and so keep their capital.
      return cat(signed_number(term.amount), " as ", setting.period == Period::CivilWar ? lower_case(type) : type);
    }
    case Happening::DiceForSmoke:
      return cat(signed_number(term.amount), " for ", card_name(setting, term.card));
    case Happening::DiceForCorrection:
      return cat(signed_number(term.amount), " by correction");
    case Happening::DiceForSquare:
      return cat(signed_number(term.amount), " as a ", square_words(setting).noun, " limits the roll to ",
                 setting.rules.switches.square_dice);
    default:
      return cat(signed_number(term.amount), " ", rule_phrase(setting, term));
  }
}

}  // namespace

std::string piece_name(const Setting& setting, PieceId piece) {
  return piece < 0 || piece >= std::ssize(setting.members) ? "somebody" : setting.members[piece].name;
}

std::string seat_name(const Setting& setting, int seat) {
  return seat < 0 ? "Somebody" : setting.scenario.seats[seat].name;
}

std::string side_name_of_seat(const Setting& setting, int seat) {
  return seat < 0 ? "Somebody" : setting.scenario.sides[setting.seat_sides[seat]].name;
}

std::string card_name(const Setting& setting, CardId card) {
  return card == kNone || card == kUnknownCard ? "a card" : setting.rules.cards[card].name;
}

std::string ground_name(const Setting& setting, GroundId ground) {
  return ground < 0 ? "Ground" : setting.rules.grounds[ground].name;
}

std::string objective_name(const Setting& setting, int objective) {
  return objective < 0 || objective >= std::ssize(setting.objectives) ? "an objective"
                                                                      : setting.objectives[objective].name;
}

std::string place_name(const Setting& setting, Hex hex) {
  if (hex == kNone) return "another hex";
  if (setting.tiles[hex].ground == setting.rules.clear) return setting.board.name(hex);
  return cat("the ", lower_case(setting.ground(hex).name), " at ", setting.board.name(hex));
}

const SquareWords& square_words(const Setting& setting) {
  static constexpr SquareWords kSquare{"form square", "leave square", "in square", "square"};
  static constexpr SquareWords kStand{"form a stand of pikes", "leave their stand", "in a stand of pikes", "stand"};
  return setting.period == Period::CivilWar ? kStand : kSquare;
}

std::string loss_phrase(const Setting& setting, PieceId unit, int blocks) {
  return unit != kNone && setting.takes_markers(unit) ? cat("take ", counted(blocks, "casualty marker"))
                                                      : cat("lose ", counted(blocks, "block"));
}

std::string weather_effects(const Setting& setting, const Weather& weather) {
  std::vector<std::string> lines;
  if (weather.sight > 0) lines.push_back(cat("Nobody sees beyond ", hexes_phrase(weather.sight), "."));
  if (weather.fire != 0 && setting.options.story) {
    lines.push_back(cat("Shooting is ", weather.fire < 0 ? "harder." : "easier."));
  } else if (weather.fire != 0) {
    lines.push_back(cat("Fire ", weather.fire < 0 ? "loses " : "gains ", dice_phrase(std::abs(weather.fire)), "."));
  }
  if (weather.move != 0)
    lines.push_back(cat("Moves are ", hexes_phrase(-weather.move), " shorter, but never under 1."));
  return joined(lines, " ");
}

std::string faces_phrase(FaceSet faces) {
  std::vector<std::string> names;
  for (int face = 0; face < kFaces; ++face) {
    if (shows(faces, face)) names.emplace_back(kFaceNames[face]);
  }
  return listed(names, "or");
}

std::string section_phrase(int section) {
  return section == Centre ? "in the centre" : cat("on your ", kSectionNames[section]);
}

std::string arms_phrase(const std::array<int, kMaxTallies>& counts) {
  std::vector<std::string> parts;
  for (int arm = 0; arm < kMaxTallies; ++arm) {
    if (counts[arm] > 0) parts.push_back(cat(counts[arm], " ", arm < kArms ? kArmNames[arm] : "of any kind"));
  }
  return listed(parts);
}

std::string working_phrase(const Setting& setting, int dice, std::span<const Event> terms) {
  std::string text = dice == 0 ? "No dice" : dice_phrase(dice);
  PieceId unit = kNone;
  for (const Event& term : terms) {
    if (unit == kNone) {
      text += ": ";
    } else {
      text += term.piece == unit ? ", " : cat("; ", piece_name(setting, term.piece), ": ");
    }
    text += term_phrase(setting, term);
    unit = term.piece;
  }
  return text;
}

std::string working_phrase(const Setting& setting, const Volley& volley) {
  std::vector<Event> terms;
  for (const DiceCount& part : volley.parts) {
    for (const Term& term : part.terms) terms.push_back(term.event(part.unit));
  }
  return working_phrase(setting, volley.dice(), terms);
}

std::string bar_sentence(const Situation& now, PieceId unit, Bar bar) {
  const std::string name = piece_name(now.setting, unit);
  const std::string card =
      card_name(now.setting, now.has_tactic(unit, Effect::Skirmish) ? now.tactic(unit) : card_for(now, unit));
  switch (bar) {
    case Bar::NotOrdered:
      return cat(name, " have no order this turn.");
    case Bar::OnBorder:
      return "Pieces on the border can neither fight nor be attacked.";
    case Bar::Resupplying:
      return cat(name, " have gone for supplies, and cannot fight this turn.");
    case Bar::TooFewForLeader:
      if (now.setting.options.story) return cat(name, " are too weak to hit one rider so far away.");
      return cat("A shot at a lone leader needs ", dice_phrase(now.setting.rules.switches.sabres_to_shoot_leader),
                 " or more.");
    case Bar::MovedGuns:
      return cat(name, " have moved, so they cannot be part of a grand battery.");
    case Bar::Battled:
      return cat(name, " have already fought this turn.");
    case Bar::MovedTooFar:
      return cat(name, " have moved too far to fight this turn.");
    case Bar::JustEntered:
      return cat(name, " cannot fight in the turn that they enter this ground.");
    case Bar::CardForbidsBattle:
      return cat(card, " allows no fighting.");
    case Bar::CardForbidsFire:
      return cat(card, " allows melee only.");
    case Bar::CardForbidsMelee:
      return cat(card, " allows fire only.");
    case Bar::CannotFire:
      return cat(name, " cannot fire: they must be next to the enemy.");
    case Bar::CannotMelee:
      return cat(name, " have no melee dice: they can only fire, and not at an enemy next to them.");
    case Bar::Unloaded:
      return cat(name, " are unloaded. They reload in a turn when they get no order.");
    case Bar::NoMuskets:
      return cat(name, " have no muskets to fire.");
    case Bar::MovedBeforeFire:
      return cat(name, " have moved, so they may melee but not fire.");
    case Bar::OutOfRange:
      return cat(name, " cannot reach that far: it is out of range.");
    case Bar::LoneLeader:
      return "A lone leader cannot be fired at.";
    case Bar::TouchingEnemy:
      if (!now.type(unit).melees())
        return cat(name, " cannot fire with an enemy unit next to them, and have no melee dice.");
      return cat(name, " are next to an enemy unit, so they may melee but not fire.");
    case Bar::NoSight:
      return cat(name, " cannot see the target.");
    case Bar::Weather:
      return cat(name, " can see only ", hexes_phrase(now.weather().sight), " in this weather.");
    case Bar::NoDice:
      return cat(name, now.setting.options.story ? " could do them no harm from there." : " would have no dice.");
    case Bar::None:
      break;
  }
  return {};
}

SceneCard scene_card(const Card& card) {
  SceneCard shown{.name = card.name,
                  .text = card.text,
                  .tactic = !card.is_section_card(),
                  .tactician = card.deck == Deck::Tactician,
                  .pictogram = card.pictogram};
  for (int section = 0; section < kSections; ++section) {
    const int orders = card.sections[section];
    if (orders == 0) continue;
    shown.sections[section] = orders == Card::kCommand ? "C" : cat(orders);
    if (card.effect == Effect::TakeCommand) shown.sections[section] = "L";
  }
  return shown;
}

}  // namespace adjutant::napoleonic
