#pragma once

#include "core/engine/setting.hpp"
#include "core/wargame/background.hpp"
#include "core/wargame/extras.hpp"
#include "core/wargame/objectives.hpp"
#include "core/wargame/roster.hpp"

namespace adjutant {

/// A scenario's `arrives`, for one of its units.
inline void arrival_field(Archive& archive, ScenarioHeading& scenario, int& turn, int earliest, int latest) {
  archive.number("arrives", turn, earliest, latest, 0);
  scenario.has_arrivals = scenario.has_arrivals || turn > 0;
}

inline void regimental_number_field(Archive& archive, int& number) {
  archive.number("regimental_number", number, 1, kMostRegimentalNumber, 0);
}

/// The Rules have a `background` and `switches.background`, and the Scenario has `sides`, each with an id and a name.
template <class Rules, class Scenario, class Board, std::derived_from<RosterEntry> Member>
struct WargameSetting : SettingOf<Rules, Scenario>, Extras {
  static constexpr int kNoDusk = 1'000'000;

  Survivors survivors;

  // Not saved, but worked out by resolve().
  Board board;  ///< Empty without a map.
  std::vector<Member> roster;
  int highest_number = 0;  ///< On any of its counters.
  Objectives objectives;
  int round = 1;  ///< As many turns as give every player one.

  [[nodiscard]] const Background& background() const { return this->rules.background; }
  [[nodiscard]] const BackgroundSwitches& keeps() const { return this->rules.switches.background; }
  /// With the weather switched off, one that changes nothing.
  [[nodiscard]] const Weather& weather(WeatherId now) const { return background().weather(keeps(), now); }
  /// The last before nightfall, or the scenario's limit.
  [[nodiscard]] int dusk_turn() const { return ends_by_limit() ? this->scenario.turn_limit : clock_turn(); }
  [[nodiscard]] int clock_turn() const { return keeps().clock ? background().clock.last_turn(round) : kNoDusk; }
  [[nodiscard]] bool ends_by_limit() const {
    return this->scenario.turn_limit > 0 && this->scenario.turn_limit < clock_turn();
  }
  /// The side that has won, `first` if both have, or kNone. `standing()` decides once time has run out.
  [[nodiscard]] int victor(const auto& state, int first, auto has_won, auto standing) const {
    const auto by_any_means = [&](int side) { return has_won(side) || awards.win(state.awards, side); };
    const int side = find_victor(first, by_any_means, state.nightfall && time_winner == kNone, standing);
    return side == kNone && state.nightfall ? time_winner : side;
  }
  [[nodiscard]] const std::string& side_name(int side) const { return this->scenario.sides[side].name; }

  [[nodiscard]] std::int8_t objective_at(int cell, int side) const { return objectives.in_cell(cell, side); }
  void add_objective(Objective objective, const std::vector<int>& cells) {
    objectives.add(std::move(objective), cells, board.size());
  }

  /// Throws InputError.
  [[nodiscard]] auto cell_named(const std::string& name, const std::string& owner) const {
    const auto cell = board.find(name);
    require(cell.has_value(), R"({} is at "{}", which is not on the map.)", capitalised(owner), name);
    return cell.value_or(kNone);
  }

  /// Its seat must have been added.
  Member& enlist(const RosterEntry& entry) {
    const auto place = static_cast<int>(roster.size());
    RosterEntry& added = roster.emplace_back();
    added = entry;
    added.side = static_cast<std::int8_t>(this->seat_sides[entry.seat]);
    number_counters();
    added.fielded = survivors.strength_of(place, entry.strength);
    if (!keeps().reinforcements) added.arrives = 0;
    if (!entry.spare)
      added.arrival = static_cast<std::int8_t>(arrival_of(this->scenario, entry, this->scenario.sides[added.side].id));
    if (added.arrival != kNone) added.arrives = this->scenario.arrivals[added.arrival].turn;
    return roster.back();
  }

  /// Places beyond the roster are numbered on from its highest.
  [[nodiscard]] int counter_number(int place) const {
    const auto count = static_cast<int>(roster.size());
    return place < count ? roster[place].number : highest_number + place - count + 1;
  }

  /// Whether its arrival says where it comes on, so that it needs no place of its own.
  [[nodiscard]] bool is_placed_by_arrival(const RosterEntry& member, int side) const {
    const int id = arrival_of(this->scenario, member, this->scenario.sides[side].id);
    return id != kNone && (!this->scenario.arrivals[id].edges.empty() || !this->scenario.arrivals[id].at.empty());
  }

  /// Once the board and the roster are whole.
  [[nodiscard]] ExtrasContext extras_context() {
    const auto& sides = this->scenario.sides;
    ExtrasContext context{
        .scenario = &this->scenario,
        .side_ids = {sides[0].id, sides[1].id},
        .side_names = {sides[0].name, sides[1].name},
        .cell_named = [this](const std::string& cell, const std::string& owner) { return cell_named(cell, owner); },
        .turn = this->word("turn"),
        .sequel = !survivors.units.empty()};
    for (RosterEntry& member : roster) context.roster.push_back(&member);
    const bool has_any =
        !this->scenario.objectives.empty() || !this->scenario.arrivals.empty() || !this->scenario.roads.empty();
    for (int cell = 0; has_any && this->has_map && cell < board.size(); ++cell)
      context.board.push_back(board.scene_cell(typename Board::CellId(cell)));
    return context;
  }

  void fields(Archive& archive) {
    SettingOf<Rules, Scenario>::fields(archive);
    survivors.fields(archive);
  }

  /// In a save, by its name. kNone is not written.
  template <class Cell>
  void cell_field(Archive& archive, std::string_view name, Cell& cell) const {
    std::string word = archive.reading() || cell == kNone ? "" : board.name(cell);
    if (!archive.text(name, word) || !archive.reading()) return;
    cell = static_cast<Cell>(board.find(word).value_or(kNone));
    if (cell == kNone) archive.fail(name, "is not on the map");
  }

  /// One who is enlisted later may want a number that was free until then.
  void number_counters() {
    std::vector<int> wanted = collected(roster, &RosterEntry::regimental_number);
    for (int place = 0; place < std::ssize(wanted) && !survivors.units.empty(); ++place) {
      wanted[place] = place < std::ssize(survivors.units) ? survivors.units[place].number
                                                          : std::ranges::max(wanted | std::views::take(place)) + 1;
    }
    wanted = counter_numbers(std::move(wanted));
    for (const auto& [member, number] : std::views::zip(roster, wanted)) member.number = number;
    highest_number = std::ranges::max(wanted);
  }
};

/// For `carry_over`. Throws InputError.
inline void require_unchanged(bool same, const std::string& what) {
  require(same, "{} cannot change once a battle has begun.", what);
}

void require_same_roster(const auto& before, const auto& after) {
  require_unchanged(before.roster.size() == after.roster.size(), "Which units may be raised");
  for (const auto& [was, is] : std::views::zip(before.roster, after.roster)) {
    require_unchanged(was.strength == is.strength, fmt::format("The starting strength of {}", was.name));
    require_unchanged(was.arrives == is.arrives, "Whether there are reinforcements");
    require_unchanged(was.leader == is.leader, "Who is the general");
  }
}

}  // namespace adjutant
