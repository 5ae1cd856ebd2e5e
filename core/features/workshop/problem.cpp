#include "core/features/workshop/problem.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/form.hpp"

namespace adjutant::workshop {
namespace {

/// As far along a fault's path as the editor's links lead.
NodePath page_holding(const Draft& draft, const NodePath& fault) {
  // The rules are a tab of their own, with no link to them.
  NodePath page = is_rule(fault) || draft.kind() == DraftKind::Rulebook ? NodePath{fault.front()} : NodePath{};
  for (const std::string& step : std::span(fault).subspan(page.size())) {
    const auto leads_on = [&](const Field& field) {
      return field.kind == Field::Kind::Link && field.path == page / step;
    };
    if (std::ranges::none_of(page_at(draft, page).fields, leads_on)) break;
    page.push_back(step);
  }
  return page;
}

std::string with_quotation_marks(const std::string& message) {
  std::string marked;
  for (int count = 0; const std::string& part : split(message, '`'))
    marked += (count++ == 0 ? "" : (count % 2 == 0 ? "“" : "”")) + part;
  return marked;
}

std::optional<Problem> rulebook_problem(const Draft& draft) {
  try {
    require(std::holds_alternative<RulebookInfo>(check_toml(draft.toml())),
            R"(The text must begin with kind = "rulebook".)");
    return std::nullopt;
  } catch (const InputError& error) {
    NodePath path = error.place.path;
    if (path.empty() || path.front() != "scenarios") path.insert(path.begin(), "rules");
    return Problem{.text = with_quotation_marks(error.what()),
                   .path = draft.has_forms() ? page_holding(draft, path) : NodePath{},
                   .line = error.place.line};
  }
}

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
  if (!has_map(draft)) return std::nullopt;
  if (const auto piece = std::ranges::find_if(
          board.scene.pieces, [](const ScenePiece& each) { return each.cell == kNone && !each.awaited; });
      piece != board.scene.pieces.end() && !schema.by_rulebook)
    return Problem{fmt::format("“{}” has yet to be placed on the map.", piece->name),
                   board.units[piece - board.scene.pieces.begin()] / schema.cell, kNone, true};
  for (std::size_t place = 0; const Node& objective : draft.root()["objectives"].children) {
    const std::string& key = schema.objective_cells;
    if (objective[key].children.empty() && objective["edge"].text.empty() &&
        !is_among(" destroy marker ", objective["kind"].text))
      return Problem{fmt::format("“{}” has yet to be marked on the map.", capitalised(item_name(objective, place))),
                     {"objectives", fmt::to_string(place), key},
                     kNone,
                     true};
    ++place;
  }
  return std::nullopt;
}

}  // namespace

std::string in_editors_words(const Schema& schema, std::string message) {
  constexpr std::string_view kLine = "Line ";
  const std::size_t colon = message.find(": ");
  if (message.starts_with(kLine) && colon < message.find(' ', kLine.size()))
    message = capitalised(message.substr(colon + 2));
  // A rulebook's names are the player's own.
  if (schema.by_rulebook) return with_quotation_marks(message);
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
  // A revision is judged by its battle.
  if (draft.kind() == DraftKind::Revision) return std::nullopt;
  if (draft.kind() == DraftKind::Rulebook) return rulebook_problem(draft);
  const bool scenario = draft.kind() == DraftKind::Scenario;
  const Board board = scenario ? board_of(draft) : Board{};
  if (auto problem = scenario ? still_to_do(draft, board) : std::nullopt) return problem;
  try {
    check_toml(draft.toml());
    return std::nullopt;
  } catch (const InputError& error) {
    return Problem{in_editors_words(draft.schema(), error.what()), page_holding(draft, error.place.path),
                   board.cell_named(error.place.cell)};
  }
}

}  // namespace adjutant::workshop
