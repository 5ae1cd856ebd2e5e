#pragma once

#include "core/engine/game.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

/// A name for an answer that anyone may see, from [undo] in the game's manifest.
template <Game G>
std::string undo_phrase(const typename G::Setting& setting, typename G::Answer answer, const Scene& scene) {
  Node fields = document_of([&](Archive& archive) { G::fields(archive, setting, answer); });
  if constexpr (HasCombats<G>) {
    if (answer.piece != kNone) fields.set("piece", Node::of(scene.pieces[answer.piece].name));
  }
  std::string phrase = setting.game->phrase("undo", fields["verb"].text, setting.options.story);
  std::size_t gaps = std::ranges::count(phrase, '{');
  for (const Node& field : fields.children) {
    const std::string gap = fmt::format("{{{}}}", field.key);
    if (gaps == 0 || !phrase.contains(gap)) continue;
    phrase = replaced(phrase, gap, field.text);
    --gaps;
  }
  return phrase.empty() || gaps > 0 ? setting.game->phrase("undo", "other", setting.options.story) : phrase;
}

}  // namespace adjutant
