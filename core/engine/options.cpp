#include "core/engine/options.hpp"

#include <array>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/archive.hpp"

namespace adjutant {

Player player_named(std::string_view id, Player first) {
  const std::vector<std::string> known(kPlayerIds.begin() + std::to_underlying(first), kPlayerIds.end());
  require(std::ranges::contains(known, id), R"(There is no player "{}". The players are: {}.)",
          tidy_line(id, Archive::kMaxName), joined(known));
  return static_cast<Player>(std::ranges::find(kPlayerIds, id) - kPlayerIds.begin());
}

std::vector<Player> players_named(std::string_view ids) {
  return collected(split(ids, ','), [](const std::string& id) { return player_named(id); });
}

bool Options::has_computer() const {
  return std::ranges::any_of(players, [](Player each) { return each != Player::Person; });
}

void Options::check_players(int seats) const {
  require(std::ssize(players) <= seats, "There are {} seats, but {} players are named.", seats, players.size());
  require(!apart || !has_computer(), "The computer cannot take a seat in a battle that is played apart.");
  require(!real_cards || !has_computer(), "The computer cannot hold real cards. Play it with the app's.");
}

void Options::fields(Archive& archive) {
  static constexpr std::array<std::string_view, 2> kModes{"map", "table"};
  static constexpr std::array<std::string_view, 2> kDice{"app", "real"};
  constexpr std::size_t kMaxSeats = 16;
  archive.one_of("mode", mode, kModes);
  archive.number("seed", seed, 0, std::numeric_limits<std::uint32_t>::max());
  archive.text("preset", preset);
  archive.flag("secret_hands", secret_hands);
  archive.flag("real_cards", real_cards);
  archive.flag("apart", apart);
  archive.flag("story", story);
  archive.number("handicap", handicap, -1, 1, -1);
  std::vector<int> dice(real_dice.begin(), real_dice.end());
  archive.list("dice", dice, kMaxSeats, [&](int& real) { archive.one_of("", real, kDice); });
  real_dice.assign(dice.begin(), dice.end());
  archive.list("players", players, kMaxSeats, [&](Player& each) { archive.one_of("", each, kPlayerIds); });
}

}  // namespace adjutant
