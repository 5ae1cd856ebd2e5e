#include "core/engine/player.hpp"

#include "core/files/archive.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace adjutant {

Player player_named(std::string_view id, Player first) {
  std::vector<std::string> known;
  for (auto player = static_cast<std::size_t>(first); player < kPlayerIds.size(); ++player) {
    if (kPlayerIds[player] == id) return static_cast<Player>(player);
    known.emplace_back(kPlayerIds[player]);
  }
  throw InputError(
      fmt::format(R"(There is no player "{}". The players are: {}.)", tidy_line(id, Archive::kMaxName), joined(known)));
}

std::vector<Player> players_named(std::string_view ids) {
  std::vector<Player> players;
  for (const std::string& id : split(ids, ',')) players.push_back(player_named(id));
  return players;
}

}  // namespace adjutant
