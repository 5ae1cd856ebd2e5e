#pragma once

// Figures in rows, for the report and the screen alike.

#include "core/features/assessor/assessment.hpp"

namespace adjutant::assessor {

struct Row {
  enum class Kind : std::uint8_t { Heading, Plain, Total, Gone };

  Kind kind = Kind::Plain;
  std::vector<std::string> cells;
};

/// The headings, each command's total over its units, and the army's total.
std::vector<Row> loss_table(const Army& army);
/// Its headings, its lines and their total.
std::vector<Row> reckoning_table(const History::Reckoning::Table& table);
/// "Leaders lost: Lapisse and Leval." Empty for an army that had none.
std::string leaders_line(const Record& record, const Army& army, int side);
/// "Rally zone: Velites · Casualty markers: 2". Empty in a game with no trays.
std::string trays_line(const Scene& scene, int side);
/// "Talavera, 1809 · 42 turns · Standard rules", without the title if the battle's name says it.
std::string particulars(const Record& record, const std::string& name);

}  // namespace adjutant::assessor
