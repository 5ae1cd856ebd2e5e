#include "core/features/workshop/items.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/form.hpp"

namespace adjutant::workshop {
namespace {

std::string unused_key(const Node& table, const std::string& name) {
  const std::string stem = key_for(name).empty() ? "new" : key_for(name);
  std::string key = stem;
  for (int copy = 2; table.find(key) != nullptr; ++copy) key = fmt::format("{}-{}", stem, copy);
  return key;
}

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
  item.erase(schema.cell);
  item.erase(schema.units);
  for (const char* key : {"hexes", "officer", "becomes", "mirror", "colour", "conference"}) item.erase(key);
  if (item.find("mark") == nullptr) return;
  constexpr std::string_view kMarks = "abcdeghijklnopqrtuvxyzACDEFGHIJKMNOPQSUVWYZ";
  const std::vector<std::string> taken = collected(list.children, [](const Node& other) { return other["mark"].text; });
  const int free = index_where(kMarks, [&](char mark) { return !std::ranges::contains(taken, std::string{mark}); });
  if (free != kNone) item.set("mark", Node::of(std::string{kMarks[free]}));
}

NodePath insert(Draft& draft, const NodePath& path, std::size_t place, Node item) {
  const bool keyed = draft.shape().at(path)->keyed;
  NodePath added = path / (keyed ? item.key : fmt::to_string(place));
  draft.change([&](Node& root) {
    std::vector<Node>& items = open_path(root, draft.shape(), path).children;
    // New rules come last, so that every id keeps its place.
    items.insert(keyed && is_rule(path) ? items.end() : items.begin() + static_cast<std::ptrdiff_t>(place), item);
  });
  return added;
}

std::size_t place_of(const Draft& draft, const NodePath& item) {
  const Node& list = draft.value(parent_of(item));
  return list.find(item.back()) - list.children.data();
}

/// Sound in itself, as far as can be, so that the draft stays playable.
Node fresh_item(const Draft& draft, const NodePath& path, const std::string& name) {
  const Shape& shape = draft.shape().at(path)->fields.front();
  const Node& list = draft.value(path);
  const bool from_another = !list.children.empty() && path.back() != "modifiers" && path.back() != "rolls";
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
  if (shape.find("art") != nullptr) item.set("art", Node::of("scrub"));
  if (shape.find("says") != nullptr)
    item.set("says", Node::of(name.empty() ? "something happens" : fmt::format("for {}", lower_case(name))));
  for (const char* key : {"type", "side"}) {
    if (shape.find(key) == nullptr || item.find(key) != nullptr) continue;
    item.set(key, Node::of(options_at(draft, path / "0" / key).front().id));
  }
  const Node& usual_strength = draft.schema().layout("usual_strength");
  if (path.back() == draft.schema().units && !from_another && usual_strength.number > 0)
    item.set(draft.schema().strength, usual_strength);
  return item;
}

}  // namespace

NodePath add_item(Draft& draft, const NodePath& list, const std::string& name) {
  const std::string tidy = tidy_line(name, Archive::kMaxName - 4);
  const bool keyed = draft.shape().at(list)->keyed;
  if (keyed && tidy.empty()) throw InputError("Give it a name first.");
  Node item = fresh_item(draft, list, tidy);
  item.key = keyed ? unused_key(draft.value(list), tidy) : "";
  return insert(draft, list, draft.value(list).children.size(), std::move(item));
}

NodePath copy_item(Draft& draft, const NodePath& item) {
  const Node& list = draft.value(parent_of(item));
  Node copy = draft.value(item);
  make_distinct(draft.schema(), list, copy);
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
    if (!key_for(word).empty()) words.push_back(key_for(word));
  }
  draft.change([&](Node& root) { open_path(root, draft.shape(), path).children = Node::list(words).children; }, path);
}

Node roll_changes(const Node& rules, const Invention& roll) {
  const auto tidy = [](const std::string& text) { return tidy_line(text, Archive::kMaxName); };
  if (tidy(roll.name).empty() || tidy(roll.says).empty())
    throw InputError("Give the roll a name, and say what happens.");
  Node changes;
  Node& made = changes.open("rolls").open(unused_key(rules["rolls"], roll.name));
  made.set("name", Node::of(tidy(roll.name)));
  made.set("dice", Node::of(roll.each ? "each" : "one"));
  Node& results = made.open("results", Node::Kind::List);
  const std::string usual = roll.each ? "unharmed" : "nothing happens";
  for (const auto& [up_to, says] : {std::pair(roll.up_to, tidy(roll.says)),
                                    {Roll::kFaces, tidy(roll.otherwise).empty() ? usual : tidy(roll.otherwise)}}) {
    Node& result = results.children.emplace_back();
    result.set("up_to", Node::of(up_to));
    result.set("says", Node::of(says));
  }
  return changes;
}

}  // namespace adjutant::workshop
