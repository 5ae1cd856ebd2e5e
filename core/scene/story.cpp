#include "core/scene/story.hpp"

namespace adjutant {

std::string chance_words(double chance) {
  if (chance <= 0) return "no chance";
  if (chance < 0.25) return "small chance";
  if (chance < 0.55) return "fair chance";
  return chance < 0.8 ? "good chance" : "very good chance";
}

void hide_dice(std::vector<Report>& reports) {
  for (Report& report : reports) {
    report.working.clear();
    report.dice.clear();
  }
}

}  // namespace adjutant
