#include "core/games/command_hex/data/rules.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant::command_hex {
namespace {

bool answers_to(const UnitType& unit, const std::string& name) {
  return name == unit.id || name == "all" || name == kArmNames[static_cast<int>(unit.arm)] ||
         std::ranges::contains(unit.traits, name);
}
bool answers_to(const Ground& ground, const std::string& name) {
  return name == ground.id || std::ranges::contains(ground.traits, name);
}
bool answers_to(const Card& card, const std::string& name) { return name == card.id; }
bool answers_to(const Mark& mark, const std::string& name) { return name == mark.id; }

template <class Item>
void select(Selection& selection, const std::vector<Item>& items, const std::string& owner) {
  selection.members.reset();
  for (const std::string& name : selection.names) {
    bool found = std::is_same_v<Item, UnitType> && name == "leader";
    if (found) selection.members.set(kLeaderType);
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (!answers_to(items[index], name)) continue;
      selection.members.set(index);
      found = true;
    }
    if (!found)
      throw InputError(
          fmt::format(R"({} names "{}", which is neither an id nor a trait in these rules.)", owner, name));
  }
}

void require_of(bool holds, const std::string& owner, std::string_view problem) {
  if (!holds) throw InputError(fmt::format("{} {}.", owner, problem));
}

void resolve_unit(UnitType& unit, const Rules& rules) {
  const std::string owner = fmt::format("The unit type {}", unit.id);
  require_of(!unit.name.empty(), owner, "needs a name");
  require_of(unit.id != "leader", owner, "has an id that is kept for leaders");
  require_of(unit.move_and_battle <= unit.move, owner, "has a move_and_battle greater than its move");
  require_of(unit.pikes == 0 || unit.pike_and_shot, owner, "has pikes, so it needs pike_and_shot = true");
  require_of(!unit.pike_and_shot || (unit.arm == Arm::Infantry && unit.guns.empty() && unit.becomes.empty()), owner,
             "is pike_and_shot, so it must be infantry, with no guns and no `becomes`");
  if (unit.becomes.empty()) return;
  unit.changed = static_cast<TypeId>(index_of(rules.units, unit.becomes));
  require_of(unit.changed != kNone && rules.units[unit.changed].becomes == unit.id && unit.becomes != unit.id, owner,
             "must become another type, which becomes it in turn");
}

void resolve_card(Card& card, const Rules& rules) {
  const std::string owner = fmt::format("The card {}", card.id);
  require_of(!card.name.empty(), owner, "needs a name");
  require_of(card.id != "unknown", owner, "has an id that is kept for unseen cards");
  require_of(card.effect != Effect::Troops || !card.troops.names.empty(), owner, "must name its troops");
  require_of(card.deck == Deck::Command ? card.effect <= Effect::FirstStrike : card.effect >= Effect::Relocate, owner,
             "has an effect that belongs to the other deck");
  const bool needs_figure =
      card.effect == Effect::Reform || card.effect == Effect::FallBack || card.effect == Effect::Smoke;
  require_of(card.effect != Effect::SharedSections ||
                 std::ranges::count(card.sections, card.shared_orders()) + std::ranges::count(card.sections, 0) == 3,
             owner, "must have the same figure for each section that shares its orders");
  require_of(card.effect != Effect::Explode || card.count > 0, owner, "needs a count: the dice that the battery takes");
  require_of(card.deck == Deck::Command || (card.count <= kMaxMove && (card.count > 0 || !needs_figure)), owner,
             fmt::format("needs a count from 1 to {}", kMaxMove));
  select(card.troops, rules.units, owner);
  select(card.grounds, rules.grounds, owner);
  select(card.not_with, rules.cards, owner);
  for (MoveRule& rule : card.moves) select(rule.troops, rules.units, owner);
  card.mirrored = static_cast<CardId>(index_of(rules.cards, card.mirror.empty() ? card.id : card.mirror));
  require_of(card.mirrored != kNone, owner, "has a mirror that does not exist");
  require_of(rules.cards[card.mirrored].effect == card.effect, owner, "has a mirror with another effect");
}

}  // namespace

int Rules::deck_size(Deck deck) const {
  int size = 0;
  for (const Card& card : cards) size += card.deck == deck ? card.copies : 0;
  return size;
}

void Rules::resolve() {
  background.check();
  for (UnitType& unit : units) resolve_unit(unit, *this);
  for (Mark& mark : marks) {
    const std::string owner = fmt::format("The mark {}", mark.id);
    require_of(!mark.name.empty(), owner, "needs a name");
    require_of(mark.one_in == 0 || !mark.among.names.empty(), owner, "has a limit, so it must say among whom");
    for (Selection* troops : {&mark.troops, &mark.among}) select(*troops, units, owner);
  }
  require_of(switches.losses != Losses::Ratio || !ratios.empty(), "The rules",
             "count losses by ratio, but have no ratios");
  for (Ground& ground : grounds) {
    const std::string owner = fmt::format("The ground {}", ground.id);
    require_of(!ground.name.empty(), owner, "needs a name");
    for (Selection* troops : {&ground.barred, &ground.battle_on_entry, &ground.shelters}) select(*troops, units, owner);
  }
  for (Modifier& row : modifiers) {
    const std::string owner = fmt::format("The modifier {}", row.id);
    require_of(!row.says.empty(), owner, "needs the words that it says");
    for (Selection* troops : {&row.attackers, &row.targets}) select(*troops, units, owner);
    for (Selection* where : {&row.from, &row.not_from, &row.in, &row.not_in}) select(*where, grounds, owner);
    select(row.cards, cards, owner);
    select(row.marks, marks, owner);
  }
  for (Card& card : cards) resolve_card(card, *this);
  clear = static_cast<GroundId>(index_of(grounds, "clear"));
  require_of(clear != kNone && !grounds[clear].impassable && grounds[clear].barred.names.empty(), "The rules",
             "need a ground \"clear\" that anyone may enter");
}

}  // namespace adjutant::command_hex
