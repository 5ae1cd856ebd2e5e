#include "core/features/workshop/army_list.hpp"

#include <set>

#include "core/base/text.hpp"
#include "core/features/workshop/board.hpp"
#include "core/features/workshop/list_builder.hpp"
#include "core/features/workshop/nations.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "core/files/csv.hpp"

namespace adjutant::workshop {
namespace {

constexpr std::size_t kMostBytes = 1U << 20U;

std::int64_t men_in_type(const Node& rules, const std::string& type) {
  const std::int64_t own = given_by_type(rules, type, kMenRating).number;
  return own > 0 ? own
                 : std::max(rules["tracks"][kMenRating]["start"].number, rules["stats"][kMenRating]["usual"].number);
}

/// Of the types that have any; 0 if none has.
std::int64_t fewest_men(const Node& rules) {
  std::vector<std::int64_t> men =
      collected(rules["types"].children, [&](const Node& type) { return men_in_type(rules, type.key); });
  std::erase_if(men, [](std::int64_t count) { return count <= 0; });
  return men.empty() ? 0 : std::ranges::min(men);
}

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

std::vector<std::vector<std::string>> usual_rows(const Draft& draft, const std::vector<Node>& units) {
  std::vector<std::vector<std::string>> rows{{"name", "type", "blocks", "command", "nation"}};
  for (const Node& unit : units) {
    const Recruit recruit{.type = unit["type"].text};
    const int strength = draft.number_of(unit, draft.schema().strength);
    const bool contingent = !unit["nation"].text.empty() && troops_of(draft, unit["nation"].text) == recruit.nation();
    rows.push_back({unit["name"].text, recruit.kind(), strength > 0 ? fmt::to_string(strength) : "",
                    unit["command"].text, contingent ? unit["nation"].text : recruit.nation()});
  }
  return rows;
}

Due due_of(const Draft& draft, const std::string& army, const Node& unit) {
  for (const Node& arrival : draft.battle()["arrivals"].children) {
    if (brings(arrival, unit, side_of(draft.root().at(draft.armies() / army))))
      return {static_cast<int>(arrival.number_or("turn", 2)), static_cast<int>(arrival.number_or("roll", 1)),
              arrival["edges"].words(), arrival["secret"].number != 0};
  }
  return {.turn = static_cast<int>(unit["arrives"].number)};
}

/// Each column only if some unit has something for it.
void add_seldom_columns(const Draft& draft, const std::string& army, const std::vector<Node>& units,
                        std::vector<std::vector<std::string>>& rows) {
  const auto add = [&](const std::string& heading, const std::vector<std::string>& cells) {
    if (std::ranges::all_of(cells, &std::string::empty)) return;
    rows.front().push_back(heading);
    for (std::size_t unit = 0; unit < cells.size(); ++unit) rows[unit + 1].push_back(cells[unit]);
  };
  const std::string& key = draft.schema().cell;
  add(key, collected(units, [&](const Node& unit) { return unit[key].text; }));
  add("arrives", collected(units, [&](const Node& unit) { return due_words(due_of(draft, army, unit)); }));
  add("regimental number", collected(units, [](const Node& unit) {
        return unit.find("regimental_number") == nullptr ? "" : fmt::to_string(unit["regimental_number"].number);
      }));
}

/// A command comes as one if none of its units says otherwise. With no place and no edge, it comes by its own.
void add_arrivals(const Draft& draft, const std::string& army, const std::vector<Recruit>& recruits, Node& battle) {
  const std::string side = side_of(draft.root().at(draft.armies() / army));
  const Node& sides = battle["sides"];
  const bool at_top = draft.schema().layout_has("baselines") ? sides[side]["baseline"].text == "top"
                                                             : sides.children.front().key != side;
  std::set<std::string> brought;
  for (const Recruit& recruit : recruits) {
    const auto differs = [&](const Recruit& other) {
      return other.command == recruit.command && other.due != recruit.due &&
             (!other.leader || other.due.turn > 0 || !other.cell.empty());
    };
    const std::string& name =
        recruit.command.empty() || std::ranges::any_of(recruits, differs) ? recruit.name : recruit.command;
    if (recruit.due.turn == 0 || !brought.insert(name).second) continue;
    std::vector<Node>& arrivals = battle.open("arrivals", Node::Kind::List).children;
    require(std::ssize(arrivals) < draft.schema().shapes.scenario.find("arrivals")->high,
            "That makes too many arrivals. Put units that come together in one command.");
    Node& arrival = arrivals.emplace_back();
    arrival.set("command", Node::of(name));
    arrival.set("side", Node::of(side));
    arrival.set("turn", Node::of(recruit.due.turn));
    if (recruit.due.roll > 1) arrival.set("roll", Node::of(recruit.due.roll));
    if (!recruit.due.edges.empty()) arrival.set("edges", Node::list(recruit.due.edges));
    if (recruit.due.edges.empty() && recruit.cell.empty())
      arrival.set("edges", Node::list({at_top ? "top" : "bottom"}));
    if (recruit.due.secret) arrival.set("secret", Node::flag(true));
  }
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
  for (const Node& nation : draft.root()["rules"]["nations"].children) {
    if (!nation["troops"].text.empty() && !std::ranges::contains(nations, nation.key)) nations.push_back(nation.key);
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
    if (Node* arrivals = replace ? draft.battle_in(root).find("arrivals") : nullptr) {
      std::erase_if(arrivals->children, [&](const Node& arrival) {
        return std::ranges::any_of(units, [&](const Node& unit) {
          return brings(arrival, unit, side_of(draft.root().at(draft.armies() / army)));
        });
      });
    }
    if (replace) units.clear();
    std::vector<Recruit> recruits = list.recruits;
    for (Recruit& recruit : recruits) {
      recruit.name = unused_name(units, recruit.name, kind_name(draft, recruit.type));
      Node& unit = units.emplace_back();
      unit.set("name", Node::of(recruit.name));
      unit.set("type", Node::of(recruit.type));
      if (has_commands && !recruit.command.empty()) unit.set("command", Node::of(recruit.command));
      if (recruit.strength != draft.types()[recruit.type][schema.strength].number)
        unit.set(schema.strength, Node::of(recruit.strength));
      if (!recruit.tags.empty()) unit.set("tags", Node::list(recruit.tags));
      for (const auto& [id, value] : recruit.ratings) unit.set(id, Node::of(value));
      if (recruit.number > 0) unit.set("regimental_number", Node::of(recruit.number));
      if (!recruit.contingent.empty()) unit.set("nation", Node::of(recruit.contingent));
      if (!recruit.cell.empty() && has_map(draft)) unit.set(schema.cell, Node::of(recruit.cell));
    }
    add_arrivals(draft, army, recruits, draft.battle_in(root));
  });
}

bool counts_men(const Draft& draft, const std::string& type) {
  const Node& rules = draft.root()["rules"];
  return draft.schema().by_rulebook && index_of(ratings_in(rules, false), kMenRating) != kNone &&
         (men_in_type(rules, type) > 0 || fewest_men(rules) == 0);
}

int men_of(const Recruit& recruit, const Draft& draft) {
  if (recruit.establishment > 0) return recruit.establishment;
  if (!draft.schema().by_rulebook) return Recruit::kUsualMen;
  const Node& rules = draft.root()["rules"];
  const auto rated = std::ranges::find(recruit.ratings, kMenRating, &std::pair<std::string, int>::first);
  std::int64_t men = rated != recruit.ratings.end() ? rated->second : men_in_type(rules, recruit.type);
  if (men <= 0) men = fewest_men(rules);
  return men > 0 ? static_cast<int>(std::min<std::int64_t>(men, Recruit::kMostMen)) : Recruit::kUsualMen;
}

std::vector<Rating> lasting_ratings(const Recruit& recruit) {
  std::vector<Rating> ratings;
  for (const auto& [id, value] : recruit.ratings) {
    if (id != kMenRating) ratings.push_back({id, value});
  }
  return ratings;
}

void ratings_field(Archive& archive, std::vector<Rating>& ratings) {
  constexpr std::size_t kMostRatings = 64;
  constexpr int kLargest = 1'000'000;
  if (!archive.reading() && ratings.empty()) return;
  archive.keyed("ratings", ratings, kMostRatings,
                [&](Rating& rating) { archive.number(rating.id, rating.value, -kLargest, kLargest); });
}

std::string army_csv(const Draft& draft, const std::string& army) {
  const Schema& schema = draft.schema();
  const std::vector<Node>& units = draft.root().at(draft.armies() / army / schema.units).children;
  auto rows = schema.by_rulebook ? rows_with_own_columns(draft, units) : usual_rows(draft, units);
  add_seldom_columns(draft, army, units, rows);
  return write_csv(rows);
}

}  // namespace adjutant::workshop
