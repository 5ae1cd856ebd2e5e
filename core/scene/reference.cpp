#include "core/scene/reference.hpp"

#include <algorithm>

#include "core/base/text.hpp"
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
  if (std::ranges::contains(reference.sections, "Troops", &ReferenceSection::title)) return;
  ReferenceSection troops{"Troops"};
  for (const ScenePiece& piece : opening.pieces) {
    const bool marked = !piece.badges.empty() && !piece.leader;
    if (!piece.unused)
      troops.add(marked ? fmt::format("{} ({})", piece.type, joined(piece.badges)) : piece.type,
                 joined(piece.facts, " "));
  }
  reference.sections.insert(reference.sections.begin() + 1, std::move(troops));
}

}  // namespace adjutant
