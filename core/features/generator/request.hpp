// What is asked of a battle that is made from a seed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/document.hpp"

namespace adjutant::generator {

enum class Size : std::uint8_t { Small, Medium, Large };
inline constexpr std::array<std::string_view, 3> kSizes{"small", "medium", "large"};

enum class Situation : std::uint8_t { Encounter, Rearguard, Crossing, Ridge };
inline constexpr std::array<std::string_view, 4> kSituations{"encounter", "rearguard", "crossing", "ridge"};

/// Two given armies at a given place. The field follows from the request's seed and situation, and from nothing here
/// but `units` and `roads`.
struct Meeting {
  struct Command {
    std::string name;
    std::string commander;
    std::vector<Node> units;
    std::string edge;   ///< That it comes on by. Empty if it is there from the start.
    bool late = false;  ///< Otherwise it comes as soon as it can.
  };
  struct Army {
    int model_side = 0;  ///< Whose kind of leaders it has.
    std::string name;
    std::string colour;
    std::vector<Command> commands;
  };

  std::string place;
  int units = 0;  ///< That a side may have.
  int defender = 0;
  std::array<Army, kSides> armies;  ///< The first is at the bottom.
  std::vector<std::string> roads;   ///< The edges that they leave by.
};

struct Request {
  /// Scenarios of the game. One of them gives the rules, the sides, and the kinds of troops.
  std::vector<std::string> models;
  bool own_armies = false;  ///< Its units are taken as they are, in place of a size.
  std::uint32_t seed = 0;
  Size size = Size::Medium;
  std::optional<Situation> situation;
  std::optional<Meeting> meeting;  ///< With own_armies.
};

/// A built-in game's scenarios. Throws InputError for a game with no armies.
std::vector<std::string> models_of(std::string_view game);

/// Those for which a scenario's rules have the ground. Throws InputError.
std::vector<Situation> situations_for(std::string_view scenario);

}  // namespace adjutant::generator
