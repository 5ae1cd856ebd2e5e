// The names and limits of every field of the rules, in files and in saves.

#include "core/games/command_hex/data/rules.hpp"
#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::command_hex {
namespace {

constexpr int kMaxNames = 64;
constexpr int kMaxRows = 16;
constexpr int kMaxModifiers = 400;
constexpr int kMaxDice = 12;
constexpr int kMaxOrders = 30;
constexpr std::size_t kMaxSentence = 600;
constexpr std::array<std::string_view, 4> kCombatNames{"any", "fire", "melee", "none"};

/// An enum whose first value is the usual one, and so is not written.
template <class Enum>
void unusual(Archive& archive, std::string_view name, Enum& value, Names names) {
  if (archive.reading() || value != Enum{}) archive.one_of(name, value, names);
}

void selection(Archive& archive, std::string_view name, Selection& value) {
  archive.words(name, value.names, kMaxNames);
}

void numbers(Archive& archive, std::string_view name, std::vector<int>& list, std::size_t count, int low, int high) {
  archive.list(name, list, count, [&](int& value) { archive.number("", value, low, high); });
}

void dice_rule(Archive& archive, std::string_view name, DiceRule& rule) {
  static constexpr std::array<std::string_view, 4> kShares{"none", "all", "half-up", "half-down"};
  archive.record(name, [&] {
    archive.one_of("blocks", rule.blocks, kShares);
    archive.number("plus", rule.plus, -kMaxDice, kMaxDice, 0);
  });
}

void arm_fields(Archive& archive, Arm& arm) {
  archive.text("name", arm.name);
  archive.text("dice_as", arm.dice_as);
  for (int trait = 0; const std::string_view name : kTraitNames) archive.flag(name, arm.traits[trait++]);
}

void unit_fields(Archive& archive, UnitType& unit) {
  archive.text("name", unit.name);
  archive.text("pictogram", unit.pictogram);
  archive.text("arm", unit.arm_id);
  archive.words("traits", unit.traits, kMaxNames);
  archive.number("blocks", unit.blocks, 1, kMaxBlocks);
  archive.number("move", unit.move, 0, kMaxMove);
  archive.number("move_and_battle", unit.move_and_battle, 0, kMaxMove);
  archive.number("range", unit.range, 1, HexBoard::kMaxSight);
  dice_rule(archive, "fire", unit.fire);
  dice_rule(archive, "fire_moved", unit.fire_moved);
  dice_rule(archive, "melee", unit.melee);
  archive.records("guns", unit.guns, kMaxRows, [&](GunRow& row) {
    archive.number("blocks", row.blocks, 1, kMaxBlocks);
    archive.flag("moved", row.moved);
    numbers(archive, "dice", row.dice, HexBoard::kMaxSight, 0, kMaxDice);
  });
  archive.number("ignores", unit.ignores, 0, kMaxDice, 0);
  archive.number("retreat", unit.retreat, 1, kMaxMove, 1);
  archive.flag("no_sabres", unit.no_sabres);
  archive.flag("lances", unit.lances);
  archive.flag("cuirass", unit.cuirass);
  archive.number("fewest_blocks", unit.fewest_blocks, 1, kMaxBlocks, 1);
  archive.number("most_blocks", unit.most_blocks, 1, kMaxBlocks, kMaxBlocks);
  archive.flag("pike_and_shot", unit.pike_and_shot);
  archive.number("pikes", unit.pikes, 0, kMaxBlocks, 0);
  archive.flag("keeps_clear", unit.keeps_clear);
  archive.flag("no_square", unit.no_square);
  archive.flag("no_breakthrough", unit.no_breakthrough);
  archive.flag("caracole", unit.caracole);
  archive.text("becomes", unit.becomes);
  archive.number("move_before_change", unit.move_before_change, 0, kMaxMove, 0);
  archive.number("move_after_change", unit.move_after_change, 0, kMaxMove, 0);
  archive.number("first_retreat", unit.first_retreat, 0, kMaxMove, 0);
  archive.flag("no_banner", unit.no_banner);
  archive.flag("mass", unit.mass);
  archive.flag("iron_will", unit.iron_will);
  archive.flag("rockets", unit.rockets);
  archive.flag("garrison", unit.garrison);
  archive.text("gains_on", unit.gains_on);
  archive.text("raised_on", unit.raised_on);
}

void face_fields(Archive& archive, Face& face) {
  archive.text("name", face.name);
  archive.one_of("pictogram", face.pictogram, kFacePictograms);
  archive.text("counts_as", face.counts_as);
  archive.number("sides", face.sides, 0, kMaxDice);
}

void mark_fields(Archive& archive, Mark& mark) {
  archive.text("name", mark.name);
  selection(archive, "troops", mark.troops);
  archive.number("one_in", mark.one_in, 0, kMaxOrders, 0);
  selection(archive, "among", mark.among);
  archive.flag("both_sides_count", mark.both_sides_count);
  archive.flag("one_side_only", mark.one_side_only);
  archive.flag("pursues", mark.pursues);
  archive.flag("impetuous", mark.impetuous);
}

void ground_fields(Archive& archive, Ground& ground) {
  archive.text("name", ground.name);
  archive.text("art", ground.art);
  archive.words("traits", ground.traits, kMaxNames);
  archive.flag("impassable", ground.impassable);
  selection(archive, "barred", ground.barred);
  archive.flag("stops", ground.stops);
  selection(archive, "not_stopped", ground.not_stopped);
  archive.flag("no_battle_on_entry", ground.no_battle_on_entry);
  selection(archive, "battle_on_entry", ground.battle_on_entry);
  archive.flag("blocks_sight", ground.blocks_sight);
  archive.flag("hill", ground.hill);
  archive.flag("works", ground.works);
  archive.flag("no_square", ground.no_square);
  archive.number("ignores", ground.ignores, 0, kMaxDice, 0);
  selection(archive, "shelters", ground.shelters);
  archive.flag("cover", ground.cover);
  archive.flag("never_square", ground.never_square);
  archive.flag("spoils_charge", ground.spoils_charge);
  archive.flag("garrisons", ground.garrisons);
  archive.text("fortified", ground.fortified);
}

void modifier_fields(Archive& archive, Modifier& modifier) {
  static constexpr std::array<std::string_view, 4> kLayers{"unit", "card", "ground", "background"};
  static constexpr std::array<std::string_view, 3> kFactors{"one", "weather", "handicap"};
  static constexpr std::array<std::string_view, 6> kWorks{"any", "into", "out", "neither", "not-into", "not-out"};
  archive.text("says", modifier.says);
  archive.text("rule", modifier.rule);
  archive.one_of("layer", modifier.layer, kLayers);
  numbers(archive, "dice", modifier.figures, kMaxArms, -kMaxDice, kMaxDice);
  unusual(archive, "times", modifier.times, kFactors);
  unusual(archive, "combat", modifier.combat, kCombatNames);
  selection(archive, "attackers", modifier.attackers);
  selection(archive, "not_attackers", modifier.not_attackers);
  selection(archive, "targets", modifier.targets);
  selection(archive, "cards", modifier.cards);
  archive.flag("moved", modifier.moved);
  archive.flag("unmoved", modifier.unmoved);
  archive.flag("not_first_strike", modifier.not_first_strike);
  archive.flag("not_after_crossing", modifier.not_after_crossing);
  archive.flag("not_bonus_attack", modifier.not_bonus_attack);
  selection(archive, "marks", modifier.marks);
  archive.flag("first_round", modifier.first_round);
  archive.flag("unloaded", modifier.unloaded);
  archive.flag("not_by_ratio", modifier.not_by_ratio);
  selection(archive, "from", modifier.from);
  selection(archive, "not_from", modifier.not_from);
  selection(archive, "in", modifier.in);
  selection(archive, "not_in", modifier.not_in);
  unusual(archive, "works", modifier.works, kWorks);
}

void card_fields(Archive& archive, Card& card) {
  static constexpr auto kEffects = std::to_array<std::string_view>(
      {"sections",   "shared-sections", "take-command",  "troops",    "leaders",      "dice",        "rally",
       "copy",       "explode",         "evade",         "relocate",  "first-strike", "reform",      "bonus-order",
       "reposition", "forward",         "skirmish",      "bonus",     "break-square", "sappers",     "training",
       "loop-hole",  "smoke",           "countercharge", "fall-back", "hasty-square", "battle-back", "hold-line",
       "inspire",    "reserves",        "swap"});
  static_assert(kEffects.size() == static_cast<std::size_t>(Effect::Swap) + 1);
  static constexpr std::array<std::string_view, 3> kDraws{"none", "own", "all"};
  static constexpr std::array<std::string_view, 3> kLeading{"any", "with", "near"};
  static constexpr std::array<std::string_view, 3> kContacts{"any", "touching", "clear"};
  constexpr int kMaxCopies = 40;
  archive.text("name", card.name);
  archive.text("text", card.text, kMaxSentence);
  archive.text("story", card.story, kMaxSentence);
  archive.text("pictogram", card.pictogram);
  archive.number("copies", card.copies, 0, kMaxCopies);
  unusual(archive, "deck", card.deck, kDeckNames);
  archive.one_of("effect", card.effect, kEffects);
  std::vector<int> sections(card.sections.begin(), card.sections.end());
  numbers(archive, "sections", sections, card.sections.size(), Card::kCommand, kMaxOrders);
  if (sections.size() != card.sections.size()) archive.fail("sections", "must have three numbers");
  std::ranges::copy(sections, card.sections.begin());
  archive.text("mirror", card.mirror);
  selection(archive, "troops", card.troops);
  archive.number("count", card.count, 0, kMaxOrders, 0);
  archive.flag("one_section", card.one_section);
  unusual(archive, "contact", card.contact, kContacts);
  archive.flag("no_squares", card.no_squares);
  archive.flag("fallback", card.fallback);
  archive.flag("or_one_unit", card.or_one_unit);
  unusual(archive, "combat", card.combat, kCombatNames);
  archive.records("moves", card.moves, kMaxRows, [&](MoveRule& rule) {
    selection(archive, "troops", rule.troops);
    archive.flag("led", rule.led);
    archive.number("move", rule.move, 0, kMaxMove);
    archive.number("move_and_battle", rule.move_and_battle, 0, kMaxMove);
  });
  archive.number("draw", card.draw, 1, kMaxDraw, 1);
  archive.flag("reshuffle", card.reshuffle);
  archive.flag("second_move", card.second_move);
  unusual(archive, "tactician_draw", card.tactician_draw, kDraws);
  unusual(archive, "leader", card.leader, kLeading);
  archive.flag("defends", card.defends);
  selection(archive, "grounds", card.grounds);
  selection(archive, "not_with", card.not_with);
}

}  // namespace

void Switches::fields(Archive& archive) {
  static constexpr std::array<std::string_view, 3> kLosses{"blocks", "markers", "ratio"};
  constexpr int kMaxPikeDice = 4;
  archive.number("cards_for_square", cards_for_square, 2, kMaxOrders);
  archive.number("square_slots", square_slots, 0, kMaxOrders);
  archive.number("square_dice", square_dice, 0, kMaxDice);
  archive.number("supporters", supporters, 1, kEdges);
  archive.number("retire", retire, 1, kMaxMove);
  archive.number("leader_move", leader_move, 0, kMaxMove);
  archive.number("leader_retreat", leader_retreat, 1, kMaxLeaderRetreat);
  archive.number("leader_check_dice", leader_check_dice, 1, kMaxDice);
  archive.number("leader_check_dice_wiped_out", leader_check_dice_wiped_out, 1, kMaxDice);
  archive.flag("works_all_round", works_all_round);
  archive.flag("lancers_always", lancers_always);
  archive.flag("grand_battery", grand_battery);
  archive.number("sabres_to_shoot_leader", sabres_to_shoot_leader, 0, kMaxDice, 0);
  archive.number("leader_shift", leader_shift, 0, kMaxMove, 0);
  archive.flag("combined_arms", combined_arms);
  archive.flag("endless_breakthrough", endless_breakthrough);
  archive.flag("caracole", caracole);
  archive.number("pike_dice", pike_dice, 1, kMaxPikeDice, 1);
  archive.flag("move_and_fire", move_and_fire);
  archive.flag("half_fire", half_fire);
  archive.flag("reloading", reloading);
  archive.flag("no_reload_in_contact", no_reload_in_contact);
  archive.flag("unloaded_penalty", unloaded_penalty);
  archive.flag("garrisons", garrisons);
  archive.number("road_bonus", road_bonus, 0, kMaxMove, 0);
  archive.one_of("losses", losses, kLosses);
  background.fields(archive);
}

void Rules::fields(Archive& archive) {
  archive.record("switches", [&] { switches.fields(archive); });
  background.fields(archive);
  archive.keyed_records("arms", arms, kMaxArms, [&](Arm& arm) { arm_fields(archive, arm); });
  archive.keyed_records("faces", faces, kMaxFaces, [&](Face& face) { face_fields(archive, face); });
  archive.keyed_records("nations", nations, kMaxNames, [&](Nation& nation) {
    archive.text("name", nation.name);
    archive.text("colour", nation.colour);
    archive.text("troops", nation.troops);
  });
  archive.keyed_records("units", units, kMaxTypes, [&](UnitType& unit) { unit_fields(archive, unit); });
  archive.keyed_records("marks", marks, kMaxMarks, [&](Mark& mark) { mark_fields(archive, mark); });
  archive.records("ratios", ratios, kMaxRows, [&](Ratio& ratio) {
    archive.number("muskets", ratio.muskets, 1, kMaxBlocks);
    archive.number("pikes", ratio.pikes, 1, kMaxBlocks);
  });
  archive.keyed_records("grounds", grounds, kMaxGrounds, [&](Ground& ground) { ground_fields(archive, ground); });
  archive.keyed_records("modifiers", modifiers, kMaxModifiers, [&](Modifier& row) { modifier_fields(archive, row); });
  archive.keyed_records("cards", cards, kMaxCardKinds, [&](Card& card) { card_fields(archive, card); });
}

}  // namespace adjutant::command_hex
