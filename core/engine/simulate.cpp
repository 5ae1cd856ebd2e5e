#include "core/engine/simulate.hpp"

namespace adjutant {

std::vector<Player> players_in(const SimulationPlan& plan, int sides, bool at_table) {
  if (!plan.players.empty() && std::ssize(plan.players) != sides)
    throw InputError(cat("Name one player for each of the ", sides, " sides, not ", plan.players.size(), "."));
  std::vector<Player> players(sides, Player::Random);
  for (std::size_t side = 0; side < plan.players.size(); ++side) {
    players[side] = player_named(plan.players[side], Player::Random);
    if (at_table && players[side] != Player::Random)
      throw InputError(cat("At a table, ", plan.players[side], " needs a person to move for it. Simulate on the map."));
  }
  return players;
}

}  // namespace adjutant
