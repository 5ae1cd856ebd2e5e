#pragma once

// Tables as spreadsheets save them.

#include <string>
#include <vector>

#include "core/base/error.hpp"

namespace adjutant {

struct CsvRow {
  int line = 0;  ///< Where it begins, from 1.
  std::vector<std::string> cells;
};

/// "Line 3: the type is missing." Line 0 is the list as a whole.
InputError fault_at(int line, const std::string& cause);

/// Cells are tidied to one line each. `text` has plain line ends, and begins at `first_line`. Throws InputError.
std::vector<CsvRow> read_csv(std::string_view text, char separator, int first_line);
/// With a byte-order mark, so that accents survive, and with no cell that a spreadsheet would run as a formula.
std::string write_csv(const std::vector<std::vector<std::string>>& rows);

}  // namespace adjutant
