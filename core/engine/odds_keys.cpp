#include "core/engine/odds_keys.hpp"

#include <algorithm>

#include "core/engine/text.hpp"

namespace adjutant {

OddsKeys::OddsKeys(std::map<std::string, std::string> given, const std::vector<std::string>& known)
    : given_(std::move(given)) {
  for (const auto& [key, value] : given_) {
    if (!std::ranges::contains(known, key))
      throw InputError(cat("There is no key \"", key, "\". The keys are: ", joined(known), "."));
    if (value.empty()) throw InputError(cat(key, "= needs a value."));
  }
}

std::string OddsKeys::word(const std::string& key, const std::string& usual) const {
  return has(key) ? given_.at(key) : usual;
}

int OddsKeys::number(const std::string& key, int usual, int low, int high) const {
  if (!has(key)) return usual;
  const long long value = parse_integer(given_.at(key)).value_or(low - 1);
  if (value < low || value > high)
    throw InputError(cat(key, "=", given_.at(key), " must be a whole number from ", low, " to ", high, "."));
  return static_cast<int>(value);
}

bool OddsKeys::flag(const std::string& key) const {
  const std::string text = word(key, "0");
  if (text != "0" && text != "1") throw InputError(cat(key, "=", text, " must be 0 or 1."));
  return text == "1";
}

int OddsKeys::one_of(const std::string& key, const std::string& usual, const std::vector<std::string>& names) const {
  const std::string text = word(key, usual);
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw InputError(cat(text.empty() ? key + "= is missing" : cat(key, "=", text, " is not in these rules"),
                       ". It can be: ", joined(names), "."));
}

}  // namespace adjutant
