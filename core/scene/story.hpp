#pragma once

// Story mode, for a child who wants to know what happened.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/phrase_finder.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

struct Scene;

/// A chance from 0 to 1 in words: "good chance".
std::string chance_words(double chance);

void hide_dice(std::vector<Report>& reports);

/// Puts words that a child knows in the place of a wargamer's. Names have capitals, and so are left alone.
class SimpleWords {
 public:
  SimpleWords() = default;
  SimpleWords(const std::vector<std::string>& hard, std::vector<std::string> simple)
      : hard_(hard), simple_(std::move(simple)) {}

  [[nodiscard]] std::string retold(std::string_view text) const;
  /// All of its words, but not its names.
  void retell(Scene& scene) const;

 private:
  PhraseFinder hard_;
  std::vector<std::string> simple_;
};

}  // namespace adjutant
