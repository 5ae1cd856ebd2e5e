// The battle report as HTML.

#include "core/base/phrase_finder.hpp"
#include "core/features/assessor/pages/article.hpp"
#include "core/features/assessor/pages/markup.hpp"
#include "core/features/assessor/pages/pages.hpp"

namespace adjutant::assessor {
namespace {

/// Units are lettered in their army's colour, because a reader who was not there cannot tell the sides by name.
class UnitColours {
 public:
  explicit UnitColours(const Record& record) {
    std::set<std::pair<std::string, int>> seen;
    std::vector<std::string> names;
    for (const Muster& unit : record.history.muster) {
      // Its article may have lost its capital.
      const bool article = unit.name.starts_with("The ") || unit.name.starts_with("the ");
      const std::string name = unit.name.substr(article ? 4 : 0);
      if (!seen.emplace(name, unit.side).second) continue;
      names.push_back(name);
      colours_.push_back(record.scene.seats[unit.seat].colour);
    }
    names_ = PhraseFinder(std::move(names));
  }

  [[nodiscard]] std::string paragraph(std::string_view text) const {
    std::string markup;
    std::size_t copied = 0;
    for (const auto& [at, length, unit] : names_.in(text)) {
      if (unit == kNone) continue;
      markup += escaped(text.substr(copied, at - copied)) +
                element(fmt::format("span style='color:{}'", css_colour(colours_[unit])), text.substr(at, length));
      copied = at + length;
    }
    return around("p", markup + escaped(text.substr(copied)));
  }

 private:
  PhraseFinder names_;
  std::vector<std::uint32_t> colours_;
};

std::string jpeg(std::string_view base64, std::string_view description) {
  return fmt::format("<img style='max-width:100%' alt='{}' src='data:image/jpeg;base64,{}'>", escaped(description),
                     base64);
}

std::string map_figure(const SceneMap& map, const Block& block, const ReportPictures& pictures) {
  if (pictures.map) return figure(jpeg(pictures.map(map, *block.scene), block.text), block.text, block.lead);
  return figure(map_picture(map, *block.scene, block.text), block.text,
                joined({"A counter shows its number over its arm and strength.", block.lead}, " "));
}

std::string block_html(const Article& article, const Block& block, const UnitColours& units,
                       const ReportPictures& pictures) {
  using enum Block::Kind;
  switch (block.kind) {
    case Verdict:
      return element("p class='verdict'", block.text);
    case Note:
      return element("p class='note'", block.text);
    case Quote:
      return element("blockquote", block.text);
    case Remark:
      return element("blockquote class='remark'", block.text);
    case Heading:
      return element("h2", block.text);
    case Subheading:
      return block.colour ? side_heading({.name = block.text, .colour = *block.colour}) : element("h3", block.text);
    case Prose:
      return units.paragraph(block.text);
    case Paragraph:
      return around("p", joined({element("b", block.lead), escaped(block.text)}, " "));
    case Map:
      return article.record.info.map ? map_figure(*article.record.info.map, block, pictures) : "";
    case Photograph: {
      const std::string base64 = pictures.photograph ? pictures.photograph(block.photograph) : "";
      return base64.empty() ? element("blockquote class='remark'", block.text + " (The photograph is not here.)")
                            : figure(jpeg(base64, "A photograph"), block.text);
    }
    case Chart:
      return figure(score_chart(article.record, article.assessment.turning_points), block.text);
    case Table:
      return table("figures", block.rows);
    case FirstSide:
      return "<div class='sides'><div>";
    case SecondSide:
      return "</div><div>";
    case EndOfSides:
      return "</div></div>";
  }
  std::unreachable();
}

}  // namespace

std::string report_page(const Battle& battle, const std::string& name, const Notebook& notebook,
                        const ReportPictures& pictures) {
  const Article article = article_of(battle, name, notebook);
  const UnitColours units(article.record);
  std::string body =
      around("header", element("h1", name) + element("p class='verdict'", article.assessment.verdict.headline) +
                           element("p class='note'", article.particulars));
  for (const Block& block : article.blocks) body += block_html(article, block, units, pictures) + "\n";
  return document(name, body);
}

}  // namespace adjutant::assessor
