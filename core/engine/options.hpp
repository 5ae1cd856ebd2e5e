#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/switches.hpp"

namespace adjutant {

class Archive;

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

enum class Mode : std::uint8_t {
  Map,    ///< The app knows every position.
  Table,  ///< The figures are on a real table, and the app asks.
};

/// How one battle is played, chosen when it is set up.
struct Options {
  Mode mode = Mode::Map;
  std::uint32_t seed = 0;
  std::string preset;           ///< Empty for the scenario's own.
  bool secret_hands = false;    ///< Only with the app's cards.
  bool real_cards = false;      ///< The app knows only how many each player holds.
  bool apart = false;           ///< Each player has a device, and they exchange letters.
  std::vector<bool> real_dice;  ///< By seat; missing seats use the app's.
  std::vector<Player> players;  ///< By seat; missing seats are people's.
  bool story = false;           ///< For a child: plain sentences, with dice and figures out of sight.
  int handicap = -1;            ///< The side that is given a helping hand, if any.
  std::string house_rules;      ///< The TOML of a house-rule file. A battle keeps the rules that result, not this.
  std::map<std::string, std::string> switches;  ///< Values by id, for those that are to differ. Likewise not kept.

  /// A state has only how many cards each seat holds.
  [[nodiscard]] bool counts_cards() const { return real_cards || apart; }
  [[nodiscard]] bool rolls_real_dice(int seat) const { return seat < std::ssize(real_dice) && real_dice[seat]; }
  [[nodiscard]] Player player(int seat) const {
    return seat >= 0 && seat < std::ssize(players) ? players[seat] : Player::Person;
  }
  [[nodiscard]] bool by_computer(int seat) const { return player(seat) != Player::Person; }
  [[nodiscard]] bool has_computer() const;
  /// Throws InputError for players that cannot be seated.
  void check_players(int seats) const;
  [[nodiscard]] RuleChoices rule_choices() const { return {preset, house_rules, switches}; }
  void fields(Archive& archive);
};

}  // namespace adjutant
