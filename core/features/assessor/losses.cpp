// What each army lost, and who comes back.

#include <algorithm>

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

bool is_beaten(const Record& record, int side) { return record.scene.winner == enemy_of(side); }

int straggler_share(const Record& record, int side) {
  const Measures& measures = record.history.measures;
  return std::clamp(is_beaten(record, side) ? measures.stragglers_if_beaten : measures.stragglers, 0, 100);
}

bool rules_say_who_returns(const Record& record) {
  return std::ranges::any_of(record.history.muster, [](const Muster& unit) { return unit.returns != kNone; });
}

/// One at a time, to the unit that is furthest short of its exact share.
void return_stragglers(const Record& record, int side, std::vector<int>& strengths) {
  const std::vector<Muster>& muster = record.history.muster;
  if (rules_say_who_returns(record)) {
    for (const auto& [unit, strength] : std::views::zip(muster, strengths))
      strength += unit.side == side ? std::max(unit.returns, 0) : 0;
    return;
  }
  const int share = straggler_share(record, side);
  const auto owed = [&](int index) {
    const Muster& unit = muster[index];
    return unit.side != side || unit.leader ? 0 : lost_by(unit) * share - (strengths[index] - unit.left) * 100;
  };
  for (int due = record.lost(side) * share / 100; due > 0; --due) ++strengths.at(best_of(muster.size(), owed));
}

void add(Tally& total, const Tally& part) {
  total.started += part.started;
  total.lost += part.lost;
  total.stragglers += part.stragglers;
  total.survivors += part.survivors;
}

/// Allies' commands are told apart by their army.
std::string command_name(const Record& record, const Muster& unit) {
  const bool allied = std::ranges::count(record.scene.seats, unit.side, &SceneSeat::side) > 1;
  if (!allied) return unit.command;
  const std::string& army = record.scene.seats[unit.seat].name;
  return unit.command.empty() ? army : fmt::format("{} ({})", unit.command, army);
}

std::string straggler_rule(const Record& record, int side, const Tally& total) {
  if (total.lost == 0) return "No losses, so no stragglers.";
  if (rules_say_who_returns(record))
    return fmt::format("By these rules, {} of the {} lost come back.", total.stragglers,
                       in_figures(total.lost, record.history.measures.strength));
  return format_either(
      is_beaten(record, side), "A beaten army gets back {}% of its losses as stragglers, rounded down: {} of {}.",
      "An unbeaten army gets back {}% of its losses as stragglers, rounded down: {} of {}.",
      straggler_share(record, side), total.stragglers, in_figures(total.lost, record.history.measures.strength));
}

}  // namespace

std::vector<int> survivors_of(const Record& record) {
  std::vector<int> strengths = collected(record.history.muster, &Muster::left);
  for (int side = 0; side < kSides; ++side) return_stragglers(record, side, strengths);
  return strengths;
}

Army army_of(const Record& record, int side) {
  const std::vector<int> survivors = survivors_of(record);
  Army army{.total = {.name = record.scene.sides[side].name}};
  for (int index = 0; index < std::ssize(survivors); ++index) {
    const Muster& unit = record.history.muster[index];
    if (unit.side != side) continue;
    if (unit.leader) {
      if (unit.left == 0 && unit.started > 0) army.leaders_lost.push_back(capitalised(unit.name));
      continue;
    }
    if (unit.started == 0) continue;
    const std::string name = command_name(record, unit);
    auto command = std::ranges::find_if(army.commands, [&](const Command& other) { return other.total.name == name; });
    if (command == army.commands.end()) command = army.commands.insert(command, {.total = {.name = name}});
    command->units.push_back({unit.name, unit.started, lost_by(unit), survivors[index] - unit.left, survivors[index]});
    add(command->total, command->units.back());
    add(army.total, command->units.back());
  }
  for (Command& command : army.commands) {
    if (command.total.name.empty() && army.commands.size() > 1) command.total.name = "Unattached";
  }
  army.straggler_rule = joined(
      {straggler_rule(record, side, army.total), army.total.lost > 0 ? record.history.measures.caveat : ""}, " ");
  return army;
}

}  // namespace adjutant::assessor
