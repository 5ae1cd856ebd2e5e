#pragma once

#include "core/engine/setting.hpp"
#include "core/wargame/background.hpp"
#include "core/wargame/objectives.hpp"
#include "core/wargame/roster.hpp"

namespace adjutant {

/// A scenario's `arrives`, for one of its units.
inline void arrival_field(Archive& archive, ScenarioHeading& scenario, int& turn, int earliest, int latest) {
  archive.number("arrives", turn, earliest, latest, 0);
  scenario.has_arrivals = scenario.has_arrivals || turn > 0;
}

/// The Rules have a `background` and `switches.background`, and the Scenario has `sides`, each with an id and a name.
template <class Rules, class Scenario, class Board, std::derived_from<RosterEntry> Member>
struct WargameSetting : SettingOf<Rules, Scenario> {
  static constexpr int kNoDusk = 1'000'000;

  Survivors survivors;

  // Not saved, but worked out by resolve().
  Board board;  ///< Empty without a map.
  std::vector<Member> roster;
  Objectives objectives;
  int round = 1;  ///< As many turns as give every player one.

  [[nodiscard]] const Background& background() const { return this->rules.background; }
  [[nodiscard]] const BackgroundSwitches& keeps() const { return this->rules.switches.background; }
  /// With the weather switched off, one that changes nothing.
  [[nodiscard]] const Weather& weather(WeatherId now) const { return background().weather(keeps(), now); }
  /// The last before nightfall.
  [[nodiscard]] int dusk_turn() const { return keeps().clock ? background().clock.last_turn(round) : kNoDusk; }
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
    const int left = place < std::ssize(survivors.units) ? survivors.units[place].strength : 0;
    RosterEntry& added = roster.emplace_back();
    added = entry;
    added.side = static_cast<std::int8_t>(this->seat_sides[entry.seat]);
    added.number = survivors.number_of(place);
    added.fielded = left > 0 ? std::min(left, entry.strength) : entry.strength;
    if (!keeps().reinforcements) added.arrives = 0;
    return roster.back();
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
};

/// For `carry_over`. Throws InputError.
inline void require_unchanged(bool same, const std::string& what) {
  require(same, "{} cannot change once a battle has begun.", what);
}

void require_same_roster(const auto& before, const auto& after) {
  for (const auto& [was, is] : std::views::zip(before.roster, after.roster)) {
    require_unchanged(was.strength == is.strength, fmt::format("The starting strength of {}", was.name));
    require_unchanged(was.arrives == is.arrives, "Whether there are reinforcements");
    require_unchanged(was.leader == is.leader, "Who is the general");
  }
}

}  // namespace adjutant
