#include "imgui_ui/games/pictogram_sets.hpp"

#include <algorithm>

namespace adjutant::ui {

const Pictogram* find_pictogram(std::string_view name) {
  for (const std::span<const Pictogram> set :
       {napoleonic_pictograms(), civil_war_pictograms(), skirmish_pictograms(), ancient_pictograms(),
        modern_pictograms(), medieval_pictograms(), black_powder_pictograms(), domino_pictograms()}) {
    if (const auto found = std::ranges::find(set, name, &Pictogram::name); found != set.end()) {
      return &*found;
    }
  }
  return nullptr;
}

}  // namespace adjutant::ui
