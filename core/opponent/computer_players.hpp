#pragma once

#include <vector>

#include "core/engine/game.hpp"
#include "core/opponent/mind.hpp"

namespace adjutant {

/// A mind for each seat that needs one. This is the only way from a state to a mind, and it passes on a view.
template <Game G>
class ComputerPlayers {
 public:
  explicit ComputerPlayers(int effort = kFullEffort) : effort_(effort) {}

  /// A seat keeps the player that it first has.
  Mind<G>& consider(const G::Setting& setting, const G::State& state, const G::Question& question, Player player,
                    const Generator& generator) {
    if (question.seat >= std::ssize(computers_)) computers_.resize(question.seat + 1);
    auto& mind = computers_[question.seat];
    if (!mind) mind = player == Player::Random ? std::make_unique<RandomMind<G>>() : G::mind(setting, player, effort_);
    view_ = G::view(setting, state, question.seat);
    mind->consider(view_, question, generator);
    return *mind;
  }

  void forget() { computers_.clear(); }

 private:
  std::vector<std::unique_ptr<Mind<G>>> computers_;
  G::View view_{};
  int effort_;
};

template <class G>
int think_through(Mind<G>& mind) {
  while (true) {
    if (const auto option = mind.think()) return *option;
  }
}

}  // namespace adjutant
