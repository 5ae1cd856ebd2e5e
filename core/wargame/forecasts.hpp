#pragma once

#include <set>
#include "core/engine/refight.hpp"
#include "core/scene/forecast.hpp"
#include "core/wargame/wargame.hpp"

namespace adjutant {

/// One for each pair of combatants among the answers that the picks so far lead to.
template <Game G>
std::vector<Forecast> forecasts_for(const typename G::Setting& setting, const typename G::View& view,
                                    const typename G::Question& question, const Picker& picker) {
  std::vector<Forecast> found;
  if constexpr (Wargame<G>) {
    std::set<Combatants> pairs;
    std::vector<int> options;
    for (int option = 0; option < std::ssize(question.options); ++option) {
      const auto& answer = question.options[option];
      const std::optional<Combatants> pair = combatants_in<G>(answer);
      if (!picker.leads_to(option) || (pair && !pairs.insert(*pair).second)) continue;
      options.push_back(option);
    }
    const int shares = std::max(static_cast<int>(pairs.size()), 1);
    for (const int option : options) {
      if (auto forecast = G::forecast(setting, view, question, question.options[option], picker.depth(), shares))
        found.push_back(std::move(*forecast));
    }
    // A choice that the dice do not bear on needs no odds.
    const auto like_the_first = [&](const Forecast& each) { return each.parties == found.front().parties; };
    if (!found.empty() && !found.front().way.empty() && std::ranges::all_of(found, like_the_first)) found.clear();
  }
  return found;
}

}  // namespace adjutant
