// Reading a table as people paste it. docs/rulebook-reference.md has the forms.

#include "core/games/rulebook/data/table.hpp"
#include "core/base/error.hpp"
#include "core/files/csv.hpp"

namespace adjutant::rulebook {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t kMostKeys = 210;

std::string plainly(const std::string& cell) {
  std::string plain = lower_case(cell);
  for (const auto& [mark, with] :
       {std::pair("−", "-"), {"–", "-"}, {"—", "-"}, {"≤", "<="}, {"≥", ">="}, {" ", ""}, {"%", ""}})
    plain = replaced(plain, mark, with);
  return plain;
}

/// A spreadsheet may show 4 as 4.0, and a bonus as +4.
std::optional<int> number_in(std::string_view plain) {
  if (plain.starts_with('+')) plain.remove_prefix(1);
  for (const std::string_view ending : {".0", ".00", ",0", ",00"}) {
    if (plain.ends_with(ending)) plain.remove_suffix(ending.size());
  }
  const auto number = parse_integer(plain);
  return number && *number >= -kMostNumber && *number <= kMostNumber ? std::optional(static_cast<int>(*number))
                                                                     : std::nullopt;
}

bool looks_numeric(const std::string& plain) {
  return plain.find_first_not_of("0123456789+-.,:/") == std::string::npos &&
         plain.find_first_of("0123456789") != std::string::npos;
}

/// The numbers that a heading covers. "Up to 6" has no lowest of its own.
struct Span {
  std::optional<int> low;
  int high = 0;
};

std::optional<Span> span_in(const std::string& cell) {
  const std::string plain = replaced(plainly(cell), "\"", "");
  if (const auto number = number_in(plain)) return Span{number, *number};
  // The words round a number, whether it is then the lowest, and what to add to it.
  static constexpr std::array<std::tuple<std::string_view, std::string_view, bool, int>, 13> kForms{
      {{"", "+", true, 0},
       {"", "ormore", true, 0},
       {"", "andover", true, 0},
       {">=", "", true, 0},
       {">", "", true, 1},
       {"over", "", true, 1},
       {"", "orless", false, 0},
       {"", "orfewer", false, 0},
       {"", "andunder", false, 0},
       {"<=", "", false, 0},
       {"upto", "", false, 0},
       {"<", "", false, -1},
       {"under", "", false, -1}}};
  for (const auto& [before, after, lowest, more] : kForms) {
    if (!plain.starts_with(before) || !plain.ends_with(after)) continue;
    if (const auto number = number_in(plain.substr(before.size(), plain.size() - before.size() - after.size())))
      return Span{lowest ? std::optional(*number + more) : std::nullopt, *number + more};
  }
  for (const std::string_view between : {":", "to", "or", "-"}) {
    const std::size_t at = plain.find(between, 1);
    if (at == std::string::npos) continue;
    const std::string rest = plain.substr(at + between.size());
    const auto first = number_in(plain.substr(0, at));
    const auto second = number_in(rest.ends_with('+') ? rest.substr(0, rest.size() - 1) : rest);
    if (!first || !second) continue;
    if (between == ":" && *second > 0 && std::abs(*first) < kMostNumber / kEvenOdds)
      return Span{*first * kEvenOdds / *second, *first * kEvenOdds / *second};
    require(*first <= *second, R"(The heading "{}" runs backwards. Write a ratio with a colon, as 3:1.)", cell);
    return Span{first, *second};
  }
  require(!looks_numeric(plain),
          R"(The heading "{}" is not a whole number, a range such as 2-5, or a ratio such as 3:2.)", cell);
  return std::nullopt;
}

Table::Keys keys_of(const Cells& written) {
  require(written.size() <= kMostKeys, "A table may have {} rows and {} columns at most.", kMostKeys, kMostKeys);
  Table::Keys keys{.written = written, .of_words = !span_in(written.front())};
  const auto spans = collected(written, span_in);
  for (std::size_t place = 0; place < written.size(); ++place) {
    const std::string& cell = written[place];
    require(!cell.empty(), "A row or a column has no heading.");
    require(spans[place].has_value() != keys.of_words,
            R"(The headings "{}" and "{}" must both be numbers, or both words.)", written.front(), cell);
    int lowest = keys.of_words ? word_value(cell) : spans[place]->low.value_or(-kMostNumber);
    // "Up to 12" begins where the heading below it ends.
    for (const auto& other : spans) {
      if (!keys.of_words && other && !spans[place]->low && other->high < spans[place]->high)
        lowest = std::max(lowest, other->high + 1);
    }
    require(!std::ranges::contains(keys.lowest, lowest), R"(The heading "{}" is there twice.)", cell);
    keys.lowest.push_back(lowest);
  }
  return keys;
}

/// The first kind that parts the cells of most rows. A title or an indent may have others.
char separator_in(const std::string& text) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) line.erase(0, line.find_first_not_of(" \t"));
  const auto rows_with = [&](char mark) {
    return std::ranges::count_if(lines, [&](const std::string& line) { return line.contains(mark); });
  };
  const std::string_view marks = "\t|;,";
  const auto most = std::ranges::max(marks | std::views::transform(rows_with));
  require(most > 0, "A table needs commas, semicolons, tabs or bars between its cells.");
  return *std::ranges::find_if(marks, [&](char mark) { return 2 * rows_with(mark) > most; });
}

/// Without empty rows and columns, rules, or a title.
std::vector<Cells> grid_in(const std::string& pasted) {
  const std::string text = with_plain_line_ends(pasted);
  std::vector<Cells> grid;
  std::size_t first = std::string::npos;
  for (CsvRow& row : read_csv(text, separator_in(text), 0)) {
    const bool parted = row.cells.size() > 1;
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    const auto filled = std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
    if (joined(row.cells, "").find_first_not_of("-:= ") == std::string::npos) continue;
    // One cell at the top is a title, unless it is a number whose result is blank.
    if (grid.empty() && filled < 2 && !(parted && span_in(row.cells.back()))) continue;
    first = std::min<std::size_t>(first, index_where(row.cells, [](const std::string& cell) { return !cell.empty(); }));
    grid.push_back(std::move(row.cells));
  }
  require(!grid.empty(), "The table has no rows.");
  for (Cells& row : grid) row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(first));
  return grid;
}

int value_in(const std::string& cell, Program& program) {
  const std::string plain = plainly(cell);
  if (plain.empty() || plain == "-") return 0;
  // A score to reach is often written 4+.
  if (const auto number = number_in(plain.ends_with('+') ? plain.substr(0, plain.size() - 1) : plain)) return *number;
  require(!looks_numeric(plain) || plain.contains('/'), R"(The cell "{}" is not a whole number.)", cell);
  program.words.try_emplace(word_value(cell), cell);
  return word_value(cell);
}

}  // namespace

int Table::Keys::place_of(int key, int shift) const {
  const auto count = static_cast<int>(lowest.size());
  int place = kNone;
  if (of_words) {
    static const int other = word_value("other");
    place = index_where(lowest, [&](int word) { return word == key; });
    if (place == kNone) place = index_where(lowest, [](int word) { return word == other; });
    if (place == kNone) return kNone;
  } else {
    if (is_word(key)) key = 0;
    place = static_cast<int>(std::ranges::min_element(lowest) - lowest.begin());
    for (int each = 0; each < count; ++each) {
      if (lowest[each] <= key && lowest[each] > lowest[place]) place = each;
    }
  }
  return std::clamp(place + shift, 0, count - 1);
}

void Table::read(Program& program) {
  std::vector<Cells> grid = grid_in(cells);
  const auto width = [&] { return std::ranges::max(collected(grid, &Cells::size)); };
  require(width() <= kMostKeys + 1, "A table may have {} columns at most.", kMostKeys);
  // One key may run across the page.
  if (grid.size() == 2 && width() > 2) {
    grid[0].resize(width());
    grid[1].resize(width());
    std::vector<Cells> turned;
    for (const auto& [key, value] : std::views::zip(grid[0], grid[1])) turned.push_back({key, value});
    grid = std::move(turned);
  }
  const std::size_t across = width();
  const auto is_label = [&](std::size_t column) {
    return grid.size() > 1 && grid[1].size() > column && grid[0].size() > column && !span_in(grid[0][column]) &&
           looks_numeric(plainly(grid[1][column]));
  };
  columns = {};
  if (across > 2) {
    require(grid.size() > 1, "A table needs a row of headings, and a row under it.");
    require(grid[0].size() == across,
            "The top row has {} cells, and another has {}. The top row needs one more for the corner, or a heading for "
            "every column.",
            grid[0].size(), across);
    columns = keys_of({grid[0].begin() + 1, grid[0].end()});
  }
  const bool names_key = is_among(" type types unit troops ground terrain weather formation card ", grid[0][0]);
  if (across > 2 ||
      (grid.size() > 1 && (grid[0][0].empty() || names_key || (!span_in(grid[0][0]) && span_in(grid[1][0])) ||
                           (!span_in(grid[0][0]) && is_label(1))))) {
    corner = grid[0][0];
    if (across == 2 && grid[0].size() == 2) gives = grid[0][1];
    grid.erase(grid.begin());
  }
  rows = keys_of(collected(grid, [](const Cells& row) { return row.front(); }));
  values.clear();
  for (Cells& row : grid) {
    row.resize(across);
    for (const std::string& cell : row | std::views::drop(1)) values.push_back(value_in(cell, program));
  }
  words = values | std::views::filter(is_word) | std::ranges::to<std::set>() | std::ranges::to<std::vector>();
}

}  // namespace adjutant::rulebook
