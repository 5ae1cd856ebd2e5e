#pragma once

// What the editors know of one wargame: its fields, their explanations, and where its scenarios keep things.

#include "core/engine/module.hpp"

namespace adjutant::workshop {

struct FieldHelp {
  std::string label;
  std::string about;
  std::vector<std::string> options;  ///< As assets/workshop/common.toml describes them.
  bool hidden = false;
};

struct Schema {
  /// From the game's file in assets/workshop/. Throws InputError for a game with no armies.
  explicit Schema(const GameModule& module);

  std::string game;
  FileShapes shapes;
  Shape scenario_file;  ///< With its rules.
  Shape house_rules_file;
  Shape rulebook_file;  ///< Its rules, and beside them its scenarios.
  bool by_rulebook = false;
  Node words;  ///< The game's file in assets/workshop/, over its bases.

  // From [layout], whose keys common.toml explains.
  std::string armies;
  std::string units;
  std::string cell;
  std::string strength;
  std::string types;
  std::string objective_cells;
  std::vector<std::string> grids;

  /// Any other key of [layout].
  [[nodiscard]] const Node& layout(std::string_view key) const { return words["layout"][key]; }
  [[nodiscard]] bool layout_has(std::string_view key) const { return layout(key).number != 0; }
  /// The path of every unit in a scenario, army by army.
  [[nodiscard]] std::vector<NodePath> units_in(const Node& file) const;

  /// An item of a list has the help of its list.
  [[nodiscard]] FieldHelp help_for(const Shape& file, const NodePath& path) const;
  /// What one of the file's tables, such as [fresh], has for the record or list at a path.
  [[nodiscard]] const Node& entry_for(std::string_view table, const Shape& file, const NodePath& path) const;
};

/// Made once for each game. Throws InputError.
const Schema& schema_of(std::string_view game);

}  // namespace adjutant::workshop
