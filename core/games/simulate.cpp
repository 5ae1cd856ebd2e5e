#include "core/games/simulate.hpp"

namespace adjutant {

std::vector<Player> players_in(const SimulationPlan& plan, int sides, bool at_table) {
  if (!plan.players.empty() && std::ssize(plan.players) != sides)
    throw InputError(fmt::format("Name one player for each of the {} sides, not {}.", sides, plan.players.size()));
  std::vector<Player> players(sides, Player::Random);
  for (std::size_t side = 0; side < plan.players.size(); ++side) {
    players[side] = player_named(plan.players[side], Player::Random);
    if (at_table && players[side] != Player::Random)
      throw InputError(
          fmt::format("At a table, {} needs a person to move for it. Simulate on the map.", plan.players[side]));
  }
  return players;
}

}  // namespace adjutant
