#include "core/games/skirmish/field/volley.hpp"

#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

std::vector<std::string> Volley::working(const Rules& rules) const {
  std::vector lines{fire_working(fire_throw(rules, firers, from_cover), from_cover)};
  if (targets < firers) lines.push_back(fmt::format("Hits beyond {} are lost", men_phrase(targets)));
  lines.push_back(format_either(in_cover, "For each man hit in cover, {}", "For each man hit, {}",
                                save_phrase(save_throw(rules, 1, *armour, in_cover).marks[0])));
  return lines;
}

std::vector<double> Volley::killed(const Rules& rules) const {
  std::vector<double> chances(saves_due(firers, targets) + 1);
  fire_throw(rules, firers, from_cover).for_each_outcome([&](const Tally& hits, double chance) {
    save_throw(rules, saves_due(hits[0], targets), *armour, in_cover)
        .for_each_outcome([&](const Tally& lost, double then) { chances[lost[0]] += chance * then; });
  });
  return chances;
}

}  // namespace adjutant::skirmish
