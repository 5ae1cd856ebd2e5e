// The special rules of a battle, in brief.
#include "core/games/command_hex/words/phrases.hpp"
#include "core/games/command_hex/words/reference.hpp"

namespace adjutant::command_hex {
namespace {

void add_national_rules(const Scenario::Seat& army, ReferenceSection& section) {
  if (army.iron_will > 0)
    section.add("Iron Will", fmt::format("{} have {}. Each lets a unit with the will ignore one more flag, once.",
                                         army.name, counted(army.iron_will, "counter")));
  if (army.guerrillas != kNone) {
    section.add("Guerrillas",
                fmt::format("{} begin with {}, and may take one after a Scout card in place of a choice of cards. "
                            "A counter cancels the enemy's card, unless he rolls sabres on one die.",
                            army.name, counted(army.guerrillas, "counter")));
  }
  if (army.mother_russia) {
    section.add(
        "Mother Russia",
        fmt::format(
            "Before the battle {} roll a die for each card in hand. Infantry gives a line unit a block, and artillery "
            "a battery. "
            "Cavalry raises Cossacks, and sabres dig works. A flag gives a light unit a block, or does any of these.{}",
            army.name,
            army.voids.empty() ? "" : fmt::format(" Here a roll of {} gives nothing.", listed(army.voids, "or"))));
  }
}

void add_scenario_rules(const Setting& setting, const Scenario::Seat& army, ReferenceSection& section) {
  const auto names = [](const std::vector<std::string>& ids, const auto& items) {
    return listed(collected(ids, [&](const std::string& id) { return items[index_of(items, id)].name; }), "or");
  };
  if (army.time_pressure)
    section.add(
        "Time pressure",
        fmt::format("After a Scout card {} may take a banner in place of a choice of cards, but never the winning one.",
                    army.name));
  if (army.shrinks_to > 0) {
    section.add("Shrinking hand",
                format_either(army.shrinks_by.empty(), "Each enemy banner costs {0} a card for good, down to {1}.",
                              "Each enemy unit that counts for {2} costs {0} a card for good, down to {1}.", army.name,
                              army.shrinks_to, army.shrinks_by));
  }
  if (army.grows_to > 0)
    section.add("Growing hand",
                fmt::format("{} draw an extra card each turn, until they hold {}.", army.name, army.grows_to));
  if (army.square_units > 0)
    section.add("Few squares", fmt::format("Of {}, only {} may ever {}.", army.name, counted(army.square_units, "unit"),
                                           setting.word("form_square")));
  if (!army.caught_by.empty())
    section.add("Caught in line",
                fmt::format("During an enemy {}, {} can neither {} nor strike first.",
                            names(army.caught_by, setting.rules.cards), army.name, setting.word("form_square")));
  if (!army.deserters.empty())
    section.add("Desertion",
                fmt::format("Once {} have lost {} of {}, the others leave. That gives no banner.", army.name,
                            counted(army.desert_after, "unit"), names(army.deserters, setting.rules.units)));
}

}  // namespace

ReferenceSection special_rules_section(const Setting& setting) {
  ReferenceSection section{"Special rules"};
  const Switches& switches = setting.rules.switches;
  if (const Scenario::FirstMove first = setting.scenario.first_move; first != Scenario::FirstMove::AsListed) {
    section.add(
        "First move",
        joined({first == Scenario::FirstMove::Cards
                    ? "Each side shows a card that it must then play. The one with fewer orders begins."
                    : "Each side rolls 4 dice, and the one with more sabres begins.",
                setting.ties_to == kNone ? "" : fmt::format("A tie goes to {}.", setting.side_name(setting.ties_to))},
               " "));
  }
  for (const Scenario::Seat& army : setting.scenario.seats) {
    add_national_rules(army, section);
    add_scenario_rules(setting, army, section);
  }
  if (switches.garrisons && setting.has_garrisons)
    section.add("Garrisons",
                "Infantry of 2 blocks or more that marches out of a building may leave a garrison of 1 block. It holds "
                "objectives, and gives no banner.");
  if (!setting.roads.empty() && switches.road_bonus > 0)
    section.add("Roads", fmt::format("A move that keeps to a road may go {} further, and no ground ends it. The "
                                     "further hexes are too far to fight after.",
                                     hexes_phrase(switches.road_bonus)));
  return section;
}

}  // namespace adjutant::command_hex
