#include "core/games/command_hex/words/phrases.hpp"

#include "core/games/command_hex/field/command.hpp"

namespace adjutant::command_hex {
namespace {

std::string rule_phrase(const Setting& setting, const Term& term) {
  if (term.modifier == kNone) return "by rule";
  const std::string ground = lower_case(ground_name(setting, term.ground));
  const std::string says =
      replaced(replaced(setting.rules.modifiers[term.modifier].says, "{in}", ground), "{from}", ground);
  return replaced(says, "{card}", card_name(setting, term.card));
}

std::string type_phrase(const Setting& setting, PieceId unit) {
  if (unit == kNone || setting.is_leader(unit)) return "such";
  const UnitType& type = setting.rules.units[setting.roster[unit].type];
  // A type that has a nation begins with it, and so keeps its capital.
  return type.id.contains('/') ? type.name : lower_case(type.name);
}

std::string term_phrase(const Setting& setting, PieceId unit, const Term& term) {
  if (term.kind == Happening::DiceForBlocks) return counted(term.amount, "block");
  const bool guns =
      unit == kNone || setting.is_leader(unit) || setting.rules.is(setting.roster[unit].type, Trait::Guns);
  if (term.kind == Happening::DiceForGuns && term.total == 1)
    return format_either(guns, "{} for guns in melee", "{} in melee", term.amount);
  const Ratio* row = unit == kNone ? nullptr : ratio_row(setting, unit);
  return fmt::format(fmt::runtime(wording_of(setting, "working", happening_id(term.kind))), "dice"_a = term.amount,
                     "change"_a = signed_number(term.amount), "total"_a = term.total,
                     "s"_a = term.total == 1 ? "" : "s", "type"_a = type_phrase(setting, unit),
                     "guns"_a = guns ? "for guns " : "",
                     "ratio"_a = row == nullptr ? "" : fmt::format(" at {}:{}", row->muskets, row->pikes),
                     "rule"_a = rule_phrase(setting, term), "card"_a = card_name(setting, term.card),
                     "square"_a = setting.word("square"), "limit"_a = setting.rules.switches.square_dice);
}

}  // namespace

std::string piece_name(const Setting& setting, PieceId piece) {
  return piece < 0 || piece >= std::ssize(setting.roster) ? "somebody" : setting.roster[piece].name;
}

std::string seat_name(const Setting& setting, int seat) { return seat < 0 ? "Somebody" : setting.seat_names[seat]; }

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
  const std::string dice = dice_phrase(std::abs(weather.fire));
  if (weather.fire < 0)
    lines.push_back(format_either(setting.options.story, "Shooting is harder.", "Fire loses {}.", dice));
  if (weather.fire > 0)
    lines.push_back(format_either(setting.options.story, "Shooting is easier.", "Fire gains {}.", dice));
  if (weather.move != 0)
    lines.push_back(fmt::format("Moves are {} shorter, but never under 1.", hexes_phrase(-weather.move)));
  return joined(lines, " ");
}

std::string faces_phrase(const Setting& setting, SymbolSet symbols) {
  std::vector<std::string> names;
  for (const Face& face : setting.rules.faces) {
    if (face.sides > 0 && shows(symbols, face.symbol)) names.push_back(face.name);
  }
  return listed(names, "or");
}

std::string raising_phrase(const Setting& setting, const Tally& dice) {
  const std::size_t sabres = setting.rules.arms.size() + 1;
  const std::string text =
      joined({arms_phrase(setting.rules, dice),
              sabres < dice.size() && dice[sabres] > 0 ? fmt::format("{} for works", dice[sabres]) : ""},
             "; ");
  return text.empty() ? "nothing" : text;
}

std::string award_name(const Setting& setting, int award) {
  return award < 0 || award >= std::ssize(setting.awards) ? "an objective" : setting.awards[award].name;
}

std::string section_phrase(int section) {
  return section == Centre ? "in the centre" : fmt::format("on your {}", kSectionNames[section]);
}

std::string arms_that(const Rules& rules, Trait trait) {
  auto names = collected(rules.arms, [trait](const Arm& arm) { return arm.is(trait) ? arm.name : ""; });
  std::erase(names, "");
  return names.empty() ? "nobody" : listed(names, "or");
}

std::string working_phrase(const Setting& setting, int dice, std::span<const DiceCount> parts) {
  std::vector<std::string> said;
  for (const DiceCount& part : parts) {
    const std::string rows =
        part.terms.working([&](const Term& term) { return term_phrase(setting, part.unit, term); });
    if (!rows.empty())
      said.push_back(said.empty() ? rows : fmt::format("{}: {}", piece_name(setting, part.unit), rows));
  }
  return joined({dice == 0 ? "No dice" : dice_phrase(dice), joined(said, "; ")}, ": ");
}

std::string bar_sentence(const Situation& now, PieceId unit, Bar bar) {
  static const Wording<Bar> kReasons{
      {Bar::NotOrdered, "{name} have no order this turn."},
      {Bar::OnBorder, "Pieces on the border can neither fight nor be attacked."},
      {Bar::Resupplying, "{name} have gone for supplies, and cannot fight this turn."},
      {Bar::TooFewForLeader, "A shot at a lone leader needs {dice} or more."},
      {Bar::MovedGuns, "{name} have moved, so they cannot be part of a grand battery."},
      {Bar::Battled, "{name} have already fought this turn."},
      {Bar::MovedTooFar, "{name} have moved too far to fight this turn."},
      {Bar::JustEntered, "{name} cannot fight in the turn that they enter this ground."},
      {Bar::CardForbidsBattle, "{card} allows no fighting."},
      {Bar::CardForbidsFire, "{card} allows melee only."},
      {Bar::CardForbidsMelee, "{card} allows fire only."},
      {Bar::CannotFire, "{name} cannot fire: they must be next to the enemy."},
      {Bar::CannotMelee, "{name} have no melee dice: they can only fire, and not at an enemy next to them."},
      {Bar::Unloaded, "{name} are unloaded. They reload in a turn when they get no order."},
      {Bar::NoMuskets, "{name} have no muskets to fire."},
      {Bar::MovedBeforeFire, "{name} have moved, so they may melee but not fire."},
      {Bar::OutOfRange, "{name} cannot reach that far: it is out of range."},
      {Bar::LoneLeader, "A lone leader cannot be fired at."},
      {Bar::TouchingEnemy, "{name} are next to an enemy unit, so they may melee but not fire."},
      {Bar::NoSight, "{name} cannot see the target."},
      {Bar::Weather, "{name} can see only {sight} in this weather."},
      {Bar::NoDice, "{name} would have no dice."},
  };
  static const Wording<Bar> kInStory{
      {Bar::TooFewForLeader, "{name} are too weak to hit one rider so far away."},
      {Bar::NoDice, "{name} could do them no harm from there."},
  };
  const Setting& setting = now.setting;
  const std::string name = piece_name(setting, unit);
  if (bar == Bar::TouchingEnemy && !now.type(unit).melees())
    return fmt::format("{} cannot fire with an enemy unit next to them, and have no melee dice.", name);
  const CardId card = now.has_tactic(unit, Effect::Skirmish) ? now.tactic(unit) : card_for(now, unit);
  return fill(setting.options.story && kInStory.contains(bar) ? kInStory : kReasons, bar, "name"_a = name,
              "card"_a = card_name(setting, card), "sight"_a = hexes_phrase(now.weather().sight),
              "dice"_a = dice_phrase(setting.rules.switches.sabres_to_shoot_leader));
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
