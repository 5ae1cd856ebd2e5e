#pragma once

// What the players have added to a battle's story. It is no part of the play, so Undo leaves it alone.

#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

class Archive;

/// A remark, a photograph or both.
struct Note {
  int turn = 0;
  std::string text;
  std::string photograph;  ///< Its id. The picture is kept apart: see photographs.hpp.
  int width = 0;
  int height = 0;

  [[nodiscard]] bool empty() const { return text.empty() && photograph.empty(); }
  bool operator==(const Note&) const = default;
};

/// The player's words in the place of a paragraph of the story.
struct Rewrite {
  int turn = 0;  ///< Where they go if further play changes that paragraph.
  std::string original;
  std::string text;

  bool operator==(const Rewrite&) const = default;
};

struct Notebook {
  static constexpr int kMostNotes = 200;
  static constexpr int kMostPhotographs = 40;

  std::vector<Note> notes;
  std::vector<Rewrite> rewrites;

  [[nodiscard]] bool empty() const { return notes.empty() && rewrites.empty(); }
  [[nodiscard]] std::vector<std::string> photographs() const;
  /// What belongs to the turns before this one.
  [[nodiscard]] Notebook before(int turn) const;
  /// Throws InputError past the limits.
  void add(Note note);
  /// The original's own words take a rewrite away again.
  void rewrite(Rewrite words);
  /// Adds what another copy has and this lacks. True if there was any.
  bool merge(const Notebook& other);

  void fields(Archive& archive);
  bool operator==(const Notebook&) const = default;
};

/// Typed text, fit to keep: plain lines, none of them empty. Throws InputError if it is too long.
std::string tidy_lines(std::string_view typed);

}  // namespace adjutant
