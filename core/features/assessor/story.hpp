#pragma once

// The narrative as the players have made it their own.

#include "core/features/assessor/assessment.hpp"
#include "core/saves/notebook.hpp"

namespace adjutant::assessor {

struct StoryPart {
  enum class Kind : std::uint8_t { Title, Span, Paragraph, Note };

  Kind kind = Kind::Paragraph;
  std::string text;
  int turn = 0;
  std::string original;  ///< Of a paragraph, before any rewrite.
  int note = kNone;      ///< Its place in the notebook.
};

/// Each phase, and then the notes of its turns. A rewrite whose paragraph is no longer told stands by itself.
std::vector<StoryPart> story_of(const std::vector<Phase>& narrative, const Notebook& notebook);

}  // namespace adjutant::assessor
