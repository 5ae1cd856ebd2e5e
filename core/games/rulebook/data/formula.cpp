#include "core/games/rulebook/data/formula.hpp"
#include "core/base/chance.hpp"

namespace adjutant::rulebook {

int word_value(std::string_view word) {
  std::uint64_t mixed = 0;
  for (const char letter : key_for(word)) mixed = Generator(mixed ^ static_cast<unsigned char>(letter)).next();
  return kMostNumber + 1 + static_cast<int>(mixed % kMostNumber);
}

std::string Program::shown(int value) const {
  if (!is_word(value)) return value < 0 ? signed_number(value) : fmt::to_string(value);
  const auto found = words.find(value);
  return found == words.end() ? "something else" : found->second;
}

}  // namespace adjutant::rulebook
