#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace adjutant {

/// Who makes a seat's choices.
enum class Player : std::uint8_t {
  Person,
  Random,   ///< Any legal answer: a yardstick for the others.
  Greedy,   ///< Closes with the nearest enemy and attacks.
  Colonel,  ///< Rules of thumb.
  Marshal,  ///< Tries plans out before it picks one.
};

inline constexpr std::array<std::string_view, 5> kPlayerIds{"person", "random", "greedy", "colonel", "marshal"};

/// A marshal's search at its usual size. Other efforts are in hundredths of that.
inline constexpr int kFullEffort = 100;

constexpr std::string_view player_id(Player player) { return kPlayerIds[static_cast<std::size_t>(player)]; }
/// Throws InputError, naming those from `first` on.
Player player_named(std::string_view id, Player first = Player::Person);
/// From "person,marshal". Throws InputError.
std::vector<Player> players_named(std::string_view ids);

}  // namespace adjutant
