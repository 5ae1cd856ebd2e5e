// TOML as a person would write it. The TOML library's own writer sorts keys, and the order of seats and cards matters.

#include "core/base/text.hpp"
#include "core/files/document.hpp"

namespace adjutant {
namespace {

using Kind = Node::Kind;

constexpr std::size_t kLineWidth = 110;

std::string escaped(const std::string& text) {
  return replaced(replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\t", "\\t"), "\r", "\\r");
}

std::string quoted(const std::string& text) { return fmt::format(R"("{}")", replaced(escaped(text), "\n", "\\n")); }

std::string key_text(const std::string& key) {
  constexpr std::string_view kBare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  return !key.empty() && key.find_first_not_of(kBare) == std::string::npos ? key : quoted(key);
}

/// A backslash joins two lines, and swallows any space after it.
std::string prose(const std::string& text) {
  std::string lines = "\"\"\"\n";
  std::size_t width = 0;
  char last = ' ';
  for (const char letter : text) {
    const bool starts_letter = letter != ' ' && letter != '\n' && (static_cast<unsigned char>(letter) & 0xC0U) != 0x80U;
    if (starts_letter && width >= (last == ' ' ? kLineWidth : 2 * kLineWidth)) {
      lines += "\\\n";
      width = 0;
    }
    lines += escaped(std::string(1, letter));
    width = letter == '\n' ? 0 : width + 1;
    last = letter;
  }
  return lines + "\"\"\"";
}

std::string in_line(const Node& node) {  // NOLINT(misc-no-recursion): a tree
  if (node.kind == Kind::Text) return quoted(node.text);
  if (node.kind == Kind::Number) return fmt::to_string(node.number);
  if (node.kind == Kind::Flag) return node.number != 0 ? "true" : "false";
  std::vector<std::string> parts;
  parts.reserve(node.children.size());
  for (const Node& child : node.children)
    parts.push_back(node.kind == Kind::List ? in_line(child)
                                            : fmt::format("{} = {}", key_text(child.key), in_line(child)));
  return node.kind == Kind::List ? fmt::format("[{}]", joined(parts)) : fmt::format("{{ {} }}", joined(parts));
}

std::string value_text(const Node& node) {
  if (node.kind == Kind::Text && (node.text.size() > kLineWidth || node.text.contains('\n'))) return prose(node.text);
  std::string whole = in_line(node);
  if (node.kind != Kind::List || whole.size() <= kLineWidth / 2) return whole;
  // Long items get a line each, so that a map's rows stand under one another.
  constexpr std::size_t kShortItem = 8;
  std::string lines = "[";
  std::size_t width = kLineWidth;
  for (const Node& child : node.children) {
    const std::string item = in_line(child);
    const bool breaks = item.size() > kShortItem || width + item.size() > kLineWidth;
    lines += format_either(breaks, "\n  {},", " {},", item);
    width = (breaks ? 0 : width) + item.size() + 2;
  }
  return lines + "\n]";
}

// NOLINTNEXTLINE(misc-no-recursion): a tree
void write_table(const Node& table, const std::string& name, bool compact, std::string& out) {
  // All of its tables or none, since their order may matter.
  const bool tables_in_line =
      compact && !name.empty() && std::ranges::all_of(table.children, [](const Node& child) {
        return child.kind != Kind::Table || (!std::ranges::contains(child.children, Kind::Table, &Node::kind) &&
                                             in_line(child).size() <= kLineWidth && !in_line(child).contains("\\n"));
      });
  std::string values;
  for (const Node& child : table.children) {
    if (child.kind != Kind::Table || tables_in_line)
      values += fmt::format("{} = {}\n", key_text(child.key), value_text(child));
  }
  // A table of nothing but tables needs no header.
  if (!name.empty() && (!values.empty() || table.children.empty())) out += fmt::format("\n[{}]\n", name);
  out += values;
  for (const Node& child : table.children) {
    if (child.kind == Kind::Table && !tables_in_line)
      write_table(child, joined({name, key_text(child.key)}, "."), compact, out);
  }
}

}  // namespace

std::string write_toml(const Node& document, bool compact) {
  std::string out;
  write_table(document, "", compact, out);
  return out;
}

}  // namespace adjutant
