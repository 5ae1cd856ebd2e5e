#include "core/features/workshop/army_list.hpp"

#include "core/base/text.hpp"
#include "core/features/workshop/list_builder.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "core/files/csv.hpp"

namespace adjutant::workshop {
namespace {

constexpr std::size_t kMostBytes = 1U << 20U;

/// A cell is empty where the unit is as its type is.
std::vector<std::vector<std::string>> rows_with_own_columns(const Draft& draft, const std::vector<Node>& units) {
  const std::vector<std::string> ratings = collected(ratings_in(draft.root()["rules"], false), &Option::id);
  std::vector<std::vector<std::string>> rows{{"name", "type", "command", "tags"}};
  rows.front().append_range(ratings);
  for (const Node& unit : units) {
    rows.push_back({unit["name"].text, unit["type"].text, unit["command"].text, joined(unit["tags"].words())});
    for (const std::string& id : ratings)
      rows.back().push_back(unit.find(id) == nullptr ? "" : fmt::to_string(unit[id].number));
  }
  return rows;
}

/// A unit that is only numbered takes the next number that the army has not used.
std::string unused_name(const std::vector<Node>& units, std::string name, const std::string& kind) {
  if (!name.starts_with(kind + " ") || !parse_integer(name.substr(kind.size() + 1))) return name;
  const auto taken = [&] {
    return std::ranges::any_of(units, [&](const Node& unit) { return unit["name"].text == name; });
  };
  for (int number = 1; taken(); ++number) name = fmt::format("{} {}", kind, number);
  return name;
}

}  // namespace

std::vector<std::string> nations_in(const Draft& draft) {
  std::vector<std::string> nations;
  for (const Node& type : draft.types().children) {
    const std::string nation = Recruit{.type = type.key}.nation();
    if (!nation.empty() && !std::ranges::contains(nations, nation)) nations.push_back(nation);
  }
  return nations;
}

ArmyList read_army_list(std::string_view written, const Draft& draft, const std::string& nation,
                        const Meanings& meanings) {
  if (written.size() > kMostBytes) throw InputError("The list is too large: the limit is 1 MB.");
  if (!is_plain_text(written))
    throw InputError("That is not a text file. Save the spreadsheet as CSV, or copy its cells and paste them.");
  // Pasted text may bring its file's byte-order mark along.
  const std::string text = composed(replaced(with_plain_line_ends(written), "\uFEFF", ""));
  ListBuilder builder(draft, nation, meanings);
  if (!read_table(builder, text)) read_shorthand(builder, text);
  require(!builder.list().recruits.empty(),
          "The list has no units. Write each as a count and a code, such as {}; or as a table, with the columns name, "
          "type and blocks.",
          shorthand_example(draft));
  return std::move(builder.list());
}

std::string shorthand_example(const Draft& draft) {
  const std::vector<Node>& codes = draft.schema().words["codes"].children;
  if (!codes.empty()) return "5" + codes.front().key;
  return draft.types().children.empty() ? "5 infantry"
                                        : "5 " + lower_case(item_name(draft.types().children.front(), 0));
}

std::string kind_name(const Draft& draft, const std::string& type) {
  const std::string& name = draft.types()[type]["name"].text;
  const bool own = draft.base_rules()[draft.schema().types].find(type) == nullptr && !name.empty();
  return own ? name : words_for(Recruit{.type = type}.kind());
}

void enlist(Draft& draft, const std::string& army, const ArmyList& list, bool replace) {
  const Schema& schema = draft.schema();
  const NodePath path = draft.armies() / army / schema.units;
  const bool has_commands = draft.shape().at(path)->fields.front().find("command") != nullptr;
  draft.change([&](Node& root) {
    std::vector<Node>& units = open_path(root, draft.shape(), path).children;
    if (replace) units.clear();
    for (const Recruit& recruit : list.recruits) {
      const std::string name = unused_name(units, recruit.name, kind_name(draft, recruit.type));
      Node& unit = units.emplace_back();
      unit.set("name", Node::of(name));
      unit.set("type", Node::of(recruit.type));
      if (has_commands && !recruit.command.empty()) unit.set("command", Node::of(recruit.command));
      if (recruit.strength != draft.types()[recruit.type][schema.strength].number)
        unit.set(schema.strength, Node::of(recruit.strength));
      if (!recruit.tags.empty()) unit.set("tags", Node::list(recruit.tags));
      for (const auto& [id, value] : recruit.ratings) unit.set(id, Node::of(value));
    }
  });
}

std::string army_csv(const Draft& draft, const std::string& army) {
  const Schema& schema = draft.schema();
  const std::vector<Node>& units = draft.root().at(draft.armies() / army / schema.units).children;
  if (schema.by_rulebook) return write_csv(rows_with_own_columns(draft, units));
  std::vector<std::vector<std::string>> rows{{"name", "type", "blocks", "command", "nation"}};
  for (const Node& unit : units) {
    const Recruit recruit{.type = unit["type"].text};
    const int strength = draft.number_of(unit, schema.strength);
    rows.push_back({unit["name"].text, recruit.kind(), strength > 0 ? fmt::to_string(strength) : "",
                    unit["command"].text, recruit.nation()});
  }
  return write_csv(rows);
}

}  // namespace adjutant::workshop
