#include "core/saves/names.hpp"

#include "core/base/text.hpp"
#include "core/files/archive.hpp"

namespace adjutant {
namespace {

/// With `words` and a number taken off its end, and that number; or whole, and 0.
std::pair<std::string, int> without_ending(const std::string& name, const std::string& words) {
  constexpr int kLongestNumber = 5;
  const std::size_t at = name.rfind(words);
  if (at == std::string::npos) return {name, 0};
  // A copy's "(2)" may follow.
  const std::string rest = name.substr(at + words.size());
  const std::string digits = rest.substr(0, rest.find(" ("));
  const auto number = digits.size() <= kLongestNumber ? parse_integer(digits) : std::nullopt;
  return number ? std::pair(name.substr(0, at), static_cast<int>(*number)) : std::pair(name, 0);
}

std::string with_ending(const std::string& stem, const std::string& words, int number) {
  constexpr std::size_t kRoomForCopy = 8;
  const std::string ending = words + fmt::to_string(number);
  return tidy_line(stem, Archive::kMaxName - kRoomForCopy - ending.size()) + ending;
}

}  // namespace

std::string sequel_name(const std::string& name) {
  const std::string words = ", battle ";
  const auto [stem, number] = without_ending(name, words);
  return with_ending(stem, words, std::max(number, 1) + 1);
}

std::string branch_name(const std::string& name, const std::string& turn_word, int turn) {
  const std::string words = fmt::format(", from {} ", turn_word);
  return with_ending(without_ending(name, words).first, words, turn);
}

}  // namespace adjutant
