#pragma once

// How to play: a battle's rules in force as short topics, with plain words and diagrams from assets/primers/.

#include "core/base/phrase_finder.hpp"
#include "core/engine/battle.hpp"

namespace adjutant::teaching {

/// A row of cells, with an arrow from one to another.
struct Sketch {
  struct Cell {
    std::string art;  ///< As in SceneCell, or "hill".
    std::optional<ScenePiece> piece;
  };

  std::vector<Cell> cells;
  int from = kNone;
  int to = kNone;
  bool attack = false;
  bool blocked = false;
  std::string caption;
};

struct Topic {
  std::string chapter;
  std::string title;
  std::string plain;  ///< What it means, with no figure that a rule could change.
  std::string rule;   ///< As it is in force.
  std::vector<std::vector<std::string>> grid;
  std::vector<std::string> terms;  ///< In lower case: the words that lead here.

  // Its diagrams.
  std::vector<std::string> steps;
  std::vector<Sketch> sketches;
  std::optional<SceneCard> card;
  std::vector<SceneDie> dice;
  std::vector<TileFace> tiles;  ///< End to end.
};

class Handbook {
 public:
  explicit Handbook(const Battle& battle);

  [[nodiscard]] const std::vector<Topic>& topics() const { return topics_; }
  /// In order.
  [[nodiscard]] std::vector<std::string> chapters() const;
  /// The topics that have every word typed, those with the words in their titles first.
  [[nodiscard]] std::vector<int> search(std::string_view typed) const;
  /// The topics of the terms and units that a text names, in its order.
  [[nodiscard]] std::vector<int> topics_in(std::string_view text) const;
  [[nodiscard]] std::vector<PhraseFinder::Found> terms_in(std::string_view text) const;

 private:
  std::vector<Topic> topics_;
  std::map<std::string, std::vector<int>> by_term_;
  PhraseFinder terms_;
};

}  // namespace adjutant::teaching
