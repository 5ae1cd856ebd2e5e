#pragma once

// A campaign as its file describes it. docs/campaign-files.md has the keys.

#include "core/features/campaign/rules.hpp"
#include "core/features/workshop/army_list.hpp"

namespace adjutant::campaign {

inline constexpr int kMapWidth = 100;
inline constexpr int kMapHeight = 70;
inline constexpr int kMaxTowns = 60;
inline constexpr int kMaxForces = 8;      ///< A side.
inline constexpr int kMaxRegiments = 40;  ///< A side.
inline constexpr int kMaxMen = 100'000;
inline constexpr int kMaxDays = 120;
inline constexpr int kMaxPoints = 20;

enum class Ground : std::uint8_t { Open, Ridge, Crossing };

struct Plan {
  struct Town {
    std::string id;
    std::string name;
    int x = 0;
    int y = 0;
    int points = 0;
    bool depot = false;
    Ground ground = Ground::Open;
    std::string holder;
  };
  struct Road {
    std::string from;
    std::string to;
    bool bad = false;
  };
  struct Regiment {
    std::string name;
    std::string type;
    int men = 600;     ///< Its establishment.
    int number = 0;    ///< 0 for the next that is free.
    int strength = 0;  ///< In the game's own measure, at its establishment. 0 for its type's.
    bool horse = false;
    std::vector<std::string> tags;
    std::vector<workshop::Rating> ratings;
  };
  struct Force {
    std::string name;
    std::string commander;
    std::string at;
    std::vector<Regiment> regiments;
  };
  struct Side {
    std::string id;
    std::string name;
    std::string colour;
    std::string goal;  ///< A town that wins outright.
    std::vector<Force> forces;
  };
  /// Only scenery: x, y, x, y…
  using River = std::vector<int>;

  std::string id;
  std::string title;
  std::string summary;
  std::string briefing;
  int days = 10;
  std::string battles;       ///< The built-in scenario whose game and rules its battles have.
  std::string battles_toml;  ///< Or else the whole of one.
  std::vector<Road> roads;
  std::vector<River> rivers;
  std::vector<Town> towns;
  std::vector<Side> sides;
  Rules rules = Rules::usual();

  /// It need not make sense yet: see Setting. Throws InputError.
  static Plan read(std::string_view toml);
  /// With every rule, or only those that are not as usual.
  [[nodiscard]] std::string toml(bool all_rules = false) const;
  /// Throws InputError.
  [[nodiscard]] std::string model_toml() const;

 private:
  void fields(Archive& archive);
};

bool is_campaign_plan(std::string_view text);
/// The shortest first.
const std::vector<Plan>& built_in_plans();
/// Throws InputError, naming those that exist.
const Plan& built_in_plan(std::string_view id);

}  // namespace adjutant::campaign
