#include "core/engine/reference.hpp"

#include <algorithm>

#include "core/engine/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

void ReferenceSection::add(const std::string& term, const std::string& text) {
  const auto same = std::ranges::find(lines, text, &Line::text);
  if (same == lines.end()) {
    if (!text.empty()) lines.push_back({term, text});
  } else if (!fmt::format(", {}, ", same->term).contains(fmt::format(", {}, ", term))) {
    same->term += fmt::format(", {}", term);
  }
}

void add_troops(Reference& reference, const Scene& opening) {
  ReferenceSection troops{"Troops"};
  for (const ScenePiece& piece : opening.pieces) {
    const bool marked = !piece.badges.empty() && !piece.leader;
    if (!piece.unused)
      troops.add(marked ? fmt::format("{} ({})", piece.type, joined(piece.badges)) : piece.type,
                 joined(piece.facts, " "));
  }
  reference.sections.insert(reference.sections.begin() + 1, std::move(troops));
}

void add_background(Reference& reference, const Background& background, const BackgroundSwitches& switches, int round) {
  ReferenceSection section{"In the background"};
  section.add("The clock", background.dusk_briefing(switches, round));
  for (const Weather& weather : background.weathers) {
    const std::string effects = joined({weather.sight > 0 ? fmt::format("sight {}", weather.sight) : "",
                                        weather.fire != 0 ? fmt::format("fire {}", signed_number(weather.fire)) : "",
                                        weather.move != 0 ? fmt::format("moves {}", signed_number(weather.move)) : ""});
    if (switches.weather)
      section.add(weather.name, effects.empty() ? "No effect." : fmt::format("{}.", capitalised(effects)));
  }
  ReferenceSection rolls{"Other rolls"};
  for (const Roll& roll : background.rolls) rolls.lines.push_back({roll.name, roll.summary()});
  for (ReferenceSection* each : {&section, &rolls}) {
    if (!each->lines.empty()) reference.sections.push_back(std::move(*each));
  }
}

}  // namespace adjutant
