#pragma once

#include "core/base/text.hpp"
#include "core/engine/game.hpp"

namespace adjutant {

struct Advice {
  std::optional<int> option;
  std::string reason;
};

/// Advice in the words of the choices that a person would tap.
template <Game G>
Hint hint_for(const Advice& advice, const typename G::Setting& setting, const typename G::View& view,
              const typename G::Question& question, const Picker& picker) {
  Hint hint{.reason = advice.reason};
  if (!advice.option) return hint;
  const auto& answer = question.options[*advice.option];
  const Path path = G::path(view, question, answer);
  for (int depth = 0; depth < path.size(); ++depth) {
    if (path[depth].implied && depth + 1 < path.size()) continue;
    const Choice tap = G::choice(setting, view, question, answer, depth);
    hint.advice += format_either(hint.advice.empty(), "{}", ", then {}", tap.label);
    if (hint.piece == kNone) hint.piece = tap.piece;
    if (tap.cell != kNone) hint.cell = tap.cell;
  }
  hint.choice = picker.choice_towards(*advice.option);
  return hint;
}

}  // namespace adjutant
