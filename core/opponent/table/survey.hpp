#pragma once

#include <functional>

#include "core/opponent/counsel.hpp"
#include "core/wargame/extras.hpp"

namespace adjutant {

/// What a game tells the computer about a battle at a table. It holds no position but those of the set-up.
struct Survey {
  /// One of the roster. Distances are in cells.
  struct Unit {
    std::string name;
    std::string command;
    int side = 0;
    bool own = false;  ///< This seat gives it orders.
    bool leader = false;
    int start = kNone;
    int piece = kNone;  ///< In the scene.
    int full = 1;       ///< 0 for a place in the list that holds no unit.
    int strength = 0;   ///< 0 unless it is on the field.
    bool awaited = false;
    int facing = kNone;     ///< As it starts, if it has a front.
    double pace = 1;        ///< In one move.
    bool pinnable = false;  ///< An enemy at hand keeps it from moving.
    double reach = 1;       ///< Of its attacks.
  };

  struct Place {
    std::string name;
    std::vector<int> cells;
    bool wanted = false;  ///< This side would gain by taking it. Otherwise it has it to keep.
  };

  const SceneMap* map = nullptr;  ///< With none, it knows no places.
  std::string side_name;
  int side = 0;
  int turn = 0;
  int round = 0;        ///< How many turns of its own it has had, with this one.
  int go = 0;           ///< Tells apart its goes within a turn.
  int enemy_moves = 0;  ///< Chances that the enemy has had to move.
  int boldness = 0;     ///< As in TableNotes, until it learns better.
  bool ahead = false;
  bool gridded = false;       ///< The table has the map's cells.
  bool counts_heads = false;  ///< Units share a piece, so that it is not told which of them fall.
  std::vector<Unit> units;
  std::vector<Place> objectives;
  std::function<bool(int unit, int cell)> may_stand;
  /// Whether the enemy's last turn could have moved one of his units from there. If it is empty, any could.
  std::function<bool(int unit, int cell)> could_move;
  std::function<std::string(int cells)> distance;  ///< "6 inches"

  /// With all that a roster says.
  static Survey of(const auto& setting, const Briefing& briefing, int seat) {
    Survey survey{.map = briefing.map, .side_name = setting.seat_names[seat], .side = setting.seat_sides[seat]};
    for (const RosterEntry& member : setting.roster) {
      const auto piece = static_cast<int>(survey.units.size());
      const bool has_namesake = std::ranges::count(setting.roster, member.name, &RosterEntry::name) > 1;
      survey.units.push_back({.name = has_namesake ? member.name + " " + std::to_string(member.number) : member.name,
                              .command = member.command,
                              .side = member.side,
                              .own = member.seat == seat,
                              .leader = member.leader,
                              .start = member.start,
                              .piece = piece,
                              .full = member.fielded});
    }
    return survey;
  }

  /// Adds those that have a place on the map.
  void add_awards(const Awards& awards, const AwardTallies& tallies);

  [[nodiscard]] auto unit_ids() const { return ids<int>(units.size()); }
  [[nodiscard]] bool is_present(int unit) const { return units[unit].strength > 0; }
  [[nodiscard]] bool is_enemy_unit(int unit) const {
    return is_present(unit) && units[unit].side != side && !units[unit].leader;
  }
  [[nodiscard]] bool is_own_unit(int unit) const { return is_present(unit) && units[unit].own && !units[unit].leader; }

  // survey.cpp. These need a map.
  [[nodiscard]] Point centre(int cell) const { return map->cells[cell].centre; }
  [[nodiscard]] double apart(int from, int to) const;
  /// One cell towards the enemy's edge, as the armies were set up.
  [[nodiscard]] Point forward(int army) const;
  /// The cell that passes the test and is nearest to a point; kNone if none does.
  [[nodiscard]] int nearest(Point point, const std::function<bool(int)>& test) const;
};

/// So many cells from one point in the direction of another, or away from it if that is less than 0.
Point towards(Point from, Point to, double cells);

}  // namespace adjutant
