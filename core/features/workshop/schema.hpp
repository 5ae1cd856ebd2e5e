#pragma once

// What the editors know of one wargame: its fields, their explanations, and where its scenarios keep things.

#include "core/engine/module.hpp"

namespace adjutant::workshop {

/// How a scenario writes its map.
enum class MapStyle : std::uint8_t {
  Patches,  ///< The hexes of each ground.
  Marks,    ///< Rows of characters.
  Plain,    ///< Only a size.
};

struct FieldHelp {
  std::string label;
  std::string about;
  std::vector<std::string> options;  ///< As assets/workshop/common.toml describes them.
  bool hidden = false;
};

struct Schema {
  std::string game;
  FileShapes shapes;
  Shape scenario_file;  ///< With its rules.
  Shape house_rules_file;
  Node words;  ///< From assets/workshop/.

  MapStyle map_style = MapStyle::Plain;
  // The keys of a scenario's armies, of an army's units, of a unit's cell and strength, and of the rules' unit types.
  std::string armies;
  std::string units;
  std::string cell;
  std::string strength;  ///< Empty where units have none.
  std::string types;

  /// Of a field. An item of a list has its list's.
  [[nodiscard]] FieldHelp help_for(const Shape& file, const NodePath& path) const;
};

/// Throws InputError for a game with no armies.
const Schema& schema_of(std::string_view game);

/// "Light cavalry", from "light-cavalry" or "light_cavalry".
std::string words_for(const std::string& key);
/// "light-cavalry", from "Light Cavalry". Letters of any alphabet are kept.
std::string key_for(std::string_view name);

}  // namespace adjutant::workshop
