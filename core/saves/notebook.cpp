#include "core/saves/notebook.hpp"

#include "core/files/archive.hpp"
#include "core/saves/photographs.hpp"

namespace adjutant {
namespace {

/// Merging copies may pass the limit on adding, so a save may hold more.
constexpr std::size_t kMostKept = 2000;

}  // namespace

std::vector<std::string> Notebook::photographs() const {
  std::vector<std::string> found = collected(notes, &Note::photograph);
  std::erase(found, "");
  return found;
}

Notebook Notebook::before(int turn) const {
  Notebook earlier = *this;
  std::erase_if(earlier.notes, [turn](const Note& note) { return note.turn >= turn; });
  std::erase_if(earlier.rewrites, [turn](const Rewrite& words) { return words.turn >= turn; });
  return earlier;
}

void Notebook::add(Note note) {
  require(std::ssize(notes) < kMostNotes, "A battle can have {} remarks and photographs at most.", kMostNotes);
  require(note.photograph.empty() || std::ssize(photographs()) < kMostPhotographs,
          "A battle can have {} photographs at most.", kMostPhotographs);
  notes.push_back(std::move(note));
}

void Notebook::rewrite(Rewrite words) {
  std::erase_if(rewrites, [&](const Rewrite& old) { return old.original == words.original; });
  require(rewrites.size() < kMostKept, "Too many paragraphs of this story have been rewritten.");
  if (words.text != words.original) rewrites.push_back(std::move(words));
}

bool Notebook::merge(const Notebook& other) {
  const Notebook unmerged = *this;
  const auto add_note = [&](Note note) {
    // A photograph is shown once, whatever each copy says of it.
    if (std::ranges::contains(notes, note)) return;
    if (std::ranges::contains(photographs(), note.photograph)) note = {.turn = note.turn, .text = note.text};
    if (!note.empty() && !std::ranges::contains(notes, note) && notes.size() < kMostKept) notes.push_back(note);
  };
  std::ranges::for_each(other.notes, add_note);
  for (const Rewrite& theirs : other.rewrites) {
    const auto ours = std::ranges::find(rewrites, theirs.original, &Rewrite::original);
    if (ours == rewrites.end() && rewrites.size() < kMostKept) {
      rewrites.push_back(theirs);
    } else if (ours == rewrites.end() || ours->text != theirs.text) {
      add_note({.turn = theirs.turn, .text = theirs.text});
    }
  }
  return *this != unmerged;
}

void Notebook::fields(Archive& archive) {
  constexpr int kLastTurn = 100'000;
  constexpr int kWidest = 10'000;
  archive.records("notes", notes, kMostKept, [&](Note& note) {
    archive.number("turn", note.turn, 0, kLastTurn);
    archive.text("text", note.text, Archive::kMaxProse);
    archive.text("photograph", note.photograph);
    if (note.photograph.empty()) return;
    archive.number("width", note.width, 1, kWidest);
    archive.number("height", note.height, 1, kWidest);
    if (!is_photograph_id(note.photograph) || note.width * note.height == 0) archive.fail("photograph", "is not one");
  });
  archive.records("rewrites", rewrites, kMostKept, [&](Rewrite& words) {
    archive.number("turn", words.turn, 0, kLastTurn);
    archive.text("original", words.original, Archive::kMaxProse);
    archive.text("text", words.text, Archive::kMaxProse);
  });
}

std::string tidy_lines(std::string_view typed) {
  require(typed.size() <= Archive::kMaxProse, "That is too long to keep: the limit is about two pages. Shorten it.");
  const auto tidy = [](const std::string& line) { return tidy_line(line, Archive::kMaxProse); };
  return joined(collected(split(with_plain_line_ends(typed), '\n'), tidy), "\n");
}

}  // namespace adjutant
