#pragma once

#include "core/games/sebastopol/game.hpp"

namespace adjutant::sebastopol {

/// Information-set Monte Carlo tree search: one tree of answers, walked with the unseen tiles dealt afresh each time.
class TreeSearch {
 public:
  explicit TreeSearch(const Setting& setting) : setting_(setting) {}

  void begin() { nodes_.assign(1, {}); }
  /// Plays one deal to its end.
  void explore(const View& view, Generator& generator);
  /// The option that has been tried most.
  [[nodiscard]] int favourite(const Question& question) const;
  /// The share of the deals won after this first answer, from 0 to 1.
  [[nodiscard]] double record(const Answer& answer) const;

 private:
  struct Node {
    Answer answer;
    int seat = 0;  ///< Who gave it.
    int first_child = kNone;
    int sibling = kNone;
    int visits = 0;
    int offered = 0;  ///< The walks on which the deal allowed it.
    double wins = 0;
  };

  [[nodiscard]] int child(int parent, const Answer& answer) const;
  int descend(int parent);

  const Setting& setting_;
  std::vector<Node> nodes_;
  std::vector<int> path_;
  Question asked_;
};

}  // namespace adjutant::sebastopol
