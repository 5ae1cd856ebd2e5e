// A scenario's awards, arrivals, roads and turn limit, once their names are resolved.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "core/scene/map.hpp"
#include "core/wargame/awards.hpp"
#include "core/wargame/roster.hpp"

namespace adjutant {

/// Some units that come on together.
struct Arrival {
  static constexpr int kDie = 6;

  /// One of the ways that they may come by.
  struct Way {
    MapEdge edge = MapEdge::None;
    std::map<int, int> cells;  ///< By member. Empty when each comes on at its own.
  };

  std::string name;
  int side = 0;
  int turn = 2;
  int roll = 1;      ///< The least that brings them.
  int when = kNone;  ///< An award that somebody must have earned.
  bool secret = false;
  std::vector<Way> ways;
  std::string rule;  ///< "from turn 5, on a roll of 4 or more, by the left edge"
};

class Roads : public std::vector<std::vector<int>> {
 public:
  /// Each cell must be next to the one before.
  void add(std::vector<int> cells, const std::vector<SceneCell>& board);
  [[nodiscard]] bool cross(int cell) const { return !edges_.empty() && edges_[cell] != 0; }
  [[nodiscard]] bool leave_by(int cell, int edge) const {
    return cross(cell) && (edges_[cell] >> static_cast<unsigned>(edge) & 1U) != 0;
  }

 private:
  std::vector<std::uint8_t> edges_;  ///< By cell, a bit for each.
};

/// From one cell to another by neighbours, as straight as may be, with both ends.
std::vector<int> cells_between(const std::vector<SceneCell>& board, int from, int to);
/// The same by way of each of some cells in turn.
std::vector<int> cells_through(const std::vector<SceneCell>& board, const std::vector<int>& bends);
/// In the board's order, less any border.
std::vector<int> cells_on_edge(const std::vector<SceneCell>& board, MapEdge edge);

/// What a game tells of itself, for its scenario's names to be resolved.
struct ExtrasContext {
  const WargameScenario* scenario = nullptr;
  std::array<std::string, kSides> side_ids;
  std::array<std::string, kSides> side_names;
  std::vector<RosterEntry*> roster;
  std::vector<SceneCell> board;  ///< Empty without a map.
  std::function<int(const std::string& cell, const std::string& owner)> cell_named;
  std::string turn;
  bool sequel = false;  ///< Units that the scenario names may be gone.

  // The rest is the game's to fill in.
  Noun point{"point", "points"};
  Noun counted{"unit", "units"};  ///< What leaves by an exit.
  bool by_strength = false;       ///< That is each point of a unit's strength.
  bool scored_apart = true;       ///< The game has no points of its own to add them to.
  /// An objective that the game judges by rules of its own.
  std::function<bool(const WrittenObjective&)> is_own;
  /// Whether a member is of a type, an arm or the like.
  std::function<bool(int member, const std::string& word)> is_a;
  std::function<std::string(const std::string& id)> card_name;

  /// kNone for one that is not given. Throws InputError.
  [[nodiscard]] int side_named(const std::string& id, const std::string& owner) const;
};

struct Extras {
  Awards awards;
  std::vector<Arrival> arrivals;
  Roads roads;
  int time_winner = kNone;

  /// Also gives each member that comes by an edge its `start`. Throws InputError.
  void resolve_extras(const ExtrasContext& context);
};

/// Throws InputError.
Award read_award(const WrittenObjective& written, const ExtrasContext& context);
std::string award_rule(const Award& award, const WrittenObjective& written, const ExtrasContext& context);
/// The place among the scenario's arrivals of the one that brings a unit, or kNone.
int arrival_of(const WargameScenario& scenario, const RosterEntry& member, const std::string& side_id);

}  // namespace adjutant
