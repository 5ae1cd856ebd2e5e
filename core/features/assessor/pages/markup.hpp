#pragma once

// Every word that a user can choose reaches a page through escaped().

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/tables.hpp"

namespace adjutant::assessor {

std::string escaped(std::string_view text);
/// `tag` may carry attributes of our own: "p class='note'".
std::string around(std::string_view tag, std::string_view markup);
/// The same around text, and nothing if that is empty.
std::string element(std::string_view tag, std::string_view text);
/// "#2b4c8c"
std::string css_colour(std::uint32_t colour);

std::string side_heading(const SceneSide& side);
std::string table(std::string_view kind, const std::vector<Row>& rows);
std::string figure(std::string_view svg, std::string_view caption, std::string_view key = {});
std::string html_file(std::string_view title, std::string_view style, std::string_view body);
/// A whole file in the style of the report.
std::string document(std::string_view title, const std::string& body);

// Inline SVG.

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
