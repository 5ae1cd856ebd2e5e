#include "core/games/command_hex/data/rules.hpp"

#include "core/base/colour.hpp"
#include "core/base/error.hpp"

namespace adjutant::command_hex {
namespace {

bool answers_to(const UnitType& unit, const std::string& name) {
  return name == unit.id || name == "all" || name == unit.arm_id || std::ranges::contains(unit.traits, name);
}
bool answers_to(const Ground& ground, const std::string& name) {
  return name == ground.id || std::ranges::contains(ground.traits, name);
}
bool answers_to(const auto& item, const std::string& name) { return name == item.id; }

/// Checks one entry of a table of the rules. A fault is placed at the field that it names.
struct Entry {
  std::string title;  ///< "The card scout"

  void require(bool holds, const char* field, std::string_view problem) const {
    if (!holds) throw InputError(fmt::format("{} {}.", title, problem), {{field}});
  }

  template <class Item>
  void select(const char* field, Selection& selection, const std::vector<Item>& items) const {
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
        require(false, field, fmt::format(R"(names "{}", which is neither an id nor a trait in these rules)", name));
    }
  }
};

void resolve_item(const Entry& entry, const Arm& arm, const Rules& rules) {
  entry.require(std::ranges::count(rules.symbol_ids(), arm.id) == 1 && arm.id != "all" && arm.id != "leader", "name",
                "has an id that is kept for something else");
  const int model = index_of(rules.arms, arm.dice_as);
  entry.require(arm.dice_as.empty() || (model != kNone && model < index_of(rules.arms, arm.id)), "dice_as",
                "must take its dice from an earlier arm");
}

void resolve_item(const Entry& entry, Face& face, const Rules& rules) {
  const int symbol = index_where(rules.symbol_ids(), [&](auto id) { return !id.empty() && id == face.counts_as; });
  entry.require(symbol != kNone, "counts_as", "must count as an arm, or as flag, sabres or blank");
  face.symbol = static_cast<Symbol>(symbol);
}

void resolve_item(const Entry& entry, Nation& nation, const Rules& rules) {
  entry.require(nation.troops.empty() || index_of(rules.nations, nation.troops) != kNone, "troops",
                "must take its troops from another nation");
  nation.rgb =
      within({{"colour"}}, [&] { return seat_colour(nation.colour, nation.name, index_of(rules.nations, nation.id)); });
}

void resolve_item(const Entry& entry, UnitType& unit, const Rules& rules) {
  entry.require(unit.id != "leader", "name", "has an id that is kept for leaders");
  if (unit.arm_id.empty()) unit.arm_id = rules.arms.front().id;
  unit.arm = static_cast<ArmId>(index_of(rules.arms, unit.arm_id));
  entry.require(unit.arm != kNone, "arm", "has an arm that is not in these rules");
  entry.require(unit.move_and_battle <= unit.move, "move_and_battle", "has a move_and_battle greater than its move");
  entry.require(unit.pikes == 0 || unit.pike_and_shot, "pikes", "has pikes, so it needs pike_and_shot = true");
  entry.require(
      !unit.pike_and_shot || (rules.arms[unit.arm].is(Trait::OnFoot) && unit.guns.empty() && unit.becomes.empty()),
      "pike_and_shot", "is pike_and_shot, so it must be on foot, with no guns and no `becomes`");
  for (const auto& [field, symbol] : {std::pair("gains_on", &unit.gains_on), std::pair("raised_on", &unit.raised_on)})
    entry.require(symbol->empty() || *symbol == "flag" || index_of(rules.arms, *symbol) != kNone, field,
                  "must name an arm, or flag");
  entry.require(!unit.garrison || unit.blocks == 1, "blocks", "is a garrison, so it has 1 block");
  if (unit.becomes.empty()) return;
  unit.changed = static_cast<TypeId>(index_of(rules.units, unit.becomes));
  entry.require(unit.changed != kNone && rules.units[unit.changed].becomes == unit.id && unit.becomes != unit.id,
                "becomes", "must become another type, which becomes it in turn");
}

void resolve_item(const Entry& entry, Mark& mark, const Rules& rules) {
  entry.require(mark.one_in == 0 || !mark.among.names.empty(), "among", "has a limit, so it must say among whom");
  entry.select("troops", mark.troops, rules.units);
  entry.select("among", mark.among, rules.units);
}

void resolve_item(const Entry& entry, Ground& ground, const Rules& rules) {
  entry.select("barred", ground.barred, rules.units);
  entry.select("battle_on_entry", ground.battle_on_entry, rules.units);
  entry.select("shelters", ground.shelters, rules.units);
  entry.select("not_stopped", ground.not_stopped, rules.units);
  const int fortified = index_of(rules.grounds, ground.fortified);
  entry.require(ground.fortified.empty() || (fortified != kNone && rules.grounds[fortified].works), "fortified",
                "must become a ground that has works");
}

void resolve_item(const Entry& entry, Modifier& row, const Rules& rules) {
  entry.require(!row.says.empty(), "says", "needs the words that it says");
  entry.require(row.figures.size() <= rules.arms.size(), "dice", "has more figures than there are arms");
  for (int arm = 0; arm < std::ssize(rules.arms); ++arm) {
    const int model = index_of(rules.arms, rules.arms[arm].dice_as);
    row.dice[arm] = arm < std::ssize(row.figures) ? row.figures[arm] : (model == kNone ? 0 : row.dice[model]);
  }
  entry.select("attackers", row.attackers, rules.units);
  entry.select("not_attackers", row.not_attackers, rules.units);
  entry.select("targets", row.targets, rules.units);
  entry.select("from", row.from, rules.grounds);
  entry.select("not_from", row.not_from, rules.grounds);
  entry.select("in", row.in, rules.grounds);
  entry.select("not_in", row.not_in, rules.grounds);
  entry.select("cards", row.cards, rules.cards);
  entry.select("marks", row.marks, rules.marks);
}

void resolve_item(const Entry& entry, Card& card, const Rules& rules) {
  entry.require(card.id != "unknown", "name", "has an id that is kept for unseen cards");
  entry.require(card.effect != Effect::Troops || !card.troops.names.empty(), "troops", "must name its troops");
  entry.require(card.deck == Deck::Command ? card.effect <= Effect::FirstStrike : card.effect >= Effect::Relocate,
                "effect", "has an effect that belongs to the other deck");
  const auto even = std::ranges::count(card.sections, card.shared_orders()) + std::ranges::count(card.sections, 0);
  entry.require(card.effect != Effect::SharedSections || even == 3, "sections",
                "must have the same figure for each section that shares its orders");
  entry.require(card.effect != Effect::Explode || card.count > 0, "count",
                "needs a count: the dice that the battery takes");
  const bool needs_figure =
      card.effect == Effect::Reform || card.effect == Effect::FallBack || card.effect == Effect::Smoke;
  entry.require(card.deck == Deck::Command || (card.count <= kMaxMove && (card.count > 0 || !needs_figure)), "count",
                fmt::format("needs a count from 1 to {}", kMaxMove));
  entry.select("troops", card.troops, rules.units);
  entry.select("grounds", card.grounds, rules.grounds);
  entry.select("not_with", card.not_with, rules.cards);
  for (int row = 0; MoveRule& rule : card.moves)
    within({{"moves", fmt::to_string(row++)}}, [&] { entry.select("troops", rule.troops, rules.units); });
  card.mirrored = static_cast<CardId>(index_of(rules.cards, card.mirror.empty() ? card.id : card.mirror));
  entry.require(card.mirrored != kNone, "mirror", "has a mirror that does not exist");
  entry.require(rules.cards[card.mirrored].effect == card.effect, "mirror", "has a mirror with another effect");
}

void resolve_table(const char* key, std::string_view noun, auto& items, const Rules& rules) {
  for (auto& item : items) {
    within({{key, item.id}}, [&] {
      const Entry entry{fmt::format("The {} {}", noun, item.id)};
      if constexpr (requires { item.name; }) entry.require(!item.name.empty(), "name", "needs a name");
      resolve_item(entry, item, rules);
    });
  }
}

/// Some rules roll until a symbol comes up, so each must be there.
Die die_of(const Rules& rules) {
  Die die;
  for (int index = 0; const Face& face : rules.faces) {
    die.sides[index] = static_cast<std::int8_t>(face.sides);
    die.symbols[index++] = face.symbol;
    die.all_sides += face.sides;
  }
  for (int symbol = 0; const std::string_view id : rules.symbol_ids())
    require(die.sides_in(only(symbol++)) > 0 || id.empty() || id == "blank", "The die needs a side that counts as {}.",
            id);
  return die;
}

}  // namespace

std::array<std::string_view, kSymbols> Rules::symbol_ids() const {
  std::array<std::string_view, kSymbols> names{"", "", "", "", "", "flag", "sabres", "blank"};
  std::ranges::transform(arms, names.begin(), &Arm::id);
  return names;
}

int Rules::deck_size(Deck deck) const {
  int size = 0;
  for (const Card& card : cards) size += card.deck == deck ? card.copies : 0;
  return size;
}

void Rules::resolve() {
  background.check();
  if (arms.empty()) throw InputError("The rules need an arm.", {{"arms"}});
  resolve_table("arms", "arm", arms, *this);
  resolve_table("faces", "face", faces, *this);
  die = within({{"faces"}}, [&] { return die_of(*this); });
  resolve_table("nations", "nation", nations, *this);
  resolve_table("units", "unit type", units, *this);
  resolve_table("marks", "mark", marks, *this);
  resolve_table("grounds", "ground", grounds, *this);
  resolve_table("modifiers", "modifier", modifiers, *this);
  resolve_table("cards", "card", cards, *this);
  if (switches.losses == Losses::Ratio && ratios.empty())
    throw InputError("The rules count losses by ratio, but have no ratios.", {{"switches", "losses"}});
  clear = static_cast<GroundId>(index_of(grounds, "clear"));
  if (clear == kNone || grounds[clear].impassable || !grounds[clear].barred.names.empty())
    throw InputError(R"(The rules need a ground "clear" that anyone may enter.)", {{"grounds", "clear"}});
}

}  // namespace adjutant::command_hex
