#include "tools/cli/arguments.hpp"

#include <algorithm>
#include <ranges>

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"

namespace adjutant::cli {

Arguments::Arguments(std::span<const std::string> arguments, const std::vector<std::string>& valued,
                     const std::vector<std::string>& switches) {
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string& argument = arguments[at];
    if (!argument.starts_with("--")) {
      words_.push_back(argument);
      continue;
    }
    const std::size_t equals = argument.find('=');
    const std::string name = argument.substr(0, equals);
    std::string value = equals == std::string::npos ? "" : argument.substr(equals + 1);
    if (std::ranges::contains(valued, name)) {
      if (equals == std::string::npos && at + 1 < arguments.size()) value = arguments[++at];
      if (value.empty() || value.starts_with("--")) throw InputError(cat(name, " needs a value."));
    } else if (!std::ranges::contains(switches, argument)) {
      throw InputError(cat("This command has no option ", argument, ". See adjutant --help."));
    }
    if (!options_.emplace(name, value).second) throw InputError(cat(name, " is given twice."));
  }
}

const std::string& Arguments::only_word(const std::string& what) const {
  if (words_.empty()) throw InputError(cat("Name the ", what, ". See adjutant --help."));
  if (words_.size() > 1) throw InputError(cat("Name one ", what, " only: \"", words_[1], "\" is one too many."));
  return words_[0];
}

std::string Arguments::text(const std::string& name, const std::string& usual) const {
  return has(name) ? options_.at(name) : usual;
}

std::int64_t Arguments::number(const std::string& name, std::int64_t usual, std::int64_t low, std::int64_t high) const {
  if (!has(name)) return usual;
  const std::int64_t value = parse_integer(text(name)).value_or(low - 1);
  if (value < low || value > high)
    throw InputError(cat(name, " is \"", text(name), "\", but must be a whole number from ", low, " to ", high, "."));
  return value;
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  std::vector<std::string> items;
  const std::string value = text(name);
  for (const auto item : std::views::split(value, ',')) items.emplace_back(item.begin(), item.end());
  return items;
}

}  // namespace adjutant::cli
