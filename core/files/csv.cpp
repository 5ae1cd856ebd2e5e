#include "core/files/csv.hpp"

#include "core/base/text.hpp"

namespace adjutant {
namespace {

/// An apostrophe is among them so that one which is really there survives the round trip.
constexpr std::string_view kFormulaStarts = "=+-@'";

std::string tidy_cell(const std::string& raw) {
  std::string cell = tidy_line(replaced(raw, "\u00A0", " "), raw.size());
  return cell.size() > 1 && cell[0] == '\'' && kFormulaStarts.contains(cell[1]) ? cell.substr(1) : cell;
}

}  // namespace

InputError fault_at(int line, const std::string& cause) {
  return InputError(line == 0 ? capitalised(cause) : fmt::format("Line {}: {}", line, cause), {.line = line});
}

std::vector<CsvRow> read_csv(std::string_view text, char separator, int first_line) {
  std::vector<CsvRow> rows{{first_line}};
  std::string cell;
  bool quoted = false;
  bool blank = true;
  int line = first_line;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    line += letter == '\n' ? 1 : 0;
    if (letter == '"' && quoted && text.substr(at + 1).starts_with('"')) {
      cell += text[at++];
    } else if (letter == '"' && (quoted || blank)) {
      quoted = !quoted;
      blank = false;
    } else if (!quoted && (letter == separator || letter == '\n')) {
      rows.back().cells.push_back(tidy_cell(std::exchange(cell, {})));
      blank = true;
      if (letter == '\n') rows.push_back({line});
    } else {
      cell += letter;
      blank = blank && letter == ' ';
    }
  }
  if (quoted) throw fault_at(rows.back().line, "a quotation mark is opened and never closed.");
  rows.back().cells.push_back(tidy_cell(cell));
  return rows;
}

std::string write_csv(const std::vector<std::vector<std::string>>& rows) {
  std::string text = "\uFEFF";
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) {
      const std::string safe = !cell.empty() && kFormulaStarts.contains(cell[0]) ? "'" + cell : cell;
      text += safe.find_first_of(",;\"\r\n") == std::string::npos
                  ? safe
                  : fmt::format(R"("{}")", replaced(safe, "\"", "\"\""));
      text += &cell == &row.back() ? "\r\n" : ",";
    }
  }
  return text;
}

}  // namespace adjutant
