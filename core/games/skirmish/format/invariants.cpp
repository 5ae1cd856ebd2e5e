// What must hold of any state. Loading has already put each field in its own range.

#include "core/games/skirmish/field/situation.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

void check_group(const Situation& now, GroupId id) {
  const Setting& setting = now.setting;
  const Group& group = now.group(id);
  const bool reserved = setting.keeps_place(id) || now.due_in(id) != kNone;
  require(!reserved || group.band == id, "Group {} is not the one that the scenario has there.", id + 1);
  if (group.band == kNone) return require(group == Group{}, "Group {} has no name, but is in play.", id + 1);
  require(group.men <= now.most(id), "Group {} has too many men.", id + 1);
  require(group.unhorsed <= group.men && group.moved <= group.men, "Group {} miscounts its men.", id + 1);
  require((group.cell != kNone) == now.on_map(), "Group {} has a place that does not suit the mode.", id + 1);
  require(group.men > 0 || !group.routed, "Group {} has no men, but is in play.", id + 1);
  require(group.men == 0 || setting.counts_heads() || now.due_in(id) == kNone, "Group {} has yet to arrive.", id + 1);
  if (!now.on_map() || group.men == 0) return;
  require(!setting.ground(group.cell).impassable, "Group {} stands in impassable ground.", id + 1);
  require(now.group_at(group.cell) == id, "Two groups stand at {}.", setting.board.name(group.cell));
}

void check_party(const Situation& now, Party party) {
  require(party.group == kNone || party.men <= now.group(party.group).men, "More men act than their group has.");
}

bool suits_mode(Topic stage, bool on_map) {
  using enum Topic;
  if (EnumSet(Initiative, Fire).has(stage)) return false;
  if (stage == Detach || stage == Arrival) return on_map;
  return !on_map || !EnumSet(Attackers, Circumstances).with(Running, Running).with(Report, Scale).has(stage);
}

void check_action(const Situation& now) {
  const Action& action = now.state.action;
  const bool on_map = now.on_map();
  const auto& [ours, theirs] = action.parties;
  require(suits_mode(action.stage, on_map), "Its action has no place in this mode.");
  require(action.after == Topic::None || action.after == Topic::Morale || (action.after == Topic::Arrival && on_map),
          "Its action cannot go on.");
  require(action.stage == Topic::None ? action == Action{} : now.state.phase != Phase::Initiative,
          "Its action does not fit its turn.");
  check_party(now, ours);
  check_party(now, theirs);
  require(theirs.men == 0 || theirs.group != kNone, "Its target is no group.");
  if (ours.group != kNone && ours.men > 0 && theirs.men > 0)
    require(now.side(ours.group) != now.side(theirs.group), "A side is fighting itself.");
  require(action.loser == 0 || action.stage == Topic::Order, "Nobody has lost a melee.");
  require(action.stage != Topic::AsideDice || (action.roll != kNone && action.dice > 0), "Its roll has no dice.");
}

void check_ledger(const Situation& now) {
  const Setting& setting = now.setting;
  const Ledger& ledger = now.state.ledger;
  for (int index = 0; const Band& band : setting.bands) {
    // Men on the field beyond those in the ledger: of its kind, and under its name.
    int kin = now.men(band.side, [&](GroupId id) { return now.band(id).troop == band.troop; });
    int guests = now.men(band.side, [&](GroupId id) { return now.group(id).band == index; });
    for (int at = 0; const Unit& unit : setting.roster) {
      const Ledger::Line& line = ledger.lines[at++];
      if (unit.is_kin(band.side, band.troop)) kin -= line.own + line.away;
      if (unit.band == index) guests -= line.own;
    }
    require(kin == 0 && guests >= 0 && ledger.home(setting, band.side) == now.state.home[band.side],
            "Its muster does not add up.");
    ++index;
  }
}

}  // namespace

void Skirmish::check(const Setting& setting, const State& state) {
  const Situation now{setting, state};
  require(state.groups.size() == setting.slots && state.charges.size() == std::ssize(setting.charges),
          "Its pieces are not those of its scenario.");
  require(state.ledger.lines.size() == std::ssize(setting.roster), "Its muster is not that of its scenario.");
  for (const GroupId id : now.slots()) check_group(now, id);
  for (const Charge& charge : state.charges)
    require((charge.cell != kNone) == now.on_map(), "A charge has a place that does not suit the mode.");
  check_action(now);
  check_party(now, state.fell_back);
  require(state.fell_back.men == 0 || (state.fell_back.group != kNone && state.action.stage == Topic::None),
          "Nobody has just fallen back.");
  const auto& [firers, target] = state.last_volley.parties;
  for (const auto& [id, side] : {std::pair(firers.group, state.active()), std::pair(target.group, 1 - state.active())})
    require(id == kNone || !now.fights_for(id, 1 - side), "Its last volley was fired by the wrong side.");
  require(state.ending == Ending::Nightfall ||
              (state.winner == kNone) == (state.ending == Ending::None || state.ending == Ending::Drawn),
          "Its winner does not fit its ending.");
  require(state.over() == (state.ending != Ending::None) && state.nightfall == (state.ending == Ending::Nightfall),
          "Its ending does not fit its state.");
  check_ledger(now);
}

}  // namespace adjutant::skirmish
