#pragma once

#include <array>

#include "core/engine/options.hpp"
#include "core/features/campaign/plan.hpp"

namespace adjutant::campaign {

/// A plan that makes sense, with its towns, forces and regiments numbered. It stays the same through a campaign.
struct Setting {
  struct Way {
    int to = 0;
    bool bad = false;
  };
  struct Force : Plan::Force {
    int side = 0;
    int town = 0;
  };
  struct Regiment : Plan::Regiment {
    int side = 0;
    int force = 0;
  };

  /// Checks all but its battles, which check_battles does. Throws InputError.
  explicit Setting(Plan written);

  Plan plan;
  std::uint32_t seed = 0;
  std::array<Player, kSides> players{};

  std::vector<std::vector<Way>> ways;       ///< By town.
  std::vector<std::vector<int>> distances;  ///< In roads.
  std::vector<int> holders;                 ///< As it begins.
  std::array<int, kSides> goals{kNone, kNone};
  std::array<std::uint32_t, kSides> colours{};
  std::vector<Force> forces;
  std::vector<Regiment> regiments;

  [[nodiscard]] const Rules& rules() const { return plan.rules; }
  [[nodiscard]] auto town_ids() const { return ids<int>(plan.towns.size()); }
  [[nodiscard]] auto force_ids() const { return ids<int>(forces.size()); }
  [[nodiscard]] auto regiment_ids() const { return ids<int>(regiments.size()); }
  [[nodiscard]] const std::string& town_name(int town) const { return plan.towns[town].name; }
  [[nodiscard]] const std::string& side_name(int side) const { return plan.sides[side].name; }
  [[nodiscard]] bool by_computer(int side) const { return players[side] != Player::Person; }
};

/// Its own, or else the usual one for that side.
std::uint32_t side_colour(const Plan& plan, int side);

}  // namespace adjutant::campaign
