// What stays the same through a battle: its briefing, its quick reference sheet and its map.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/games/command_hex/words/reference.hpp"
#include "core/games/command_hex/words/story.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::command_hex {
namespace {

ReferenceSection turn_section(const Setting& setting) {
  ReferenceSection turn{"The turn"};
  turn.add("Sequence",
           fmt::format("{}Play a card and name the pieces that it orders. Move them. Attack, once each. Draw.",
                       setting.objectives.empty() ? "" : "Take the banners for objectives that you hold. "));
  std::vector<std::string> aims;
  for (const Scenario::Side& side : setting.scenario.sides)
    aims.push_back(fmt::format("{} need {}", side.name, counted(side.banners, "banner")));
  turn.add("Victory", fmt::format("{}. Each unit destroyed and each leader killed gives one.", joined(aims, "; ")));
  for (const Objective& objective : setting.objectives)
    turn.add(capitalised(objective.name),
             fmt::format("Up to {} for {}.", counted(objective.points, "banner"), setting.side_name(objective.side)));
  for (const Scenario::Seat& seat : setting.scenario.seats) {
    turn.add(seat.name,
             format_either(seat.tactics > 0, "A hand of {0}, and {1} to start.{2}{3}", "A hand of {0}.{2}{3}",
                           counted(seat.hand, "Command card"), counted(seat.tactics, "Tactician card"),
                           seat.cards_per_turn > 1 ? " May play two, if one is a section card." : "",
                           seat.conference ? " Its side may pass cards after it has drawn." : ""));
  }
  return turn;
}

std::string die_phrase(const Rules& rules) {
  std::array<std::string, kSymbols> does{"", "", "", "", "", "drives back", "hits in melee", "misses"};
  std::ranges::transform(rules.arms, does.begin(), [](const Arm& arm) { return "hits " + arm.name; });
  std::vector<std::string> faces;
  for (const Face& face : rules.faces) {
    if (face.sides > 0)
      faces.push_back(fmt::format("{} {} ({})", face.sides, face.name, does[static_cast<int>(face.symbol)]));
  }
  return fmt::format("Of its {} sides: {}.", rules.die.all_sides, listed(faces));
}

ReferenceSection combat_section(const Setting& setting) {
  const Switches& switches = setting.rules.switches;
  const auto arms = [&](Trait trait) { return arms_that(setting.rules, trait); };
  const std::string sabres = faces_phrase(setting, Symbol::Sabres);
  ReferenceSection combat{"Combat"};
  combat.add("Dice", die_phrase(setting.rules) + " Hits come first, then any leader check, then flags.");
  combat.add("Fire", "It needs a clear line, and no enemy next to the firer. There is no reply.");
  combat.add("Melee", fmt::format("A defender that holds its hex battles back. Otherwise the attacker may advance; {} "
                                  "may go 1 hex more and attack again, {}.",
                                  arms(Trait::BreaksThrough),
                                  switches.endless_breakthrough ? "for as long as it wins" : "once"));
  combat.add("Flags", fmt::format("Each sends a unit back towards its baseline, at a block for each hex that it cannot "
                                  "go. Ignore one for a leader, and one for {}.",
                                  counted(switches.supporters, "adjacent friend")));
  combat.add(capitalised(setting.word("square")),
             fmt::format(
                 "{} that {} attacks may {}, with {} in hand and fewer than {} formed. It ties up a card, and rolls "
                 "first. Each side rolls {} at most.",
                 capitalised(arms(Trait::FormsSquare)), arms(Trait::Mounted), setting.word("form_square"),
                 counted(switches.cards_for_square, "card"), switches.square_slots, dice_phrase(switches.square_dice)));
  combat.add("Retiring",
             fmt::format("{} that {} attacks may fall back {}. Only its own symbol then hits.",
                         capitalised(arms(Trait::Retires)), arms(Trait::OnFoot), hexes_phrase(switches.retire)));
  if (switches.combined_arms)
    combat.add("Combined arms", "Ordered guns with range and sight may add their dice to a melee.");
  if (switches.grand_battery) combat.add("Grand battery", "Guns in a chain of hexes may fire as one.");
  if (switches.caracole)
    combat.add("Caracole", "One die of pistols. If it tells, the melee follows; if not, the target replies with one.");
  if (switches.reloading && switches.no_reload_in_contact)
    combat.add("Reloading", "Foot next to an enemy cannot reload.");
  combat.add("Leaders", fmt::format("When his unit loses blocks, he dies if {} all show {}; with {} if it is "
                                    "destroyed. Alone, he flees up to {}.{}",
                                    dice_phrase(switches.leader_check_dice), sabres,
                                    switches.leader_check_dice_wiped_out, hexes_phrase(switches.leader_retreat),
                                    switches.sabres_to_shoot_leader > 0
                                        ? fmt::format(" Fire kills a lone leader with {} on {}.", sabres,
                                                      dice_phrase(switches.sabres_to_shoot_leader))
                                        : ""));
  return combat;
}

/// In the order of Combat.
constexpr std::array kFighting{"", "Fire only.", "Melee only.", "No fighting."};

std::string troops_ordered(const Rules& rules, const Card& card) {
  const std::string how_many =
      card.count == 0 ? "all " : (card.count == 1 ? "1 unit of " : fmt::format("up to {} ", card.count));
  return fmt::format("Orders {}{}{}{}{}{}", how_many, troop_names(rules, card.troops), contact_phrase(card),
                     card.one_section ? " in one section" : "", card.no_squares ? ", but no square" : "",
                     card.or_one_unit ? "; or any 1 unit." : (card.fallback ? "; with none, any 1 unit." : "."));
}

std::string orders_of(const Rules& rules, const Card& card) {
  if (card.effect == Effect::Troops) return troops_ordered(rules, card);
  if (card.effect != Effect::Sections)
    return card.count > 0 && card.deck == Deck::Command ? fmt::format("Its figure is {}.", card.count) : "";
  std::vector<std::string> parts;
  for (int section = 0; section < kSections; ++section) {
    const int orders = card.sections[section];
    if (orders != 0)
      parts.push_back(fmt::format("{} {}", kSectionNames[section],
                                  orders == Card::kCommand ? "as Command" : fmt::to_string(orders)));
  }
  return fmt::format("Orders: {}.", joined(parts));
}

/// With its troops, its ground or its card; or not at all, as it cannot apply in this battle.
bool is_told_elsewhere(const Setting& setting, const Modifier& row) {
  if (row.times == Times::Weather && !setting.keeps().weather) return true;
  if (row.times == Times::Handicap && setting.options.handicap == kNone) return true;
  const bool of_ground = row.layer == Layer::Ground && !(row.in.names.empty() && row.from.names.empty());
  return row.layer == Layer::Unit || of_ground || !row.cards.names.empty();
}

std::string card_dice(const Setting& setting, CardId card) {
  std::vector<std::string> parts;
  for (Modifier row : setting.rules.modifiers) {
    if (!row.cards.has(card)) continue;
    row.cards = {};
    row.says.clear();
    parts.push_back(fmt::format("Dice{}: {}.", conditions_of(setting.rules, row), by_arm(setting.rules, row)));
  }
  return joined(parts, " ");
}

std::string card_figures(const Setting& setting, CardId id) {
  const Card& card = setting.card(id);
  std::vector<std::string> parts{orders_of(setting.rules, card),
                                 card.draw > 1 ? fmt::format("Draw {}, keep one.", card.draw) : "",
                                 card.deck == Deck::Command ? kFighting[static_cast<int>(card.combat)] : "",
                                 card.second_move ? "May move again after firing." : ""};
  for (const MoveRule& rule : card.moves) {
    parts.push_back(
        format_either(rule.led, "{} with a leader{}{}", "{}{}{}", capitalised(troop_names(setting.rules, rule.troops)),
                      rule.move == 0 ? ": no move" : fmt::format(": move {}", rule.move),
                      rule.move_and_battle == rule.move
                          ? "."
                          : (rule.move_and_battle == 0 ? " without fighting."
                                                       : fmt::format(", or {} and fight.", rule.move_and_battle))));
  }
  parts.push_back(card_dice(setting, id));
  return joined(parts, " ");
}

Reference reference_of(const Setting& setting) {
  const Rules& rules = setting.rules;
  Reference reference{.sections = {turn_section(setting),
                                   combat_section(setting),
                                   {"Ground"},
                                   {"Other modifiers"},
                                   {"Tactic cards"},
                                   special_rules_section(setting)}};
  for (const GroundId ground : setting.table_grounds)
    reference.sections[2].add(rules.grounds[ground].name, ground_effects(setting, ground));
  for (const Modifier& row : rules.modifiers) {
    if (is_told_elsewhere(setting, row)) continue;
    reference.sections[3].lines.push_back(
        {capitalised(plain_words(row)), fmt::format("Dice{}: {}.", conditions_of(rules, row), by_arm(rules, row))});
  }
  for (const CardId id : ids<CardId>(rules.cards.size())) {
    const Card& card = rules.cards[id];
    if (card.copies == 0) continue;
    reference.deck.push_back({scene_card(card), card_figures(setting, id), card.copies});
    if ((card.deck == Deck::Command && !card.is_section_card()) || !card_dice(setting, id).empty())
      reference.sections[4].add(card.name, card.effect == Effect::Troops
                                               ? card_figures(setting, id)
                                               : joined({card.text, card_dice(setting, id)}, " "));
  }
  std::rotate(reference.sections.begin() + 1, reference.sections.end() - 1, reference.sections.end());
  std::erase_if(reference.sections, [](const ReferenceSection& section) { return section.lines.empty(); });

  return reference;
}

std::string story_ground(const Setting& setting, GroundId ground) {
  const auto hinders = [&](Selection Modifier::* place) {
    return std::ranges::any_of(setting.rules.modifiers, [&](const Modifier& row) {
      return (row.*place).has(ground) && std::ranges::min(row.dice) < 0;
    });
  };
  return joined(
      {without_dice(ground_effects(setting, ground)), hinders(&Modifier::in) ? "Men here can be harder to hurt." : "",
       hinders(&Modifier::from) ? "It can be harder to fight from here." : ""},
      " ");
}

SceneMap scene_map(const Setting& setting, const Scenario::Map& written) {
  SceneMap map;
  for (const Hex hex : setting.board.hexes()) {
    const Tile& tile = setting.tiles[hex];
    const Ground& ground = setting.ground(hex);
    SceneCell cell = setting.board.scene_cell(hex);
    cell.ground = ground.name;
    cell.art = ground.art;
    cell.effects = ground_effects(setting, tile.ground);
    cell.hill = ground.hill;
    cell.works = tile.works;
    if (setting.options.story) cell.effects = story_ground(setting, tile.ground);
    if (cell.border) {
      cell.ground = "Border";
      cell.effects = "Pieces here cannot fight, support or be attacked until they march on. Nothing enters it.";
    }

    map.cells.push_back(std::move(cell));
  }
  mark_objectives(setting, map, [&](const Objective& objective, int /*hex*/) {
    return fmt::format("Worth a banner to {} if they hold it as their turn begins.", setting.side_name(objective.side));
  });
  for (const int x : written.section_lines) map.section_lines.push_back(static_cast<float>(x) / 2);
  for (const Scenario::Place& place : written.places)
    map.places.push_back({place.name, setting.board.find(place.hex).value_or(0)});
  return map;
}

}  // namespace

BattleInfo CommandHex::describe(const Setting& setting) {
  BattleInfo info = wargame_info(
      setting, setting.scenario.map.transform([&](const Scenario::Map& map) { return scene_map(setting, map); }),
      reference_of(setting));
  for (const Face& face : setting.rules.faces)
    info.reference.die.insert(info.reference.die.end(), face.sides,
                              {std::string(kFacePictograms[face.pictogram]), true});
  const std::string special =
      joined(collected(special_rules_section(setting).lines, &ReferenceSection::Line::text), " ");
  info.briefing = joined({info.briefing, setting.options.story ? without_dice(special) : special}, "\n\n");
  return info;
}

}  // namespace adjutant::command_hex
