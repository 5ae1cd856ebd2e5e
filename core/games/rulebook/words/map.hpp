#pragma once

#include "core/games/rulebook/field/evaluator.hpp"
#include "core/scene/reference.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::rulebook {

SceneMap scene_map(const Setting& setting);
/// Its place and facing, and a badge for each state and track that its counter does not otherwise show.
void show_on_map(Evaluator& evaluator, HolderId unit, ScenePiece& piece);
/// Empty for a rulebook with no grid.
std::vector<ReferenceSection> map_sections(const Rules& rules);

}  // namespace adjutant::rulebook
