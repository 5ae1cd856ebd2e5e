#include "core/games/sebastopol/opponent/tree_search.hpp"

#include <cmath>

#include "core/games/sebastopol/opponent/instinct.hpp"

namespace adjutant::sebastopol {

int TreeSearch::child(int parent, const Answer& answer) const {
  int node = nodes_[parent].first_child;
  while (node != kNone && (nodes_[node].answer != answer || (parent != 0 && nodes_[node].seat != asked_.seat)))
    node = nodes_[node].sibling;
  return node;
}

int TreeSearch::descend(int parent) {
  constexpr double kCuriosity = 0.5;
  int best = kNone;
  double most = -1;
  for (const Answer& answer : asked_.options) {
    int node = child(parent, answer);
    if (node == kNone) {
      node = static_cast<int>(nodes_.size());
      nodes_.push_back({.answer = answer, .seat = asked_.seat, .sibling = nodes_[parent].first_child});
      nodes_[parent].first_child = node;
    }
    Node& tried = nodes_[node];
    ++tried.offered;
    // A square root in place of the usual logarithm, which differs in its last digit from one library to the next.
    const double appeal = (tried.wins + 1 + kCuriosity * std::sqrt(tried.offered)) / (tried.visits + 1);
    if (appeal <= most) continue;
    most = appeal;
    best = node;
  }
  return best;
}

void TreeSearch::explore(const View& view, Generator& generator) {
  State state = Sebastopol::sample(setting_, view, generator);
  Sebastopol::resume(setting_, state, asked_, nullptr);
  path_.assign(1, 0);
  for (bool in_tree = true; !state.over();) {
    Answer answer;
    if (asked_.by_chance()) {
      answer = asked_.draw(generator);
    } else if (in_tree) {
      path_.push_back(descend(path_.back()));
      answer = nodes_[path_.back()].answer;
      in_tree = nodes_[path_.back()].visits > 0;
    } else {
      answer = asked_.options[asked_.options.size() == 1 ? 0 : by_instinct(setting_, state, asked_)];
    }
    Sebastopol::apply(setting_, state, asked_, answer, nullptr);
  }
  for (const int index : path_) {
    Node& node = nodes_[index];
    ++node.visits;
    node.wins += state.winner == kNone ? 1.0 / setting_.players() : static_cast<int>(state.winner == node.seat);
  }
}

int TreeSearch::favourite(const Question& question) const {
  const auto visits = [&](const Answer& answer) {
    const int node = child(0, answer);
    return node == kNone ? 0 : nodes_[node].visits;
  };
  return static_cast<int>(std::ranges::max_element(question.options, {}, visits) - question.options.begin());
}

double TreeSearch::record(const Answer& answer) const {
  const int node = child(0, answer);
  return node == kNone ? 0 : nodes_[node].wins / std::max(nodes_[node].visits, 1);
}

}  // namespace adjutant::sebastopol
