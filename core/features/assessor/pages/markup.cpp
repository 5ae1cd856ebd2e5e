#include "core/features/assessor/pages/markup.hpp"

#include "core/base/text.hpp"
#include "core/files/assets.hpp"

namespace adjutant::assessor {
namespace {

// Every rule is under one class, so that the article can be pasted into a blog with its style.

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe = replaced(std::string(text), "&", "&amp;");
  for (const auto& [mark, entity] : {std::pair("<", "&lt;"), {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})
    safe = replaced(safe, mark, entity);
  return safe;
}

std::string around(std::string_view tag, std::string_view markup) {
  return fmt::format("<{}>{}</{}>", tag, markup, tag.substr(0, tag.find(' ')));
}

std::string element(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : around(tag, escaped(text));
}

std::string css_colour(std::uint32_t colour) { return fmt::format("#{:06x}", colour & 0xFFFFFFU); }

std::string side_heading(const SceneSide& side) {
  return element(fmt::format("h3 style='color:{}'", css_colour(side.colour)), side.name);
}

std::string table(std::string_view kind, const std::vector<Row>& rows) {
  constexpr std::array<std::string_view, 4> kTags{"tr", "tr", "tr class='total'", "tr class='gone'"};
  std::string markup;
  for (const Row& row : rows) {
    std::string cells;
    for (const std::string& cell : row.cells)
      cells += around(row.kind == Row::Kind::Heading ? "th" : "td", escaped(cell));
    markup += around(kTags[static_cast<int>(row.kind)], cells) + "\n";
  }
  return around(fmt::format("table class='{}'", kind), markup);
}

std::string figure(std::string_view svg, std::string_view caption, std::string_view key) {
  return around("figure", fmt::format("{}{}", svg, around("figcaption", escaped(caption) + element("small", key)))) +
         "\n";
}

std::string html_file(std::string_view title, std::string_view style, std::string_view body) {
  return fmt::format(
      "<!doctype html>\n<html lang='en'><head><meta charset='utf-8'><meta name='viewport' "
      "content='width=device-width,initial-scale=1'>{}{}</head>\n{}</html>\n",
      element("title", title), around("style", style), body);
}

std::string document(std::string_view title, const std::string& body) {
  const std::string article =
      around("article class='adjutant'", body + element("footer", "From the record kept by Adjutant."));
  return html_file(title, asset_text(assets(), "pages/report", ".css"),
                   around("body style='margin:0;background:#fbf6e8'", article));
}

}  // namespace adjutant::assessor
