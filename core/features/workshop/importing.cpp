#include "core/features/workshop/importing.hpp"

#include "core/base/error.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/files/toml_archive.hpp"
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

std::string without_spaces(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, [](char letter) { return letter == ' ' || letter == '\t'; });
  return packed;
}

/// A scenario or house rules that hold all of a game are that game.
Draft as_rulebook(const Draft& whole) {
  Draft rulebook = Draft::blank(kOwnRulebook, DraftKind::Rulebook);
  rulebook.change([&](Node& root) {
    root.set("rules", whole.root()["rules"]);
    if (whole.kind() != DraftKind::Scenario) return;
    Node& scenario = root.open("scenarios").set("battle", whole.root());
    for (const char* key : {"format", "kind", "game", "id", "rules"}) scenario.erase(key);
  });
  return Draft(rulebook.toml());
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

bool is_meant_as_rulebook(std::string_view text) {
  const std::string packed = lower_case(without_spaces(text));
  return packed.contains(R"(kind="rulebook")") || packed.contains("kind='rulebook'");
}

bool is_workshop_file(std::string_view text) {
  const std::string packed = without_spaces(text);
  return !is_save_file(text) && ((packed.contains("kind=") && packed.contains("game=")) || is_meant_as_rulebook(text));
}

Draft imported(std::string_view text) {
  // Any fault can be put right in its text.

  if (is_meant_as_rulebook(text) && text.size() <= kMaxFileBytes && is_plain_text(text))
    return Draft::of_rulebook(with_plain_line_ends(text));
  try {
    check_toml(text);
  } catch (const InputError&) {
    if (!is_unfinished(text)) throw;
  }
  Draft draft(text);
  return draft.schema().game == kOwnRulebook ? as_rulebook(draft) : draft;
}

}  // namespace adjutant::workshop
