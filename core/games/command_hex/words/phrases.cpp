#include "core/games/command_hex/words/phrases.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/field/pike_and_shot.hpp"

namespace adjutant::command_hex {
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
  return row == nullptr ? fmt::format("{} by the ratio table for strength {}", term.amount, term.total)
                        : fmt::format("{} by the ratio table for strength {} at {}:{}", term.amount, term.total,
                                      row->muskets, row->pikes);
}

std::string term_phrase(const Setting& setting, const Event& term) {
  switch (term.kind) {
    case Happening::DiceForBlocks:
      return counted(term.amount, "block");
    case Happening::DiceForHalf:
      return fmt::format("half of {}", counted(term.total, "block"));
    case Happening::DiceForHalfMoved:
      return fmt::format("{} for half of {} after moving", term.amount, counted(term.total, "block"));
    case Happening::DiceForPikes:
      return fmt::format("{} for {}", term.amount, counted(term.total, "pike block"));
    case Happening::DiceForMuskets:
      return fmt::format("{} for {}", term.amount, counted(term.total, "musket block"));
    case Happening::DiceForMarkers:
      return fmt::format("{} for {}", signed_number(term.amount), counted(term.total, "casualty marker"));
    case Happening::DiceForRatio:
      return ratio_phrase(setting, term);
    case Happening::DiceHalved:
      return fmt::format("{} as fire after moving is halved", signed_number(term.amount));
    case Happening::DiceForPistols:
      return "the one die of a caracole";
    case Happening::DiceForGuns:
      return term.total == 1 ? fmt::format("{} for guns in melee", term.amount)
                             : fmt::format("{} for guns at range {}", term.amount, term.total);
    case Happening::DiceForType: {
      const bool unit = term.piece != kNone && !setting.is_leader(term.piece);
      const std::string type = unit ? setting.rules.units[setting.roster[term.piece].type].name : "such";
      // A type that has a nation begins with it, and so keeps its capital.
      const bool national = unit && setting.rules.units[setting.roster[term.piece].type].id.contains('/');
      return fmt::format("{} as {}", signed_number(term.amount), national ? type : lower_case(type));
    }
    case Happening::DiceForSmoke:
      return fmt::format("{} for {}", signed_number(term.amount), card_name(setting, term.card));
    case Happening::DiceForCorrection:
      return fmt::format("{} by correction", signed_number(term.amount));
    case Happening::DiceForSquare:
      return fmt::format("{} as a {} limits the roll to {}", signed_number(term.amount), setting.word("square"),
                         setting.rules.switches.square_dice);
    default:
      return fmt::format("{} {}", signed_number(term.amount), rule_phrase(setting, term));
  }
}

}  // namespace

std::string piece_name(const Setting& setting, PieceId piece) {
  return piece < 0 || piece >= std::ssize(setting.roster) ? "somebody" : setting.roster[piece].name;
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
  return fmt::format("the {} at {}", lower_case(setting.ground(hex).name), setting.board.name(hex));
}

std::string loss_phrase(const Setting& setting, PieceId unit, int blocks) {
  return unit != kNone && setting.takes_markers(unit) ? fmt::format("take {}", counted(blocks, "casualty marker"))
                                                      : fmt::format("lose {}", counted(blocks, "block"));
}

std::string weather_effects(const Setting& setting, const Weather& weather) {
  std::vector<std::string> lines;
  if (weather.sight > 0) lines.push_back(fmt::format("Nobody sees beyond {}.", hexes_phrase(weather.sight)));
  if (weather.fire != 0 && setting.options.story) {
    lines.push_back(std::string(weather.fire < 0 ? "Shooting is harder." : "Shooting is easier."));
  } else if (weather.fire != 0) {
    lines.push_back(
        format_either(weather.fire < 0, "Fire loses {}.", "Fire gains {}.", dice_phrase(std::abs(weather.fire))));
  }
  if (weather.move != 0)
    lines.push_back(fmt::format("Moves are {} shorter, but never under 1.", hexes_phrase(-weather.move)));
  return joined(lines, " ");
}

std::string faces_phrase(const Setting& setting, SymbolSet symbols) {
  std::vector<std::string> names;
  for (const Face& face : setting.rules.faces) {
    if (face.sides > 0 && shows(symbols, face.counts_as)) names.push_back(face.name);
  }
  return listed(names, "or");
}

std::string section_phrase(int section) {
  return section == Centre ? "in the centre" : fmt::format("on your {}", kSectionNames[section]);
}

std::string arms_phrase(const Rules& rules, const std::array<int, kMaxTallies>& counts) {
  std::vector<std::string> parts;
  for (int arm = 0; arm < kMaxTallies; ++arm) {
    if (counts[arm] > 0)
      parts.push_back(fmt::format("{} {}", counts[arm], arm < kArms ? rules.arm_names[arm] : "of any kind"));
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
      text += term.piece == unit ? ", " : fmt::format("; {}: ", piece_name(setting, term.piece));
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
      return fmt::format("{} have no order this turn.", name);
    case Bar::OnBorder:
      return "Pieces on the border can neither fight nor be attacked.";
    case Bar::Resupplying:
      return fmt::format("{} have gone for supplies, and cannot fight this turn.", name);
    case Bar::TooFewForLeader:
      if (now.setting.options.story) return fmt::format("{} are too weak to hit one rider so far away.", name);
      return fmt::format("A shot at a lone leader needs {} or more.",
                         dice_phrase(now.setting.rules.switches.sabres_to_shoot_leader));
    case Bar::MovedGuns:
      return fmt::format("{} have moved, so they cannot be part of a grand battery.", name);
    case Bar::Battled:
      return fmt::format("{} have already fought this turn.", name);
    case Bar::MovedTooFar:
      return fmt::format("{} have moved too far to fight this turn.", name);
    case Bar::JustEntered:
      return fmt::format("{} cannot fight in the turn that they enter this ground.", name);
    case Bar::CardForbidsBattle:
      return fmt::format("{} allows no fighting.", card);
    case Bar::CardForbidsFire:
      return fmt::format("{} allows melee only.", card);
    case Bar::CardForbidsMelee:
      return fmt::format("{} allows fire only.", card);
    case Bar::CannotFire:
      return fmt::format("{} cannot fire: they must be next to the enemy.", name);
    case Bar::CannotMelee:
      return fmt::format("{} have no melee dice: they can only fire, and not at an enemy next to them.", name);
    case Bar::Unloaded:
      return fmt::format("{} are unloaded. They reload in a turn when they get no order.", name);
    case Bar::NoMuskets:
      return fmt::format("{} have no muskets to fire.", name);
    case Bar::MovedBeforeFire:
      return fmt::format("{} have moved, so they may melee but not fire.", name);
    case Bar::OutOfRange:
      return fmt::format("{} cannot reach that far: it is out of range.", name);
    case Bar::LoneLeader:
      return "A lone leader cannot be fired at.";
    case Bar::TouchingEnemy:
      if (!now.type(unit).melees())
        return fmt::format("{} cannot fire with an enemy unit next to them, and have no melee dice.", name);
      return fmt::format("{} are next to an enemy unit, so they may melee but not fire.", name);
    case Bar::NoSight:
      return fmt::format("{} cannot see the target.", name);
    case Bar::Weather:
      return fmt::format("{} can see only {} in this weather.", name, hexes_phrase(now.weather().sight));
    case Bar::NoDice:
      return format_either(now.setting.options.story, "{} could do them no harm from there.", "{} would have no dice.",
                           name);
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
    shown.sections[section] = orders == Card::kCommand ? "C" : fmt::to_string(orders);
    if (card.effect == Effect::TakeCommand) shown.sections[section] = "L";
  }
  return shown;
}

}  // namespace adjutant::command_hex
