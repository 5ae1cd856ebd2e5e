#include "core/engine/odds_keys.hpp"

#include <algorithm>

#include "core/engine/text.hpp"

namespace adjutant {

OddsKeys::OddsKeys(std::map<std::string, std::string> given, const std::vector<std::string>& known)
    : given_(std::move(given)) {
  for (const auto& [key, value] : given_) {
    if (!std::ranges::contains(known, key))
      throw InputError(fmt::format(R"(There is no key "{}". The keys are: {}.)", key, joined(known)));
    if (value.empty()) throw InputError(fmt::format("{}= needs a value.", key));
  }
}

std::string OddsKeys::word(const std::string& key, const std::string& usual) const {
  return has(key) ? given_.at(key) : usual;
}

int OddsKeys::number(const std::string& key, int usual, int low, int high) const {
  if (!has(key)) return usual;
  const long long value = parse_integer(given_.at(key)).value_or(low - 1);
  if (value < low || value > high)
    throw InputError(fmt::format("{}={} must be a whole number from {} to {}.", key, given_.at(key), low, high));
  return static_cast<int>(value);
}

bool OddsKeys::flag(const std::string& key) const {
  const std::string text = word(key, "0");
  if (text != "0" && text != "1") throw InputError(fmt::format("{}={} must be 0 or 1.", key, text));
  return text == "1";
}

int OddsKeys::one_of(const std::string& key, const std::string& usual, const std::vector<std::string>& names) const {
  const std::string text = word(key, usual);
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw InputError(fmt::format(
      "{}. It can be: {}.",
      text.empty() ? fmt::format("{}= is missing", key) : fmt::format("{}={} is not in these rules", key, text),
      joined(names)));
}

}  // namespace adjutant
