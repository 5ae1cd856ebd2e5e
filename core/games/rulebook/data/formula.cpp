#include "core/games/rulebook/data/formula.hpp"
#include "core/base/chance.hpp"

namespace adjutant::rulebook {

int word_value(std::string_view word) {
  constexpr std::size_t kLongestId = 40;
  std::string key = key_for(word);
  // A table's "D*" is not its "D", and two long instructions may begin alike.
  for (const char letter : word) {
    if (letter == '*' || letter == '+') key += letter;
  }
  if (word.starts_with('-')) key += '-';
  if (key.size() > kLongestId) key += key_for(word.substr(word.find_last_of(" -_", word.size() - kLongestId / 2) + 1));
  std::uint64_t mixed = 0;
  for (const char letter : key) mixed = Generator(mixed ^ static_cast<unsigned char>(letter)).next();
  return kMostNumber + 1 + static_cast<int>(mixed % kMostNumber);
}

std::string Program::shown(int value) const {
  if (!is_word(value)) return value < 0 ? signed_number(value) : fmt::to_string(value);
  const auto found = words.find(value);
  return found == words.end() ? "something else" : found->second;
}

}  // namespace adjutant::rulebook
