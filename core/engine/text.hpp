#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

namespace detail {
inline void append(std::string& text, std::string_view part) { text += part; }
template <std::integral Number>
void append(std::string& text, Number number) {
  text += std::to_string(static_cast<long long>(number));
}
}  // namespace detail

/// Joins words and numbers. Unlike std::format, it adds next to nothing to the download.
template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  (detail::append(text, parts), ...);
  return text;
}

/// "1 hex", "2 hexes". The plural defaults to the singular and an s.
std::string counted(int count, std::string_view singular, std::string_view plural = {});
/// "+1", "−2", with a true minus sign.
std::string signed_number(int number);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");
/// Nothing, for an empty text.
std::vector<std::string> split(std::string_view text, char separator);
/// "a, b and c"
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");
std::string capitalised(std::string text);
std::string lower_case(std::string text);
std::string replaced(std::string text, std::string_view mark, std::string_view with);
std::optional<long long> parse_integer(std::string_view text);

/// Well-formed UTF-8 with no control character but tabs and line ends.
bool is_plain_text(std::string_view text);
/// One line of plain text of at most `max_bytes`, whatever was typed.
std::string tidy_line(std::string_view text, std::size_t max_bytes);
/// A file's text as UTF-8, whether it was saved as that, as UTF-16 with a byte-order mark, or as Windows-1252.
std::string decoded_text(std::string_view bytes);

}  // namespace adjutant
