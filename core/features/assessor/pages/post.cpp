// The battle report as text for a forum or a blog. Those take pictures only as uploads, so each leaves its caption.

#include "core/features/assessor/pages/article.hpp"
#include "core/features/assessor/pages/pages.hpp"

namespace adjutant::assessor {
namespace {

/// Each pattern has one gap, for text that has been made safe.
struct Dialect {
  std::string (*safe)(std::string_view text);
  std::string_view title, heading, subheading, quote, italic, bold;
  std::string_view table, row, cell, after_first_row;
};

std::string markdown_safe(std::string_view text) {
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const std::string_view before = text.substr(0, at);
    const bool begins_list = (at == 0 && std::string_view("-+=").contains(letter)) ||
                             (at > 0 && (letter == '.' || letter == ')') &&
                              before.find_first_not_of("0123456789") == std::string_view::npos);
    const bool makes_link = text.substr(at).starts_with(":/") || (letter == '.' && before.ends_with("www"));
    if (begins_list || makes_link || std::string_view(R"(\`*_[]<>#|~&@$)").contains(letter)) safe += '\\';
    safe += letter;
  }
  return safe;
}

/// BBCode has no escape that every forum knows, but none reads a tag that begins with a space of no width.
std::string bbcode_safe(std::string_view text) { return replaced(std::string(text), "[", "[\u200B"); }

constexpr Dialect kMarkdown{markdown_safe, "# {}", "## {}", "### {}", "> {}",  "*{}*",
                            "**{}**",      "{}",   "|{}",   " {} |",  " --- |"};
constexpr Dialect kBbCode{bbcode_safe,
                          "[size=200][b]{}[/b][/size]",
                          "[size=150][b]{}[/b][/size]",
                          "[b][u]{}[/u][/b]",
                          "[quote]{}[/quote]",
                          "[i]{}[/i]",
                          "[b]{}[/b]",
                          "[table]\n{}\n[/table]",
                          "[tr]{}[/tr]",
                          "[td]{}[/td]",
                          ""};

std::string inside(std::string_view pattern, std::string_view markup) {
  return fmt::format(fmt::runtime(pattern), markup);
}

std::string table_text(const Dialect& dialect, const std::vector<Row>& rows) {
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    std::string cells;
    std::string rule;
    for (const std::string& cell : row.cells) {
      const std::string safe = dialect.safe(cell);
      cells += inside(dialect.cell, row.kind == Row::Kind::Total && !safe.empty() ? inside(dialect.bold, safe) : safe);
      rule += dialect.after_first_row;
    }
    lines.push_back(inside(dialect.row, cells));
    if (lines.size() == 1 && !rule.empty()) lines.push_back(inside(dialect.row, rule));
  }
  return inside(dialect.table, joined(lines, "\n"));
}

std::string block_text(const Dialect& dialect, const Block& block) {
  using enum Block::Kind;
  const std::string text = dialect.safe(replaced(block.text, "\n", " "));
  switch (block.kind) {
    case Verdict:
      return inside(dialect.bold, text);
    case Note:
      return inside(dialect.italic, text);
    case Quote:
    case Remark:
      return inside(dialect.quote, text);
    case Heading:
      return inside(dialect.heading, text);
    case Subheading:
      return inside(dialect.subheading, text);
    case Prose:
    case Paragraph:
      return joined({block.lead.empty() ? "" : inside(dialect.bold, dialect.safe(block.lead)), text}, " ");
    case Map:
    case Photograph:
      return inside(dialect.italic, format_either(block.kind == Map, "(Map) {}", "(Photograph) {}", text));
    case Table:
      return table_text(dialect, block.rows);
    default:
      return "";
  }
}

}  // namespace

std::string report_post(const Battle& battle, const std::string& name, const Notebook& notebook, Markup markup) {
  const Dialect& dialect = markup == Markup::Markdown ? kMarkdown : kBbCode;
  const Article article = article_of(battle, name, notebook);
  std::vector<std::string> parts{inside(dialect.title, dialect.safe(name)),
                                 block_text(dialect, {Block::Kind::Verdict, article.assessment.verdict.headline}),
                                 block_text(dialect, {Block::Kind::Note, article.particulars})};
  for (const Block& block : article.blocks) parts.push_back(block_text(dialect, block));
  return joined(parts, "\n\n") + "\n";
}

}  // namespace adjutant::assessor
