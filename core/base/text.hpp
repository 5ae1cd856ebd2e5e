#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

/// One of two whole sentences about the same things.
template <class... Values>
std::string format_either(bool first, fmt::format_string<const Values&...> if_so,
                          fmt::format_string<const Values&...> otherwise, const Values&... values) {
  return fmt::format(first ? if_so : otherwise, values...);
}

struct Noun {
  std::string one;
  std::string many;
};

/// "1 hex", "2 hexes". The plural defaults to the singular and an s.
std::string counted(int count, std::string_view singular, std::string_view plural = {});
/// "+1", "−2", with a true minus sign.
std::string signed_number(int number);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");
/// Nothing, for an empty text.
std::vector<std::string> split(std::string_view text, char separator);
/// "a, b and c"
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");
/// In any letter case. `words` is in lower case, with a space before and after each.
bool is_among(std::string_view words, std::string_view word);
std::string replaced(std::string text, std::string_view mark, std::string_view with);
std::optional<long long> parse_integer(std::string_view text);
/// A whole number as people and spreadsheets write it: "1,200", "1.200", "1 200" or "4.0".
std::optional<long long> parse_figure(std::string text);

/// All the bytes of the first character.
std::string_view first_letter(std::string_view text);
std::string capitalised(std::string_view text);
std::string uncapitalised(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// "Light cavalry", from "light-cavalry" or "light_cavalry".
std::string words_for(const std::string& key);
/// "light-cavalry", from "Light Cavalry". Letters of any alphabet are kept.
std::string key_for(std::string_view name);

/// The one that `word` is most likely a misspelling of. Empty if none is near.
std::string nearest_name(std::string_view word, const std::vector<std::string>& known);

/// With each accent joined to its letter, as our fonts need. The text must be well formed.
std::string composed(std::string_view text);

/// With "\n" for every kind of line end.
std::string with_plain_line_ends(std::string_view text);
/// Well-formed UTF-8 with no control character but tabs and line ends.
bool is_plain_text(std::string_view text);
/// One line of plain text of at most `max_bytes`, whatever was typed.
std::string tidy_line(std::string_view text, std::size_t max_bytes);

}  // namespace adjutant
