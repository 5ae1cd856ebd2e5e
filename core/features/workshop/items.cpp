#include "core/features/workshop/items.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/form.hpp"

namespace adjutant::workshop {
namespace {

/// "Line 3" gives "Line 4", and "Guards" gives "Guards 2".
std::string next_name(const Node& list, const std::string& name) {
  constexpr std::size_t kRoom = Archive::kMaxName - 6;
  const std::size_t space = name.rfind(' ');
  const bool numbered = space != std::string::npos && parse_integer(name.substr(space + 1));
  const std::string stem = tidy_line(numbered ? name.substr(0, space) : name, kRoom);
  for (int number = 2;; ++number) {
    std::string next = fmt::format("{} {}", stem, number);
    if (std::ranges::none_of(list.children, [&](const Node& item) { return item["name"].text == next; })) return next;
  }
}

/// Takes from a copy what cannot be shared with its original.
void make_distinct(const Schema& schema, const Node& list, Node& item) {
  // In a rulebook's rules, `at` is whom an action is aimed at.
  if (!schema.by_rulebook || list.kind == Node::Kind::List) item.erase(schema.cell);
  for (const char* key :
       {schema.units.c_str(), schema.objective_cells.c_str(), "officer", "becomes", "mirror", "colour", "conference"}) {
    if (!schema.by_rulebook) item.erase(key);
  }
  if (list.key != "grounds") return;
  if (item.find("mark") == nullptr && !schema.by_rulebook) return;
  constexpr std::string_view kMarks = "abcdeghijklnopqrtuvxyzACDEFGHIJKMNOPQSUVWYZ";
  const std::vector<std::string> taken = collected(list.children, [](const Node& other) { return other["mark"].text; });
  const int free = index_where(kMarks, [&](char mark) { return !std::ranges::contains(taken, std::string{mark}); });
  if (free != kNone) item.set("mark", Node::of(std::string{kMarks[free]}));
}

NodePath insert(Draft& draft, const NodePath& path, std::size_t place, Node item) {
  const bool keyed = draft.shape().at(path)->keyed;
  NodePath added = path / (keyed ? item.key : fmt::to_string(place));
  draft.change(
      [&](Node& root) {
        std::vector<Node>& items = open_path(root, draft.shape(), path).children;
        // New rules come last, so that every id keeps its place.
        items.insert(keyed && is_rule(path) && draft.kind() != DraftKind::Rulebook
                         ? items.end()
                         : items.begin() + static_cast<std::ptrdiff_t>(place),
                     item);
      },
      added);
  return added;
}

std::size_t place_of(const Draft& draft, const NodePath& item) {
  const Node& list = draft.value(parent_of(item));
  return list.find(item.back()) - list.children.data();
}

/// For the last command that has none.
Node fresh_arrival(const Draft& draft, const NodePath& path) {
  const std::vector<Node>& arrivals = draft.value(path).children;
  for (const NodePath& unit : draft.units() | std::views::reverse) {
    const Node& written = draft.root().at(unit);
    const Node& name = written[written["command"].text.empty() ? "name" : "command"];
    if (std::ranges::any_of(arrivals, [&](const Node& other) { return other["command"].text == name.text; })) continue;
    Node arrival;
    arrival.set("command", name);
    return arrival;
  }
  throw InputError("Add the units that are to arrive first.");
}

/// Sound in itself, as far as can be, so that the draft stays playable.
Node fresh_item(const Draft& draft, const NodePath& path, const std::string& name) {
  const Shape& shape = draft.shape().at(path)->fields.front();
  const Node& list = draft.value(path);
  if (!is_rule(path) && path.back() == "roads") return shape.usual;
  if (!is_rule(path) && path.back() == "arrivals") return fresh_arrival(draft, path);
  if (draft.schema().by_rulebook && path.back() != draft.schema().units &&
      !is_among(" weather rolls results ", path.back())) {
    const Node& fresh = draft.schema().entry_for("fresh", draft.shape(), path);
    Node item = shape.usual.kind == Node::Kind::Table ? Node{.children = fresh.children} : shape.usual;
    if (item.kind == Node::Kind::Text) item.text = shape.formula ? "1" : name;
    for (const char* key : {"name", "title", "ask"}) {
      if (shape.find(key) == nullptr || shape.find(key)->usual.key != key) continue;
      item.set(key, Node::of(name.empty() ? "the objective" : name));
      break;
    }
    if (path.back() == "grounds")
      make_distinct(draft.schema(), Node{.key = "grounds", .children = list.children}, item);
    return item;
  }
  const bool from_another = !list.children.empty() && !is_among(" modifiers rolls ", path.back());
  Node item = from_another
                  ? (is_rule(path) && list.kind == Node::Kind::Table ? list.children.front() : list.children.back())
                  : shape.usual;
  make_distinct(draft.schema(), list, item);
  if (shape.find("name") != nullptr) {
    const std::string usual =
        path.back() == draft.schema().units ? "Unit" : (path.back() == "objectives" ? "the objective" : "New");
    item.set("name", Node::of(!name.empty() ? name : (from_another ? next_name(list, item["name"].text) : usual)));
  }
  // Drawn as clear, it could not be seen on the map.
  if (!shape.open && shape.find("art") != nullptr) item.set("art", Node::of("scrub"));
  if (!shape.open && shape.find("says") != nullptr)
    item.set("says", Node::of(name.empty() ? "something happens" : fmt::format("for {}", lower_case(name))));
  for (const char* key : {"type", "side"}) {
    if (shape.find(key) == nullptr || shape.find(key)->usual.key != key || item.find(key) != nullptr) continue;
    const std::vector<Option> options = options_at(draft, path / "0" / key);
    require(!options.empty(), "Add a type of unit to the rules first.");
    item.set(key, Node::of(options.front().id));
  }
  const Node& usual_strength = draft.schema().layout("usual_strength");
  if (path.back() == draft.schema().units && !from_another && usual_strength.number > 0)
    item.set(draft.schema().strength, usual_strength);
  return item;
}

}  // namespace

std::string unused_key(const Node& table, const std::string& name) {
  const std::string stem = key_for(name).empty() ? "new" : key_for(name);
  std::string key = stem;
  for (int copy = 2; table.find(key) != nullptr; ++copy) key = fmt::format("{}-{}", stem, copy);
  return key;
}

NodePath add_item(Draft& draft, const NodePath& list, const std::string& name) {
  const std::string tidy = tidy_line(name, Archive::kMaxName - 4);
  const Shape& shape = *draft.shape().at(list);
  const bool keyed = shape.keyed;
  if ((keyed || shape.open) && key_for(tidy).empty() && (tidy.empty() || shape.open))
    throw InputError("Give it a name first.");
  if (shape.open) {
    require(shape.find(key_for(tidy))->usual.key == "*" && draft.value(list).find(key_for(tidy)) == nullptr,
            "It has “{}” already.", tidy);
    draft.change([&](Node& root) {
      open_path(root, draft.shape(), list).set(key_for(tidy), Node::of(0));
      if (root["rules"]["tracks"].find(key_for(tidy)) == nullptr)
        root.open("rules").open("stats").open(key_for(tidy)).set("name", Node::of(tidy));
    });
    return list / key_for(tidy);
  }
  Node item = fresh_item(draft, list, tidy);
  item.key = keyed ? unused_key(draft.value(list), tidy) : "";
  const std::string key = item.key;
  NodePath added = insert(draft, list, draft.value(list).children.size(), std::move(item));
  // An action that no phase offers could never be done.
  if (list == NodePath{"rules", "actions"} && draft.root()["rules"]["phases"].children.size() == 1) {
    draft.change(
        [&](Node& root) {
          root.open("rules")
              .open("phases")
              .children.front()
              .open("actions", Node::Kind::List)
              .children.push_back(Node::of(key));
        },
        added);
  }
  return added;
}

NodePath add_objective(Draft& draft, const std::string& name, const std::string& needs) {
  const NodePath list = draft.battle_path() / "objectives";
  const Node& objectives = draft.value(list);
  require(std::ssize(objectives.children) < draft.shape().at(list)->high,
          "That is as many objectives as a battle can have.");
  const bool taken =
      std::ranges::any_of(objectives.children, [&](const Node& other) { return other["name"].text == name; });
  Node objective;
  objective.set("name", Node::of(taken ? next_name(objectives, name) : name));
  objective.set("side", Node::of("either"));
  objective.set(needs == "exit" ? "kind" : "needs", Node::of(needs));
  return insert(draft, list, objectives.children.size(), std::move(objective));
}

NodePath add_effect(Draft& draft, const NodePath& list, const std::string& subject) {
  draft.set(list / subject, Node::of("0"));
  return list / subject;
}

NodePath copy_item(Draft& draft, const NodePath& item) {
  const Node& list = draft.value(parent_of(item));
  Node copy = draft.value(item);
  make_distinct(draft.schema(), list, copy);
  if (copy.find("title") != nullptr) copy.set("title", Node::of(next_name(list, copy["title"].text)));
  if (copy.find("name") != nullptr) copy.set("name", Node::of(next_name(list, copy["name"].text)));
  if (list.kind == Node::Kind::Table) copy.key = unused_key(list, copy.key);
  return insert(draft, parent_of(item), place_of(draft, item) + 1, std::move(copy));
}

void remove_item(Draft& draft, const NodePath& item) {
  draft.change([&](Node& root) { open_path(root, draft.shape(), parent_of(item)).erase(item.back()); });
}

NodePath move_item(Draft& draft, const NodePath& item, int by) {
  const NodePath list = parent_of(item);
  const std::size_t from = place_of(draft, item);
  const std::size_t to = from + by;
  if (to >= draft.value(list).children.size()) return item;
  draft.change([&](Node& root) {
    std::vector<Node>& items = open_path(root, draft.shape(), list).children;
    std::swap(items[from], items[to]);
  });
  return list / step_to(draft.value(list), to);
}

void pick(Draft& draft, const NodePath& path, const std::string& id) {
  if (!draft.shape().at(path)->has_items()) return draft.set(path, Node::of(id));
  std::vector<std::string> words = draft.value(path).words();
  if (std::erase(words, id) == 0) words.push_back(id);
  draft.set(path, Node::list(words));
}

bool may_be_blank(const Draft& draft, const NodePath& path) {
  try {
    Draft(draft).set(path, Node::of(""));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

void set_words(Draft& draft, const NodePath& path, const std::string& typed) {
  std::vector<std::string> words;
  for (const std::string& word : split(typed, ',')) {
    // A die's face may be below 0, and an objective names units as they are written.
    const std::string tidy = tidy_line(word, Archive::kMaxName);
    const std::string plain = parse_integer(tidy) || (path.back() == "units" && !is_rule(path)) ? tidy : key_for(word);
    if (!plain.empty()) words.push_back(plain);
  }
  draft.change([&](Node& root) { open_path(root, draft.shape(), path).children = Node::list(words).children; }, path);
}

}  // namespace adjutant::workshop
