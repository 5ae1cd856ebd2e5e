#pragma once

#include "core/features/workshop/schema.hpp"

namespace adjutant {

inline NodePath operator/(NodePath path, std::string key) {
  path.push_back(std::move(key));
  return path;
}
inline NodePath parent_of(const NodePath& path) { return {path.begin(), path.end() - 1}; }
inline bool is_rule(const NodePath& path) { return !path.empty() && path.front() == "rules"; }

}  // namespace adjutant

namespace adjutant::workshop {

enum class DraftKind : std::uint8_t {
  Scenario,
  HouseRules,
  Revision,  ///< Of a battle's rules.
  Rulebook,
};

/// A file that is being edited. It may not make sense yet, but it can always be written and read back.
///
/// Its tree has every rule under "rules". Its text has only those that differ from the base.
class Draft {
 public:
  /// Throws InputError.
  explicit Draft(std::string_view toml);
  static Draft blank(std::string_view game, DraftKind kind);
  /// Of any text at all, so that a rulebook can be kept while it is being typed.
  static Draft of_rulebook(std::string text);
  static Draft revising(std::string_view game, Node rules);

  [[nodiscard]] DraftKind kind() const { return kind_; }
  [[nodiscard]] const Schema& schema() const { return *schema_; }
  [[nodiscard]] const Shape& shape() const {
    if (kind_ == DraftKind::Rulebook) return schema_->rulebook_file;
    return kind_ == DraftKind::Scenario ? schema_->scenario_file : schema_->house_rules_file;
  }
  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] const Node& types() const { return root_["rules"][schema_->types]; }
  [[nodiscard]] const Node& base_rules() const { return base_; }
  [[nodiscard]] const Node& changes() const { return changes_; }
  [[nodiscard]] const std::string& toml() const { return toml_; }
  [[nodiscard]] std::string title() const;
  /// False while a rulebook's text has a fault that keeps it from being shown as forms.
  [[nodiscard]] bool has_forms() const { return has_forms_; }
  /// The path of the scenario: in a rulebook, the one that was last named here.
  [[nodiscard]] NodePath battle_path() const {
    return kind_ == DraftKind::Rulebook ? NodePath{"scenarios", scenario} : NodePath{};
  }
  [[nodiscard]] const Node& battle() const { return root_.at(battle_path()); }
  /// The same within a tree that is being changed.
  [[nodiscard]] Node& battle_in(Node& root) const {
    return kind_ == DraftKind::Rulebook ? root.open("scenarios").open(scenario) : root;
  }
  [[nodiscard]] NodePath armies() const { return battle_path() / schema_->armies; }
  /// The path of each of its units, army by army.
  [[nodiscard]] std::vector<NodePath> units() const;
  std::string scenario;
  /// Its usual value, if it is not written.
  [[nodiscard]] const Node& value(const NodePath& path) const;
  /// A unit's own, or else its type's.
  [[nodiscard]] int number_of(const Node& unit, const std::string& key) const {
    return static_cast<int>(unit.number_or(key, types()[unit["type"].text][key].number));
  }

  /// One step for undo; or part of the last step, if both have the same `typing`. Throws InputError, changing nothing.
  void change(const std::function<void(Node&)>& edit, const NodePath& typing = {});
  /// The whole text of a rulebook. A run of these is one step for undo.
  void rewrite(std::string text);
  /// Text is tidied and a number kept within its limits. One below the lowest unsets a number that may be unset.
  void set(const NodePath& path, Node value);
  [[nodiscard]] bool may_be_unset(const NodePath& path) const;

  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
  void undo();

 private:
  Draft() = default;
  void load(std::string toml);
  void load_rulebook(std::string text);
  [[nodiscard]] std::string rulebook_text(const Node& root, Node rules) const;
  void step_to(std::string toml, const NodePath& typing);

  DraftKind kind_ = DraftKind::Scenario;
  const Schema* schema_ = nullptr;
  Node root_;
  Node base_;
  Node changes_;
  std::string toml_;
  std::vector<std::string> earlier_;
  NodePath typing_;
  bool has_forms_ = true;
};

/// The node at a path, with any that are missing on the way added.
Node& open_path(Node& root, const Shape& shape, const NodePath& path);

}  // namespace adjutant::workshop
