#include "core/features/workshop/comments.hpp"
#include "core/base/text.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant::workshop {
namespace {

/// By line. The TOML library drops them.
std::map<int, std::string> comments_in(std::string_view text) {
  std::map<int, std::string> comments;
  std::string_view quote;
  int line = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (quote.empty() && rest.starts_with('#')) {
      at += (comments[line] = rest.substr(0, rest.find('\n'))).size() - 1;
    } else if (quote.empty() && (rest.starts_with('"') || rest.starts_with('\''))) {
      quote = rest.substr(0, rest.starts_with(std::string(3, rest[0])) ? 3 : 1);
      at += quote.size() - 1;
    } else if (!quote.empty() && rest.starts_with(quote) && (quote.size() != 3 || !rest.substr(1).starts_with(quote))) {
      at += std::exchange(quote, {}).size() - 1;
    } else if (quote.starts_with('"') && rest.starts_with('\\') && !rest.starts_with("\\\n")) {
      ++at;
    }
    line += rest.starts_with('\n') ? 1 : 0;
  }
  return comments;
}

}  // namespace

std::string with_comments_of(const std::string& before, const std::string& after) {
  const std::map<int, std::string> comments = comments_in(with_plain_line_ends(before));
  if (comments.empty()) return after;
  // The outermost key that is written on each line. A header names the tables round its own too.
  std::map<int, NodePath> keys;
  const std::vector<std::string> old_lines = split(with_plain_line_ends(before), '\n');
  for (const auto& [path, line] : lines_of(before)) {
    const bool is_header = tidy_line(old_lines[line - 1], 2).starts_with('[');
    if (!keys.contains(line) || is_header) keys[line] = path;
  }
  const std::map<NodePath, int> places = lines_of(after);
  std::map<int, std::string> moved;
  for (const auto& [line, comment] : comments) {
    const auto key = keys.lower_bound(line);
    moved[key == keys.end() ? 0 : line_of(places, key->second)] += comment + "\n";
  }
  std::string whole;
  for (int line = 0; const std::string& text : split(after, '\n')) {
    whole += moved[++line];
    whole += text + "\n";
  }
  whole.pop_back();
  return whole + moved[0];
}

}  // namespace adjutant::workshop
