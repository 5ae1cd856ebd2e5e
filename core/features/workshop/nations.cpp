#include "core/features/workshop/nations.hpp"

#include "core/base/text.hpp"

namespace adjutant::workshop {
namespace {

void name_too(Node& node, const std::map<std::string, std::string>& copies) {  // NOLINT(misc-no-recursion): a tree
  for (Node& child : node.children) name_too(child, copies);
  if (node.kind != Node::Kind::List) return;
  for (const std::string& word : node.words()) {
    if (copies.contains(word)) node.children.push_back(Node::of(copies.at(word)));
  }
}

}  // namespace

std::string troops_of(const Draft& draft, const std::string& nation) {
  const std::string& troops = draft.root()["rules"]["nations"][nation]["troops"].text;
  return troops.empty() ? nation : troops;
}

NodePath copy_nation(Draft& draft, const std::string& nation, const std::string& name) {
  constexpr std::size_t kLongestName = 24;
  const Node& nations = draft.root()["rules"]["nations"];
  const std::string title = tidy_line(name, kLongestName);
  const std::string id = key_for(title);
  require(!id.empty(), "Give the new nation a name first, such as Bavarian.");
  require(nations.find(id) == nullptr, "There is a nation called {} already.", title);
  const std::string source = troops_of(draft, nation);
  draft.change([&](Node& root) {
    Node& rules = root.open("rules");
    Node& added = rules.open("nations").set(id, nations[nation]);
    added.set("name", Node::of(title));
    added.erase("troops");
    std::map<std::string, std::string> copies;
    for (Node type : draft.types().children) {
      if (!type.key.starts_with(source + "/")) continue;
      const std::string& key = copies[type.key] = id + type.key.substr(source.size());
      const std::string& old = type["name"].text;
      const std::string& adjective = nations[source]["name"].text;
      type.set("name", Node::of(tidy_line(old.contains(adjective) ? replaced(old, adjective, title) : title + " " + old,
                                          Archive::kMaxName)));
      rules.open(draft.schema().types).set(key, type);
    }
    name_too(rules, copies);
  });
  return {"rules", "nations", id};
}

}  // namespace adjutant::workshop
