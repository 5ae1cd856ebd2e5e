#include "core/features/workshop/problem.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/form.hpp"

namespace adjutant::workshop {
namespace {

/// The readers' messages name what is wrong, so the item with the longest name in one is the place to look.
class Sleuth {
 public:
  Sleuth(const Draft& draft, Problem& problem) : draft_(draft), problem_(problem) {}

  void search(const NodePath& path, const Node& node) {  // NOLINT(misc-no-recursion): a tree
    const Shape* shape = draft_.shape().at(path);
    for (std::size_t place = 0; shape != nullptr && place < node.children.size(); ++place) {
      const Node& child = node.children[place];
      const NodePath inner = path / step_to(node, place);
      if (shape->has_items() && child.kind == Node::Kind::Table) {
        consider(inner, is_rule(path) ? child.key : child["name"].text);
        consider(inner, child["hex"].text);
      }
      // Only a rule that has been changed can be at fault.
      search(inner, inner == NodePath{"rules"} ? draft_.changes() : child);
    }
  }

 private:
  void consider(const NodePath& path, const std::string& name) {
    if (name.size() <= longest_ || !problem_.text.contains(name)) return;
    longest_ = name.size();
    problem_.path = path;
  }

  const Draft& draft_;
  Problem& problem_;
  std::size_t longest_ = 0;
};

/// A field's key, as its form has it. Anything else only loses its underscores.
std::string label_of(const Schema& schema, const std::string& key) {
  for (const Node& form : schema.words["fields"].children) {
    const std::string& help = form[key].text;
    const std::string label = help.substr(0, help.find('|'));
    if (help.contains('|')) return fmt::format("“{}”", label.empty() ? words_for(key) : label);
  }
  return replaced(key, "_", " ");
}

std::optional<Problem> still_to_do(const Draft& draft, const Board& board) {
  const Schema& schema = draft.schema();
  for (const Node& army : draft.root()[schema.armies].children) {
    if (army[schema.units].children.empty())
      return Problem{fmt::format("The army “{}” has no units.", item_name(army, 0)),
                     {schema.armies, army.key, schema.units}};
  }
  for (std::size_t index = 0; index < board.units.size() && has_map(draft); ++index) {
    const ScenePiece& piece = board.scene.pieces[index];
    if (piece.cell == kNone)
      return Problem{fmt::format("“{}” has yet to be placed on the map.", piece.name), board.units[index] / schema.cell,
                     kNone, true};
  }
  const std::vector<Node>& objectives = draft.root()["objectives"].children;
  for (std::size_t place = 0; place < objectives.size() && has_map(draft); ++place) {
    if (objectives[place]["hexes"].children.empty())
      return Problem{
          fmt::format("“{}” has yet to be marked on the map.", capitalised(item_name(objectives[place], place))),
          {"objectives", fmt::to_string(place), "hexes"},
          kNone,
          true};
  }
  return std::nullopt;
}

}  // namespace

std::string in_editors_words(const Schema& schema, std::string message) {
  constexpr std::string_view kLine = "Line ";
  const std::size_t colon = message.find(": ");
  if (message.starts_with(kLine) && colon < message.find(' ', kLine.size()))
    message = capitalised(message.substr(colon + 2));
  std::vector<std::string> words = split(message, ' ');
  for (std::string& word : words) {
    constexpr std::string_view kAround = "`.,:;";
    const std::size_t start = std::min(word.find_first_not_of(kAround), word.size());
    const std::string key = word.substr(start, word.find_last_not_of(kAround) + 1 - start);
    if (key.contains('_') || word.contains('`')) word = replaced(replaced(word, "`", ""), key, label_of(schema, key));
  }
  return joined(words, " ");
}

std::optional<Problem> problem_of(const Draft& draft) {
  const bool scenario = draft.kind() == DraftKind::Scenario;
  const Board board = scenario ? board_of(draft) : Board{};
  if (auto problem = scenario ? still_to_do(draft, board) : std::nullopt) return problem;
  // A revision is judged by its battle.
  if (draft.kind() == DraftKind::Revision) return std::nullopt;
  Problem problem;
  try {
    check_toml(draft.toml());
    return std::nullopt;
  } catch (const InputError& error) {
    problem.text = error.what();
  }
  Sleuth(draft, problem).search({}, draft.root());
  if (problem.path.empty() && problem.text.contains("baseline")) problem.path = {"sides"};
  if (problem.path.empty() && problem.text.contains("section_lines")) problem.path = {"map"};
  for (const std::string& word : split(replaced(replaced(problem.text, ".", " "), ",", " "), ' ')) {
    if (problem.cell == kNone) problem.cell = board.cell_named(word);
  }
  problem.text = in_editors_words(draft.schema(), problem.text);
  return problem;
}

}  // namespace adjutant::workshop
