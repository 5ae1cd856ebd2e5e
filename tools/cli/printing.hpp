#pragma once

// A scene as text. Each result is whole lines, or empty when the game has no such thing.

#include <span>
#include <string>
#include <vector>

#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::cli {

inline constexpr std::size_t kLineWidth = 110;

// printing.cpp
/// As many items to a line as fit.
std::string flowed(const std::vector<std::string>& items, std::string_view indent, std::string_view gap);
std::string opening_text(const BattleInfo& info);
std::string forecast_text(const Forecast& forecast);
std::string reports_text(std::span<const Report> reports);
std::string prompt_text(const Scene& scene);

// field.cpp
/// Null at a table, and in a game with no map.
const SceneMap* map_in_play(const BattleInfo& info, const Scene& scene);
/// "hex" or "square"
std::string cell_word(const SceneMap& map);
/// The map or the tiles, and the trays beside them.
std::string field_text(const BattleInfo& info, const Scene& scene);
std::string map_key_text(const SceneMap& map, const Scene& scene);

// forces.cpp
std::string standings_text(const Scene& scene);
std::string goals_text(const Scene& scene);
std::string armies_text(const BattleInfo& info, const Scene& scene);
std::string hands_text(const Scene& scene);

}  // namespace adjutant::cli
