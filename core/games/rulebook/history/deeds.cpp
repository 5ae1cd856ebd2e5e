// What a battle leaves behind: its deeds, and its survivors.

#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/history/reckoning.hpp"
#include "core/games/rulebook/history/rules_used.hpp"
#include "core/wargame/annals.hpp"

namespace adjutant::rulebook {

void Rulebook::history(const Setting& setting, const State& state, std::span<const Event> events, Annals& annals) {
  using enum Deed::Kind;
  const Rules& rules = setting.rules;
  if (setting.keeps_secrets() && std::ranges::contains(events, true, &Event::hidden))
    annals.history.measures.caveat = "Secret losses are not counted until the battle is over.";
  annals.history.rules = rules_used(setting, events);
  if (state.over() || annals.tells_secrets || !setting.keeps_secrets()) reckon_up(setting, state, annals.history);
  int opened = kNone;  // The deed of the attack that is under way.
  for (const Event& event : events) {
    annals.turn = event.turn;
    if (event.kind == Happening::Common) annals.hear(event.common);

    if (event.kind == Happening::Aimed && opened != kNone &&
        annals.history.deeds.size() > static_cast<std::size_t>(opened))
      annals.history.deeds[opened].cell = event.cell;
    if (event.kind == Happening::Began) opened = kNone;
    if (event.kind == Happening::Began && event.other != kNone &&
        setting.side(event.other) != setting.side(event.who)) {
      opened = static_cast<int>(annals.history.deeds.size());
      annals.add(rules.actions[event.at.procedure].melee ? Charged : Fired, event.who, kNone, event.other);
    }
    if (event.kind == Happening::Weakened && event.value > 0)
      annals.lose(event.who, event.value, event.other, event.cell, false);
    if (event.kind == Happening::Weakened && event.value < 0)
      annals.add(Rallied, event.who, kNone, kNone, -event.value);
    if (event.kind == Happening::Removed) annals.lose(event.who, 0, event.other, event.cell, true);
    if (event.kind == Happening::Marked && event.who < setting.units() &&
        rules.states[event.part].counts != Condition::Counts::Nothing && event.value != 0)
      annals.add(rules.states[event.part].counts == Condition::Counts::Rout ? Routed : FellBack, event.who);
    if (event.kind != Happening::Held) continue;
    for (const auto& [kind, side] : {std::pair(GaveUp, event.extra), {Gained, event.value}}) {
      if (side == kNone) continue;
      Deed& deed = annals.add(kind, kNone);
      deed.side = side;
      deed.text = setting.places[event.part].name;
    }
  }
}

Setting Rulebook::sequel(const Setting& setting, const State& /*state*/, const std::vector<int>& strengths) {
  const auto fits = [](int strength, const RosterEntry& member) {
    return strength >= 0 && strength <= member.strength;
  };
  require(std::ranges::equal(strengths, setting.roster, fits), "Give each unit a strength from 0 to its full one.");
  Setting next = as_written(setting);
  for (int id = 0; Scenario::Side& side : next.scenario.sides) {
    for (Scenario::Unit& unit : std::exchange(side.units, {})) {
      if (strengths[id] > 0) {
        side.units.push_back(std::move(unit));
        next.survivors.units.push_back({setting.roster[id].number, strengths[id]});
      }
      ++id;
    }
    // Yesterday's orders may name commands that are gone.
    side.commands.clear();
    require(!side.units.empty(), "The {} have no unit left to fight with.", side.name);
  }
  next.scenario.briefing = "The survivors meet again on the same field.";
  resolve(next);
  return next;
}

}  // namespace adjutant::rulebook
