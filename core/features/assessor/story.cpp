#include "core/features/assessor/story.hpp"

namespace adjutant::assessor {

std::vector<StoryPart> story_of(const std::vector<Phase>& narrative, const Notebook& notebook) {
  std::vector<StoryPart> added;
  for (const Rewrite& rewrite : notebook.rewrites) {
    const auto tells_it = [&](const Phase& phase) { return std::ranges::contains(phase.paragraphs, rewrite.original); };
    if (!rewrite.text.empty() && std::ranges::none_of(narrative, tells_it))
      added.push_back({StoryPart::Kind::Paragraph, rewrite.text, rewrite.turn, rewrite.original});
  }
  for (int place = 0; const Note& note : notebook.notes) {
    if (!note.empty())
      added.push_back({.kind = StoryPart::Kind::Note, .text = note.text, .turn = note.turn, .note = place});
    ++place;
  }
  std::ranges::stable_sort(added, {}, &StoryPart::turn);

  std::vector<StoryPart> story;
  auto next = added.begin();
  for (const Phase& phase : narrative) {
    story.push_back({StoryPart::Kind::Title, phase.title});
    story.push_back({StoryPart::Kind::Span, phase.span});
    for (const std::string& paragraph : phase.paragraphs) {
      const auto rewrite = std::ranges::find(notebook.rewrites, paragraph, &Rewrite::original);
      story.push_back({StoryPart::Kind::Paragraph, rewrite == notebook.rewrites.end() ? paragraph : rewrite->text,
                       phase.last_turn, paragraph});
    }
    for (; next != added.end() && next->turn <= phase.last_turn; ++next) story.push_back(*next);
  }
  story.insert(story.end(), next, added.end());
  return story;
}

}  // namespace adjutant::assessor
