#pragma once

#include "core/engine/battle_of.hpp"
#include "core/engine/simulation.hpp"

namespace adjutant {

/// Takes any legal answer. It has a generator of its own, so its choices never shift the dice.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint32_t seed) : generator_(ChanceKey{.turn = -1}.generator(seed)) {}

  template <class Question>
  const auto& answer(const Question& question) {
    return question.options[generator_.below(static_cast<int>(question.options.size()))];
  }

 private:
  Generator generator_;
};

inline void check_players(const std::vector<std::string>& players, int sides) {
  if (!players.empty() && std::ssize(players) != sides) {
    throw InputError(cat("Name one player for each of the ", sides, " sides, not ", players.size(), "."));
  }
  for (const std::string& player : players) {
    if (player != "random") throw InputError(cat("There is no player \"", player, "\". The players are: random."));
  }
}

/// The same game as simulate() plays from this seed, with its journal.
template <Game G>
std::unique_ptr<Battle> recorded_game(typename G::Setting setting, std::uint32_t seed, int max_turns) {
  setting.options.seed = seed;
  Match<G> match(std::make_shared<const typename G::Setting>(std::move(setting)));
  RandomPlayer player(seed);
  while (!match.over() && G::turn(match.state()) <= max_turns) match.answer(player.answer(match.question()));
  return std::make_unique<BattleOf<G>>(std::move(match));
}

template <Game G>
SimulationResult simulate(const typename G::Setting& setting, const SimulationPlan& plan) {
  check_players(plan.players, G::side_count(setting));
  SimulationResult result{.wins = std::vector<int>(G::side_count(setting))};
  typename G::Question question;
  for (int game = 0; game < plan.games; ++game) {
    const std::uint32_t seed = setting.options.seed + static_cast<std::uint32_t>(game);
    RandomPlayer player(seed);
    auto state = G::initial_state(setting);
    G::resume(setting, state, question, nullptr);
    for (; !G::over(state) && G::turn(state) <= plan.max_turns; ++result.answers) {
      const auto answer = question.by_chance() ? chance_answer<G>(question, seed) : player.answer(question);
      G::apply(setting, state, question, answer, nullptr);
    }
    if (G::over(state)) {
      ++result.finished;
      ++(G::winner(state) == kNone ? result.draws : result.wins[G::winner(state)]);
    }
    if (plan.keep_last && game + 1 == plan.games) result.last = recorded_game<G>(setting, seed, plan.max_turns);
  }
  return result;
}

}  // namespace adjutant
