#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace adjutant {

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
  std::vector<bool> real_dice;  ///< By seat; missing seats use the app's.
};

}  // namespace adjutant
