#pragma once

// The rules in brief, for the screen and for paper. Every figure comes from the battle's own rules.

#include <string>
#include <vector>

#include "core/scene/card.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

struct Scene;

struct ReferenceSection {
  struct Line {
    std::string term;  ///< May be empty.
    std::string text;
  };

  std::string title;
  std::vector<Line> lines;
  std::vector<std::vector<std::string>> grid;  ///< A table, after the lines. Its first row and column are headings.

  /// Terms with the same text share a line.
  void add(const std::string& term, const std::string& text);
};

struct DeckCard {
  SceneCard card;
  std::string figures;  ///< What the rules have it do, whatever its text says.
  int copies = 0;
};

struct Reference {
  std::vector<ReferenceSection> sections;
  std::vector<DeckCard> deck;
  std::vector<SceneDie> die;  ///< Each side, if they are not numbered.
};

/// Adds each kind of piece, before the rest.
void add_troops(Reference& reference, const Scene& opening);

}  // namespace adjutant
