#pragma once

// Every word that a user can choose reaches a page through escaped().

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

}  // namespace adjutant::assessor
