#include "core/features/workshop/importing.hpp"

#include "core/base/error.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/saves/save_file.hpp"

namespace adjutant::workshop {
namespace {

bool fits(const Node& node, const Shape& shape) {  // NOLINT(misc-no-recursion): a tree
  if (node.kind != shape.usual.kind) return false;
  if (node.kind == Node::Kind::Number) return node.number >= shape.low && node.number <= shape.high;
  if (node.kind == Node::Kind::Text)
    return shape.names.empty() ? std::ssize(node.text) <= shape.high : std::ranges::contains(shape.names, node.text);
  if (node.kind == Node::Kind::List && std::ssize(node.children) > shape.high) return false;
  return std::ranges::all_of(node.children, [&](const Node& child) {  // NOLINT(misc-no-recursion)
    return shape.find(child.key) != nullptr && fits(child, *shape.find(child.key));
  });
}

bool is_unfinished(std::string_view text) {
  try {
    const Draft draft(text);
    Node file = draft.root();
    const bool scenario = draft.kind() == DraftKind::Scenario;
    if (file["format"].number != 1 ||
        (scenario ? file["sides"].children.size() != 2 : file["kind"].text != "house-rules"))
      return false;
    for (const char* key : {"format", "kind", "game", "rules"}) file.erase(key);
    return fits(file, draft.shape()) && problem_of(draft);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool is_workshop_file(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, [](char letter) { return letter == ' ' || letter == '\t'; });
  return !is_save_file(text) && packed.contains("kind=") && packed.contains("game=");
}

Draft imported(std::string_view text) {
  try {
    check_toml(text);
  } catch (const InputError&) {
    if (!is_unfinished(text)) throw;
  }
  return Draft(text);
}

}  // namespace adjutant::workshop
