#pragma once

#include <bitset>
#include <memory>
#include "core/games/rulebook/data/rules.hpp"
#include "core/games/rulebook/data/terrain.hpp"
#include "core/wargame/setting.hpp"

namespace adjutant::rulebook {

inline constexpr int kMaxUnits = 400;
inline constexpr int kMaxArmy = 250;
inline constexpr int kMaxCommands = 60;
inline constexpr int kMaxObjectives = 12;

/// A unit, then a command, then an army. A unit's is its place in the roster.
using HolderId = std::int16_t;

/// A scenario as it is written.
struct Scenario : WargameScenario {
  struct Unit {
    std::string name;
    std::string type;
    std::string command;
    std::vector<std::string> tags;
    int arrives = 0;
    std::string at;
    std::string facing;
    std::vector<Rating> ratings;
    int regimental_number = 0;
  };

  /// Where a command's tracks start: each at a number, a band or a landmark.
  struct Command {
    struct Start {
      std::string id;
      std::string value;
    };

    std::string name;
    std::vector<Start> starts;
  };

  struct Side {
    std::string id;
    std::string name;
    std::string colour;
    std::vector<Unit> units;
    std::vector<Rating> ratings;  ///< The starts of the army's tracks.
    std::vector<Command> commands;
  };

  struct Map {
    struct Name {
      std::string name;
      std::string at;
    };

    std::vector<std::string> rows;
    std::vector<Name> places;
  };

  int turns = 0;  ///< In place of the rulebook's.
  std::vector<Side> sides;
  Map map;

  void fields(Archive& archive);
};

using TrackValues = std::array<std::int16_t, kMaxTracks>;

/// What never changes about a unit, a command or an army.
struct Profile {
  Sort sort = Sort::Unit;
  std::string name;
  int side = 0;
  HolderId command = kNone;
  int type = kNone;
  bool officer = false;
  bool faces = false;      ///< On a map, it has a front.
  std::int8_t facing = 0;  ///< As the battle begins.
  std::vector<int> stats;
  std::bitset<kMaxTypes + kMaxTags> tags;
  TrackValues start{};
  TrackValues most{};
  // Of a command or an army.
  std::vector<HolderId> units;
  std::vector<HolderId> officers;
  std::vector<HolderId> commands;

  [[nodiscard]] bool has(On on) const {
    return sort_of(on) == sort && (sort != Sort::Unit || officer == (on == On::Officer));
  }
};

/// Throws InputError.
Profile profile_of(const Rules& rules, const Scenario::Unit& unit, int side);

/// Who is meant by each of a formula's roles. Any may be kNone.
struct Roles {
  HolderId unit = kNone;
  HolderId target = kNone;
  HolderId each = kNone;
  HolderId command = kNone;
  HolderId army = kNone;

  /// The one whose doing a step is.
  [[nodiscard]] HolderId actor() const {
    return each != kNone ? each : (unit != kNone ? unit : (command != kNone ? command : army));
  }
  bool operator==(const Roles&) const = default;
};

/// What an order may name: a place, or a command of either army.
struct Landmark {
  std::string name;
  HolderId command = kNone;
  std::vector<Cell> cells;  ///< Of a place that is on a map.
};

class Experience;

struct Setting : WargameSetting<Rules, Scenario, Grid, RosterEntry> {
  std::vector<Profile> profiles;  ///< By HolderId.
  std::vector<int> type_words;
  std::vector<int> weather_words;
  Noun strength;
  Terrain terrain;
  /// The objectives that go to the last army to have had them to itself. Any others are awards.
  std::vector<WrittenObjective> places;
  std::vector<std::vector<Cell>> objective_cells;
  std::vector<int> ground_words;
  std::vector<Landmark> landmarks;  ///< By the value of a track that names one. The first is nothing.
  int top_side = 1;
  /// What the computer has worked out about this setting. It only saves time, so copies share it.
  std::shared_ptr<std::shared_ptr<Experience>> experience;

  /// Throws InputError.
  void resolve();

  /// The rulebook names its own strength and points.
  [[nodiscard]] std::string word(std::string_view key) const;
  [[nodiscard]] int units() const { return static_cast<int>(roster.size()); }
  [[nodiscard]] auto unit_ids() const { return ids<HolderId>(units()); }
  [[nodiscard]] int holders() const { return static_cast<int>(profiles.size()); }
  [[nodiscard]] HolderId army(int side) const { return static_cast<HolderId>(holders() - kSides + side); }
  [[nodiscard]] int side(int holder) const { return profiles[holder].side; }
  [[nodiscard]] const Ground& ground(Cell cell) const { return rules.all_grounds[terrain.grounds[cell]]; }
  [[nodiscard]] bool is_road(Cell cell) const { return ground(cell).road || roads.cross(cell); }
  /// A correction may have put the track at any number.
  [[nodiscard]] const Landmark& landmark(int value) const {
    return landmarks[value > 0 && value < std::ssize(landmarks) ? value : 0];
  }
  /// 0 if there is none.
  [[nodiscard]] int last_turn() const { return scenario.turns > 0 ? scenario.turns : rules.victory.turns; }
  [[nodiscard]] bool keeps_secrets() const { return options.secret_hands && rules.secret_tracks != 0; }
  [[nodiscard]] bool is_secret(const Reads& reads) const {
    return options.secret_hands && (reads.tracks & rules.secret_tracks) != 0;
  }

  [[nodiscard]] Roles roles_of(HolderId holder, HolderId target = kNone) const {
    if (holder == kNone) return {.target = target};
    const Profile& profile = profiles[holder];
    return {profile.sort == Sort::Unit ? holder : HolderId{kNone}, target, kNone, profile.command, army(profile.side)};
  }
};

inline bool is_place(const WrittenObjective& objective) {
  return objective.is_plain() && objective.needs.empty() && objective.side.empty();
}

/// Lists them, and starts the commands' tracks. Throws InputError.
void find_landmarks(Setting& setting);
/// Reads the map, and finds every unit its place. Throws InputError.
void lay_out_map(Setting& setting);

}  // namespace adjutant::rulebook
