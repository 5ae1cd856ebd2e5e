#include "core/games/skirmish/format/fields.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

void group_fields(const Fields& fields, Group& group) {
  fields.band(group.band);
  fields.count("part", group.part, kMaxGroups);
  fields.count("men", group.men, kMaxMen);
  fields.count("unhorsed", group.unhorsed, kMaxMen);
  fields.count("moved", group.moved, kMaxMen);
  fields.archive.flag("fired", group.fired);
  fields.archive.flag("routed", group.routed);
  fields.archive.flag("tested", group.tested);
  fields.archive.flag("officer", group.officer);
  fields.cell("at", group.cell);
}

void party_record(const Fields& fields, std::string_view name, Party& party) {
  if (!fields.archive.reading() && party == Party{}) return;
  fields.archive.record(name, [&] {
    fields.group("group", party.group);
    fields.count("men", party.men);
  });
}

void fight_fields(const Fields& fields, Action& action) {
  party_record(fields, "ours", action.parties[0]);
  party_record(fields, "theirs", action.parties[1]);
  fields.cover(action.cover);
}

void action_fields(const Fields& fields, Action& action) {
  fields.archive.one_of("stage", action.stage, Skirmish::kTopics);
  fields.archive.one_of("after", action.after, Skirmish::kTopics);
  fight_fields(fields, action);
  fields.archive.flag("flank", action.flank);
  fields.cell("destination", action.destination);
  fields.group("origin", action.origin);
  fields.count("dice", action.dice);
  fields.count("our_fallen", action.fallen[0]);
  fields.count("their_fallen", action.fallen[1]);
  fields.count("loser", action.loser, 1);
  fields.roll(action.roll);
}

/// The counts that key the dice, which are all 0 as a turn begins.
void dice_keys_record(const Fields& fields, State& state) {
  constexpr int kMost = 255;
  Archive& archive = fields.archive;
  archive.record("actions", [&] {
    for (int slot = 0; slot < fields.setting.slots; ++slot)
      archive.number(fmt::to_string(slot), state.actions[slot], 0, kMost, 0);
    archive.number("heads", state.actions.back(), 0, kMost, 0);
  });
  archive.record("asides", [&] {
    for (std::size_t roll = 0; roll < fields.setting.background().rolls.size(); ++roll)
      archive.number(fields.setting.background().rolls[roll].id, state.asides[roll], 0, kMost, 0);
  });
}

void ledger_record(const Fields& fields, State& state) {
  Archive& archive = fields.archive;
  archive.records("muster", state.ledger.lines, fields.setting.roster.size(), [&](Ledger::Line& line) {
    archive.number("own", line.own, 0, kMaxHome, 0);
    archive.number("away", line.away, 0, kMaxHome, 0);
    archive.number("home", line.home, 0, kMaxHome, 0);
    archive.flag("due", line.due);
  });
  archive.record("officer_lost", [&] {
    for (int side = 0; side < kSides; ++side) archive.flag(fields.setting.side(side).id, state.officer_lost[side]);
  });
}

}  // namespace

void Skirmish::fields(Archive& archive, const Setting& setting, State& state) {
  static constexpr std::array<std::string_view, 5> kPhases{"initiative", "first-moves", "first-fires", "second-moves",
                                                           "second-fires"};
  const Fields fields{archive, setting};

  archive.one_of("phase", state.phase, kPhases);
  fields.side("first", state.first);
  archive.records("groups", state.groups, kMaxGroups, [&](Group& group) { group_fields(fields, group); });
  archive.records("charges", state.charges, kMaxCharges, [&](Charge& charge) {
    fields.cell("at", charge.cell);
    archive.flag("lost", charge.lost);
  });
  archive.record("home", [&] {
    for (int side = 0; side < kSides; ++side) archive.number(setting.side(side).id, state.home[side], 0, kMaxHome, 0);
  });
  ledger_record(fields, state);

  fields.change("extra_dice", state.extra_dice);

  archive.record("action", [&] { action_fields(fields, state.action); });
  archive.record("scale", [&] { fields.scale(state.scale); });
  archive.record("last_volley", [&] { fight_fields(fields, state.last_volley); });
  party_record(fields, "fell_back", state.fell_back);
  archive.number("shots", state.shots, 0, kMaxMen, 0);
  dice_keys_record(fields, state);
  fields.ending(state.ending);
  state.common_fields(archive, setting, 1);
}

}  // namespace adjutant::skirmish
