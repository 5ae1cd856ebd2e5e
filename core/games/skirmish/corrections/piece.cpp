// Correcting a group or a charge.
#include "core/games/skirmish/corrections/corrections.hpp"
#include "core/games/skirmish/field/survey.hpp"
#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {
namespace {

bool is_acting(const Step& step, GroupId id) { return step.ours().group == id || step.theirs().group == id; }

/// Men who are added join a fight that all of their group was in, but not a move that has been measured.
void refit_parties(const Step& step, GroupId id, int strength) {
  Action& action = step.action();
  const bool fighting = (action.stage == Topic::Hits || action.stage == Topic::Melee) && !step.setting.counts_heads();
  for (Party* party : {&step.ours(), &step.theirs(), &step.state.fell_back}) {
    if (party->group != id) continue;
    party->men = small(std::min(fighting && step.now().is_whole(*party) ? kMaxParty : int{party->men}, strength));
  }
}

void set_strength(const Step& step, GroupId id, int strength) {
  State& state = step.state;
  Group& group = step.group(id);
  const int side = step.now().side(id);
  const bool returns = group.men == 0 && strength > 0;
  if (returns && step.on_map()) group.cell = Survey(step.now()).nearest_vacancy(side, group.cell);
  if (group.officer && (returns || (group.men > 0 && strength == 0))) state.officer_lost[side] = !returns;
  step.emit({.kind = Happening::Corrected,
             .who = step.now().who(id),
             .to = returns ? group.cell : Cell{kNone},
             .men = strength,
             .total = group.men,
             .officer = returns && group.officer});
  state.ledger.amend(step.setting, group.band, strength - group.men);
  state.home[side] = static_cast<std::int16_t>(state.ledger.home(step.setting, side));
  refit_parties(step, id, strength);
  set_men(step, id, strength);
}

/// Men who are added were thought lost or home. When the army has no more of those, they were counted in another part
/// of the same band, such as its routers.
void correct_strength(const Step& step, GroupId id, int strength) {
  const int band = step.group(id).band;
  int wanting = strength - step.group(id).men - step.state.ledger.missing(step.setting, band);
  for (const GroupId other : step.now().slots()) {
    const int men = other != id && step.group(other).band == band ? std::min<int>(wanting, step.group(other).men) : 0;
    if (men <= 0) continue;
    wanting -= men;
    set_strength(step, other, step.group(other).men - men);
  }
  set_strength(step, id, strength);
}

void lose_a_man(const Step& step, GroupId id) {
  const Group& group = step.group(id);
  refit_parties(step, id, group.men - 1);
  strike_off(step, {.kind = Happening::Corrected,
                    .fact = Fact::Loss,
                    .who = step.now().who(id),
                    .from = group.cell,
                    .men = 1,
                    .total = group.men - 1});
}

/// Dice that have been thrown stand, but a move or a fight that has yet to be rolled for must be chosen afresh.
void correct_place(const Step& step, GroupId id, Cell cell) {
  const Situation now = step.now();
  Action& action = step.action();
  for (int charge = 0; charge < step.state.charges.size(); ++charge) {
    if (now.carries(now.whole(id), charge)) step.state.charges[charge].cell = cell;
  }
  step.group(id).cell = cell;
  if (!is_acting(step, id)) return;
  if (action.stage == Topic::Saves && step.theirs().group == id) action.cover[1] = step.setting.ground(cell).cover;
  const bool thrown = action.stage == Topic::Saves || action.stage == Topic::Morale || action.stage == Topic::Order ||
                      action.stage == Topic::Rally ||
                      (action.stage == Topic::Officer && action.after != Topic::Arrival);
  if (!thrown) drop_action(step);
}

/// They stand in the nearest free place, until that is corrected too.
void split_off(const Step& step, Party party) {
  drop_action(step);
  const Situation now = step.now();
  const Cell cell = Survey(now).nearest_vacancy(now.side(party.group), now.group(party.group).cell);
  const std::int8_t moved = std::min(now.group(party.group).moved, party.men);
  Group& part = step.group(detach(step, party));
  part.cell = cell;
  part.moved = moved;
}

void set_routed(const Step& step, GroupId id, int men) {
  // Either way, men may change slots.
  step.state.last_volley = {};
  Group& group = step.group(id);
  if (men > 0) {
    rout(step, {id, step.setting.counts_heads() ? small(men) : group.men});
    return;
  }
  group.routed = false;
  if (step.setting.keeps_place(group.band) && is_acting(step, GroupId(group.band))) drop_action(step);
  rejoin_band(step, id);
}

void set_officer(const Step& step, GroupId id, int present) {
  const int side = step.now().side(id);
  step.emit({.kind = Happening::Corrected, .fact = Fact::Officer, .who = step.now().who(id), .officer = present == 1});
  for (Group& other : step.state.groups) other.officer = other.officer && step.setting.bands[other.band].side != side;
  step.group(id).officer = present == 1;
  step.state.officer_lost[side] = present == 0;
  step.action().fallen[side == step.state.active() ? 0 : 1] = 0;
}

void add_states(const Step& step, GroupId id, EditableFacts& facts) {
  const Situation now = step.now();
  Group& group = step.group(id);
  const bool heads = step.setting.counts_heads();
  // What they are in the middle of may no longer make sense.
  const auto afresh = [step, id](auto set) {
    return [=](int value) {
      if (is_acting(step, id)) drop_action(step);
      step.state.fell_back = {};
      set(step, id, value);
    };
  };
  const auto add_switch = [&](const char* fact, bool is, const std::string& off, const std::string& on, Setter set) {
    const std::string& label = is ? off : on;
    facts.add({.id = fact,
               .values = {is ? 0 : 1},
               .name = [label](int /*value*/) { return label; },
               .set = std::move(set),
               .sentence = [told = fmt::format("{}. {}", facts.name, label)](int /*value*/) { return told; }});
  };
  if (heads && !group.routed) {
    facts.add(
        {.id = "routed", .label = "Men who rout", .values = numbers_from(1, group.men), .set = afresh(set_routed)});
  } else {
    add_switch("routed", group.routed, "They have rallied", "They are " + routed_word(step.setting),
               afresh(set_routed));
  }
  if (now.on_map())
    add_switch(
        "moved", group.moved > 0, "They have not moved", "They have moved",
        afresh([&group](const Step& /*step*/, GroupId /*id*/, int moved) { group.moved = small(moved * group.men); }));
  if (!heads && now.range(id) > 0)
    add_switch("fired", group.fired, "They have not fired", "They have fired",
               [&group](int fired) { group.fired = fired == 1; });
  if (!heads && !step.setting.forces[now.side(id)].officer.empty()) {
    const std::string officer = capitalised(officer_name(step.setting, now.side(id)));
    add_switch("officer", group.officer, officer + " has fallen", officer + " is with them", afresh(set_officer));
  }
  if (now.troop(id).unhorsed != kNone) {
    facts.add({.id = "unhorsed",
               .label = "On foot",
               .values = numbers_from(0, group.men),
               .current = group.unhorsed,
               .set = [&group](int men) { group.unhorsed = small(men); }});
  }
  if (now.on_map() && now.free_slot() != kNone && Survey(now).nearest_vacancy(now.side(id), group.cell) != kNone) {
    facts.add(
        {.id = "split", .label = "Split off", .values = numbers_from(1, group.men - 1), .set = [step, id](int men) {
           split_off(step, {id, small(men)});
         }});
  }
}

void add_place(const Step& step, EditableFacts& facts, const std::function<bool(Cell)>& may_stand,
               const std::function<void(Cell)>& set) {
  std::vector<int> cells;
  if (step.on_map()) std::ranges::copy_if(step.setting.board.cells(), std::back_inserter(cells), may_stand);
  add_position(
      facts, cells, [step](int cell) { return step.setting.board.name(cell); }, [set](int cell) { set(Cell(cell)); });
}

void add_group_facts(const Step& step, GroupId id, EditableFacts& facts) {
  const Situation now = step.now();
  const Group& group = now.group(id);
  const bool awaited = now.is_awaited(id);
  facts.name = name_of(now, id);
  require(group.men > 0 || !now.on_map() || Survey(now).nearest_vacancy(now.side(id), group.cell) != kNone,
          "The field has no room for them.");
  add_strength(facts, awaited ? EditableFact::kUnset : group.men, now.most(id), awaited, [=](int men) {
    require(!awaited || bring_on(step, now.due_in(id)), "The field has no room for them.");
    correct_strength(step, id, men);
  });
  if (group.men == 0) return;
  add_losses(facts, {1}, [](int /*men*/) { return "lose a man"; }, [=](int /*men*/) { lose_a_man(step, id); });
  add_states(step, id, facts);
  if (!now.on_map()) return;
  const Survey survey(now);
  add_place(
      step, facts, [&](Cell cell) { return survey.is_vacant(cell); },
      [=](Cell cell) { correct_place(step, id, cell); });
}

void add_charge_facts(const Step& step, int index, EditableFacts& facts) {
  Charge& charge = step.state.charges[index];
  facts.name = capitalised(charge_name(step.setting, index));
  add_strength(facts, charge.lost ? 0 : 1, 1, false, [&charge](int in_play) { charge.lost = in_play == 0; });
  add_place(
      step, facts,
      [&](Cell cell) { return !charge.lost && !step.setting.ground(cell).impassable && cell != charge.cell; },
      [step, index, &charge](Cell cell) {
        charge.cell = cell;
        step.emit({.kind = Happening::Corrected, .fact = Fact::Position, .to = charge.cell, .charge = index});
      });
}

}  // namespace

void add_piece_facts(const Step& step, EditableFacts& facts) {
  const int charge = facts.piece - step.setting.slots;
  require(facts.piece >= 0 && charge < step.state.charges.size() &&
              (charge >= 0 || step.state.groups[facts.piece].band != kNone),
          "There is no group {}.", facts.piece + 1);
  charge >= 0 ? add_charge_facts(step, charge, facts) : add_group_facts(step, GroupId(facts.piece), facts);
}

}  // namespace adjutant::skirmish
