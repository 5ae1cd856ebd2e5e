#include "core/base/text.hpp"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <ranges>
#include <stdexcept>
#include <utility>

namespace adjutant {
namespace {

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(std::to_address(text.begin()));
}

struct Character {
  utf8proc_int32_t code = -1;  ///< Negative for a byte that is no part of a well-formed one.
  std::size_t length = 1;

  [[nodiscard]] bool is_printable() const { return code >= ' ' && code != 0x7F; }
};

Character character_starting(std::string_view text) {
  Character found;
  found.length = std::max<utf8proc_ssize_t>(utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &found.code), 1);
  return found;
}

std::string with_each_changed(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
  std::string changed;
  while (!text.empty()) {
    const auto [code, length] = character_starting(text);
    std::array<utf8proc_uint8_t, 4> bytes{unsigned_bytes(text)[0]};
    changed.append(bytes.begin(), bytes.begin() + (code < 0 ? 1 : utf8proc_encode_char(change(code), bytes.data())));
    text.remove_prefix(length);
  }
  return changed;
}

std::string with_first_changed(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
  const std::string_view first = first_letter(text);
  return with_each_changed(first, change).append(text.substr(first.size()));
}

}  // namespace

std::string counted(int count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string signed_number(int number) { return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number)); }

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (part.empty()) continue;
    if (!text.empty()) text += separator;
    text += part;
  }
  return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
  return std::views::split(text, separator) | std::ranges::to<std::vector<std::string>>();
}

std::string listed(const std::vector<std::string>& parts, std::string_view conjunction) {
  if (parts.size() < 2) return joined(parts);
  return fmt::format("{} {} {}", joined({parts.begin(), parts.end() - 1}), conjunction, parts.back());
}

bool is_among(std::string_view words, std::string_view word) {
  return words.contains(fmt::format(" {} ", lower_case(word)));
}

std::string replaced(std::string text, std::string_view mark, std::string_view with) {
  std::string result;
  std::size_t from = 0;
  for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, from)) {
    result.append(text, from, at - from).append(with);
    from = at + mark.size();
  }
  return text.replace(0, from, result);
}

std::optional<long long> parse_integer(std::string_view text) {
  long long value = 0;
  const char* const first = std::to_address(text.begin());
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(first, last, value);
  if (error != std::errc{} || stop != last) return std::nullopt;
  return value;
}

std::optional<long long> parse_figure(std::string text) {
  constexpr std::size_t kMarkAndThousands = 4;
  const std::size_t point = text.find_last_of(".,");
  if (point != std::string::npos && text.size() - point < kMarkAndThousands &&
      text.find_first_not_of('0', point + 1) == std::string::npos)
    text.erase(point);
  if (text.size() > kMarkAndThousands && std::string_view(",. ").contains(text[text.size() - kMarkAndThousands]))
    text.erase(text.size() - kMarkAndThousands, 1);
  return parse_integer(text);
}

std::string_view first_letter(std::string_view text) { return text.substr(0, character_starting(text).length); }

std::string capitalised(std::string_view text) { return with_first_changed(text, utf8proc_totitle); }

std::string uncapitalised(std::string_view text) { return with_first_changed(text, utf8proc_tolower); }

std::string lower_case(std::string_view text) { return with_each_changed(text, utf8proc_tolower); }

std::string upper_case(std::string_view text) { return with_each_changed(text, utf8proc_toupper); }

std::string words_for(const std::string& key) { return capitalised(replaced(replaced(key, "_", " "), "-", " ")); }

std::string key_for(std::string_view name) {
  constexpr std::size_t kLongest = 60;
  std::string spaced = lower_case(name);
  const auto is_mark = [](char letter) {
    return static_cast<unsigned char>(letter) < 0x80 && letter != '/' && (letter < 'a' || letter > 'z') &&
           (letter < '0' || letter > '9');
  };
  std::ranges::replace_if(spaced, is_mark, ' ');
  return replaced(tidy_line(spaced, kLongest), " ", "-");
}

std::string nearest_name(std::string_view word, const std::vector<std::string>& known) {
  std::string nearest;
  std::size_t least = word.size() / 3 + 2;
  for (const std::string& name : known) {
    if (std::abs(std::ssize(name) - std::ssize(word)) >= static_cast<std::ptrdiff_t>(least)) continue;
    // The fewest letters to add, drop or change, for each beginning of the name.
    auto edits = std::views::iota(std::size_t{0}, name.size() + 1) | std::ranges::to<std::vector>();
    for (const char letter : word) {
      std::size_t before = edits[0]++;
      for (std::size_t at = 1; at <= name.size(); ++at)
        before = std::exchange(edits[at],
                               std::min({edits[at] + 1, edits[at - 1] + 1, before + (name[at - 1] == letter ? 0 : 1)}));
    }
    if (edits.back() >= least) continue;
    least = edits.back();
    nearest = name;
  }
  return nearest;
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(unsigned_bytes(text), std::ssize(text), &bytes, UTF8PROC_COMPOSE);
  const std::unique_ptr<void, decltype(&std::free)> freeing(bytes, std::free);
  if (length < 0) throw std::runtime_error(utf8proc_errmsg(length));
  return {bytes, bytes + length};
}

std::string with_plain_line_ends(std::string_view text) {
  return replaced(replaced(std::string(text), "\r\n", "\n"), "\r", "\n");
}

bool is_plain_text(std::string_view text) {
  const auto is_printable_ascii = [](char byte) { return byte >= ' ' && byte <= '~'; };
  while (true) {
    // Nearly all of a file is such, and a save can be 24 MB.
    text.remove_prefix(std::ranges::find_if_not(text, is_printable_ascii) - text.begin());
    if (text.empty()) return true;
    const Character next = character_starting(text);
    if (!next.is_printable() && next.code != '\n' && next.code != '\r' && next.code != '\t') return false;
    text.remove_prefix(next.length);
  }
}

std::string tidy_line(std::string_view text, std::size_t max_bytes) {
  std::string line;
  while (!text.empty()) {
    const Character next = character_starting(text);
    if (line.size() + next.length > max_bytes) break;
    if (next.is_printable() && next.code != ' ') {
      line += text.substr(0, next.length);
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
    text.remove_prefix(next.length);
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

}  // namespace adjutant
