// What is asked of a battle that is made from a seed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant::generator {

enum class Size : std::uint8_t { Small, Medium, Large };
inline constexpr std::array<std::string_view, 3> kSizes{"small", "medium", "large"};

enum class Situation : std::uint8_t { Encounter, Rearguard, Crossing, Ridge };
inline constexpr std::array<std::string_view, 4> kSituations{"encounter", "rearguard", "crossing", "ridge"};

struct Request {
  /// Scenarios of the game. One of them gives the rules, the sides, and the kinds of troops.
  std::vector<std::string> models;
  bool own_armies = false;  ///< Its units are taken as they are, in place of a size.
  std::uint32_t seed = 0;
  Size size = Size::Medium;
  std::optional<Situation> situation;
};

/// A built-in game's scenarios. Throws InputError for a game with no armies.
std::vector<std::string> models_of(std::string_view game);

/// Those for which a scenario's rules have the ground. Throws InputError.
std::vector<Situation> situations_for(std::string_view scenario);

}  // namespace adjutant::generator
