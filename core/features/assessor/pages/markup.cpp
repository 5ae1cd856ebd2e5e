#include "core/features/assessor/pages/markup.hpp"

#include "core/base/text.hpp"

namespace adjutant::assessor {
namespace {

// Every rule is under one class, so that the article can be pasted into a blog with its style.
constexpr std::string_view kStyle = R"(
.adjutant{max-width:50rem;margin:0 auto;padding:2rem clamp(1rem,5vw,3rem);background:#fbf6e8;color:#2a2017;
font:1.1rem/1.55 Georgia,serif;overflow-wrap:anywhere;print-color-adjust:exact;-webkit-print-color-adjust:exact}
.adjutant header{text-align:center;border-bottom:4px double;margin-bottom:1.5rem}
.adjutant h1{font-size:2.4rem;line-height:1.15;margin:0}
.adjutant h2{margin:2.4rem 0 .8rem;border-bottom:1px solid #c7b693}
.adjutant h3{margin:1.6rem 0 .2rem}
.adjutant h1,.adjutant h2,.adjutant h3{font-weight:400;break-after:avoid}
.adjutant p{margin:0 0 .8rem}
.adjutant .verdict{font-size:1.5rem;font-style:italic;margin:.5rem 0}
.adjutant blockquote{margin:1rem 8%;font-style:italic;color:#685943}
.adjutant .note,.adjutant figcaption,.adjutant table,.adjutant footer{font:.85rem/1.4 system-ui,sans-serif}
.adjutant .note,.adjutant figcaption,.adjutant footer,.adjutant .gone{color:#685943}
.adjutant figure{margin:1.5rem 0;break-inside:avoid}
.adjutant svg{display:block;width:100%;max-height:36rem;margin-bottom:.4rem;font-family:system-ui,sans-serif}
.adjutant small{display:block;margin-top:.3rem;font-size:.72rem}
.adjutant .sides{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(19rem,100%),1fr));gap:0 2rem}
.adjutant table{width:100%;border-collapse:collapse;margin-bottom:.8rem;overflow-wrap:normal}
.adjutant th,.adjutant td{padding:.15rem .3rem;border-bottom:1px solid #e3d8bb;text-align:left}
.adjutant td:first-child{overflow-wrap:anywhere}
.adjutant .figures :is(th,td)+*{text-align:right}
.adjutant .total{font-weight:700;background:#f0e7cf}
.adjutant .gone td:first-child{text-decoration:line-through}
.adjutant footer{margin-top:2rem;text-align:center}
@media print{.adjutant{max-width:none;padding:0;background:none}}
)";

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
  return html_file(title, kStyle, around("body style='margin:0;background:#fbf6e8'", article));
}

}  // namespace adjutant::assessor
