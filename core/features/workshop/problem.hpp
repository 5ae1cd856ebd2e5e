#pragma once

#include "core/features/workshop/board.hpp"

namespace adjutant::workshop {

/// The first thing that keeps a draft from being played, and where to put it right.
struct Problem {
  std::string text;
  NodePath path;  ///< A page.
  int cell = kNone;
  bool on_map = false;  ///< `path` is a field that a tap on the map sets.
  int line = 0;         ///< Of a rulebook's text.
};

std::optional<Problem> problem_of(const Draft& draft);
/// A reader's message, for someone who never sees the file.
std::string in_editors_words(const Schema& schema, std::string message);

}  // namespace adjutant::workshop
