#pragma once

// Inline SVG.

#include "core/features/assessor/assessment.hpp"

namespace adjutant::assessor {

/// The ground, with a counter for each piece that has a cell.
std::string map_picture(const SceneMap& map, const Scene& scene, std::string_view description);
/// Each side's way towards its aim, turn by turn, with the turning points lettered.
std::string score_chart(const Record& record, const std::vector<TurningPoint>& points);

bool has_positions(const Scene& scene);

// Shared by the pictures.
/// `style` is attributes of our own.
std::string svg_path(std::string_view data, std::string_view style);
std::string svg_text(int x, int y, std::string_view text, std::string_view style);
std::string svg(int left, int top, int width, int height, std::string_view description, std::string_view content);

}  // namespace adjutant::assessor
