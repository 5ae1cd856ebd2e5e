#include "core/engine/roll.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/archive.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

std::string span_phrase(int low, int high) {
  return low == high ? fmt::to_string(low) : format_either(high == low + 1, "{} or {}", "{} to {}", low, high);
}

int Roll::result_of(int face) const {
  return index_where(results, [&](const Result& result) { return face <= result.up_to; });
}

std::string Roll::summary() const {
  if (dice == Dice::Lowest) return "A die a man, the first of them his. The lowest is the one.";
  if (results.empty()) return "One die. You say what it means.";
  std::vector<std::string> parts{dice == Dice::Each ? "A die a man." : ""};
  int low = 1;
  for (const Result& result : results) {
    parts.push_back(fmt::format("{}: {}.", span_phrase(low, result.up_to), result.says));
    low = result.up_to + 1;
  }
  return joined(parts, " ");
}

std::string Roll::outcome(const std::vector<int>& counts) const {
  std::vector<std::string> parts;
  for (std::size_t result = 0; result < results.size(); ++result) {
    if (counts[result] > 0)
      parts.push_back(joined({dice == Dice::Each ? fmt::to_string(counts[result]) : "", results[result].says}, " "));
  }
  return fmt::format("{}{}{}{}", name, name.ends_with('?') ? " " : ". ", capitalised(joined(parts)),
                     parts.empty() ? "" : ".");
}

Report Roll::make(int men, Generator& generator) const {
  Report report{.working = summary()};
  std::vector<int> counts(results.size());
  // Of so many men, each is as likely as another to be the lowest.
  if (dice == Dice::Lowest) counts[generator.below(men) == 0 ? 0 : 1] = 1;
  std::vector<std::string> faces;
  for (int die = 0; dice != Dice::Lowest && die < (dice == Dice::Each ? men : 1); ++die) {
    const int face = generator.below(kFaces) + 1;
    faces.push_back(fmt::to_string(face));
    if (!results.empty()) ++counts[result_of(face)];
  }
  report.text = outcome(counts) + (results.empty() ? fmt::format("The die shows {}.", faces.front()) : "");
  if (!faces.empty()) report.working += fmt::format(" Rolled: {}.", joined(faces));
  return report;
}

void Roll::fields(Archive& archive) {
  static constexpr std::array<std::string_view, 3> kDice{"one", "each", "lowest"};
  archive.text("name", name);
  archive.one_of("dice", dice, kDice);
  archive.records("results", results, kFaces, [&](Result& result) {
    archive.number("up_to", result.up_to, 1, kFaces);
    archive.text("says", result.says);
  });
}

void Roll::check() const {
  const auto require_of = [&](bool holds, std::string_view problem) {
    require(holds, R"(The roll "{}" {}.)", id, problem);
  };
  const std::size_t count = results.size();
  require_of(!name.empty(), "needs a name");
  for (const Result& result : results) require_of(!result.says.empty(), "has a result with no `says`");
  if (dice == Dice::Lowest) return require_of(count == 2, "needs two results");
  require_of(dice == Dice::One || count == 2 || count == 3, "needs two or three results");
  int reached = 0;
  for (const Result& result : results) {
    require_of(result.up_to > reached, "needs each `up_to` to be higher than the last");
    reached = result.up_to;
  }
  require_of(count == 0 || reached == kFaces, fmt::format("has no result for a {}", reached + 1));
}

}  // namespace adjutant
