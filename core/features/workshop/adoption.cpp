#include "core/features/workshop/adoption.hpp"

#include <set>

#include "core/base/error.hpp"

namespace adjutant::workshop {
namespace {

using WordSet = std::set<std::string>;

/// Every text within it.
void gather(const Node& node, WordSet& words) {  // NOLINT(misc-no-recursion): a tree
  if (node.kind == Node::Kind::Text) words.insert(node.text);
  for (const Node& child : node.children) gather(child, words);
}

std::vector<std::string> among(const Node& list, const WordSet& wanted) {
  std::vector<std::string> words = list.words();
  std::erase_if(words, [&](const std::string& word) { return !wanted.contains(word); });
  return words;
}

class Adoption {
 public:
  Adoption(Node& rules, const Node& house) : rules_(rules), house_(house) {}

  /// False if it had them all.
  bool take(const std::string& types) {
    WordSet known;
    for (const std::string& table : {types, std::string("grounds")}) {
      for (const Node& item : rules_[table].children) gather(item["traits"], known);
      for (const Node& item : house_[table].children) take_item(table, item);
    }
    if (ids_.empty()) return false;

    // Such as a new weapon or armour that a type names.
    for (const Node& table : house_.children) {
      for (const Node& item : table.children) {
        if (table.key != "modifiers" && item.kind == Node::Kind::Table && named_.contains(item.key))
          take_item(table.key, item);
      }
    }
    std::ranges::set_difference(traits_, known, std::inserter(ids_, ids_.end()));
    extend_lists(rules_, house_);
    for (const Node& row : house_["modifiers"].children) take_modifier(row);
    return true;
  }

 private:
  void take_item(const std::string& table, const Node& item) {
    if (rules_[table].find(item.key) != nullptr) return;
    rules_.open(table).set(item.key, item);
    ids_.insert(item.key);
    gather(item["traits"], traits_);
    gather(item, named_);
  }

  /// Where a rule lists whom it is for, the new names join the list.
  void extend_lists(Node& ours, const Node& theirs) const {  // NOLINT(misc-no-recursion): a tree
    for (Node& field : ours.children) {
      if (field.kind == Node::Kind::Table) extend_lists(field, theirs[field.key]);
      if (field.kind != Node::Kind::List || field.key == "traits") continue;
      for (const std::string& word : among(theirs[field.key], ids_)) {
        if (!std::ranges::contains(field.words(), word)) field.children.push_back(Node::of(word));
      }
    }
  }

  /// Only as far as it is about the new types and grounds.
  void take_modifier(Node row) {
    if (rules_["modifiers"].find(row.key) != nullptr) return;
    for (const char* condition : {"attackers", "in", "from", "targets"}) {
      const std::vector<std::string> ours = among(row[condition], ids_);
      if (ours.empty()) continue;
      row.set(condition, Node::list(ours));
      rules_.open("modifiers").set(row.key, row);
      return;
    }
  }

  Node& rules_;
  const Node& house_;
  WordSet ids_;  ///< Of what has been taken; in the end, with the traits that nothing else has.
  WordSet traits_;
  WordSet named_;
};

}  // namespace

void adopt_types(Draft& scenario, const Draft& house_rules) {
  scenario.change([&](Node& root) {
    require(Adoption(root.open("rules"), house_rules.root()["rules"]).take(scenario.schema().types),
            "“{}” has no unit type or ground that this scenario lacks. To play by it, choose it at set-up.",
            house_rules.title());
  });
}

}  // namespace adjutant::workshop
