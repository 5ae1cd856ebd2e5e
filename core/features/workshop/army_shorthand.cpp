// Lists in running words: "4LN 2LT", "4 x LN", "LN x4", "5 line infantry and 2 lancers".

#include "core/features/workshop/list_builder.hpp"

namespace adjutant::workshop {
namespace {

using Words = std::vector<std::string>;

/// A line, cut at its counts.
struct ShorthandLine {
  std::string heading;  ///< The words before the first count.
  std::vector<ListEntry> entries;
};

bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

/// With each count, and each "x" beside one, a word of its own. An ordinal such as "1st" or "9e" stays whole.
Words shorthand_words(const ListBuilder& builder, std::string line) {
  for (const char* mark : {"\u00A0", "•", "–", "—", "·", " - "}) line = replaced(line, mark, " ");
  line = replaced(line, "×", " x ");
  std::ranges::replace_if(line, [](char mark) { return std::string_view(",;:+&\"*#()|").contains(mark); }, ' ');
  Words words;
  for (std::string word : split(tidy_line(line, line.size()), ' ')) {
    if (word.ends_with('.') && !is_digits(word.substr(0, word.size() - 1))) word.pop_back();
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::string rest = word.substr(digits);
    if (digits == 0 && lower_case(word).starts_with('x') && is_digits(word.substr(1))) {
      words.insert(words.end(), {"x", word.substr(1)});
    } else if (digits == 0 || rest.empty() ||
               (is_among(" st nd rd th e er re ère ème . º ª ", rest) && !builder.is_type(rest))) {
      words.push_back(word);
    } else if (lower_case(rest).starts_with('x') && !builder.is_type(rest) &&
               (rest.size() == 1 || builder.is_type(rest.substr(1)))) {
      words.insert(words.end(), {word.substr(0, digits), "x", rest.substr(1)});
    } else {
      words.insert(words.end(), {word.substr(0, digits), rest});
    }
  }
  std::erase_if(words, [](const std::string& word) { return word.empty() || word == "-"; });
  return words;
}

/// Less the words that only join it to its count, or to the next.
std::string type_phrase(std::span<const std::string> words) {
  constexpr std::string_view kJoining = " x and plus unit units of ";
  while (!words.empty() && is_among(kJoining, words.front())) words = words.subspan(1);
  while (!words.empty() && is_among(kJoining, words.back())) words = words.first(words.size() - 1);
  return joined({words.begin(), words.end()}, " ");
}

ShorthandLine cut_at_counts(const ListBuilder& builder, const std::string& line) {
  const Words words = shorthand_words(builder, line);
  // The words before the first count, and those after each.
  std::vector<Words> runs(1);
  Words counts;
  for (const std::string& word : words) {
    const bool is_year = word.size() == 4 && word.starts_with('1') && counts.empty();
    if (is_digits(word) && !is_year) {
      counts.push_back(word);
      runs.emplace_back();
    } else {
      runs.back().push_back(word);
    }
  }
  const bool counts_follow = !counts.empty() && runs.back().empty() && builder.is_type(type_phrase(runs.front()));
  ShorthandLine cut{.heading = counts_follow ? "" : joined(runs.front(), " ")};
  for (std::size_t count = 0; count < counts.size(); ++count)
    cut.entries.push_back({.type = type_phrase(runs[count + (counts_follow ? 0 : 1)]), .quantity = counts[count]});
  return cut;
}

/// One or two words together: "LN", "Old Guard".
bool mentions_type(const ListBuilder& builder, std::string_view text) {
  const Words words = split(text, ' ');
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (builder.is_type(words[at]) || (at > 0 && builder.is_type(words[at - 1] + " " + words[at]))) return true;
  }
  return false;
}

[[noreturn]] void refuse_as_no_count(const ListBuilder& builder, std::string_view written) {
  builder.refuse(
      "{} is not a count and a code, such as {}. If this is a table, it needs a header with the columns name, type "
      "and blocks.",
      quoted(written), shorthand_example(builder.draft()));
}

/// Whether the line counts just the units that have been read, from this one on.
bool sums_up(ListBuilder& builder, const ShorthandLine& line, std::size_t first) {
  std::map<std::string, long long> difference;
  for (const Recruit& recruit : std::span(builder.list().recruits).subspan(first)) ++difference[recruit.type];
  for (const ListEntry& entry : line.entries)
    difference[builder.type_named(entry.type, "")] -= std::min(parse_integer(entry.quantity).value_or(0), 1000LL);
  return std::ranges::all_of(difference, [](const auto& type) { return type.second == 0; });
}

}  // namespace

void read_shorthand(ListBuilder& builder, std::string_view text) {
  std::size_t totalled = 0;
  for (int number = 0; const std::string& written : split(text, '\n')) {
    builder.start_line(++number);
    if (written.starts_with("```")) continue;
    const ShorthandLine line = cut_at_counts(builder, written);
    const auto has_type = [&](const ListEntry& entry) { return mentions_type(builder, entry.type); };
    const bool total = speaks_of_total(line.heading);
    if (total && !std::ranges::any_of(line.entries, has_type)) {
      builder.pass_over(written);
      continue;
    }
    const std::size_t so_far = builder.list().recruits.size();
    // "Left wing, total 4LN" after "Right wing, total 4LN" is four more, so only a bare "Total" may sum up totals.
    const bool may_sum =
        so_far > totalled || key_words(line.heading).size() == 1 || key_for(line.heading) == "grand-total";
    if (total && may_sum && (sums_up(builder, line, totalled) || sums_up(builder, line, 0))) {
      totalled = so_far;
      builder.pass_over(written);
      continue;
    }
    if (total && so_far > totalled)
      builder.refuse("this total is not that of the units above it. If they are more units, take out the word total.");
    if (mentions_type(builder, line.heading) && !names_formation(line.heading))
      refuse_as_no_count(builder, line.heading);
    if (!builder.take_nation(line.heading)) builder.pass_over(line.entries.empty() ? written : line.heading);
    for (const ListEntry& entry : line.entries) {
      if (entry.type.empty()) refuse_as_no_count(builder, entry.quantity);
      builder.add(entry);
    }
    if (total) totalled = builder.list().recruits.size();
  }
}

void read_titles(ListBuilder& builder, std::string_view text) {
  for (int number = 0; const std::string& written : split(text, '\n')) {
    builder.start_line(++number);
    if (written.starts_with("```") || builder.take_nation(written)) continue;
    const auto is_units = [&](const ListEntry& entry) { return builder.is_type(entry.type); };
    if (std::ranges::any_of(cut_at_counts(builder, written).entries, is_units))
      builder.refuse("{} lists units above the table's header. Put them in the table.", quoted(written));
    builder.pass_over(written.substr(0, written.find_last_not_of(",;\t") + 1));
  }
}

}  // namespace adjutant::workshop
