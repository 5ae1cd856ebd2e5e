// Who attacks, who holds and who waits.

#include "core/opponent/table/plan.hpp"

#include "core/base/text.hpp"

namespace adjutant {
namespace {

using Task = TableNotes::Task;
using Role = Task::Role;

double share_left(const Survey& survey, auto&& units) {
  double left = 0;
  double all = 0;
  for (const int id : units) {
    const Survey::Unit& unit = survey.units[id];
    if (unit.leader || unit.full == 0) continue;
    left += unit.awaited ? 1 : 1.0 * unit.strength / unit.full;
    ++all;
  }
  return all == 0 ? 0 : left / all;
}

/// The start of its middlemost unit.
int post_of(const Survey& survey, const Wing& wing) {
  const auto spread = [&](int unit) {
    double total = 0;
    for (const int other : wing.units) total += survey.apart(survey.units[unit].start, survey.units[other].start);
    return total;
  };
  return survey.units[std::ranges::min(wing.units, {}, spread)].start;
}

std::string task_in_words(const Survey& survey, const Wing& wing, const Task& task) {
  const std::string place = task.cell == kNone ? "" : place_name(survey, task.cell);
  if (task.role == Role::Wait) return fmt::format("{} waits in reserve", wing.name);
  if (task.role == Role::Hold) return fmt::format("{} holds {}", wing.name, place.empty() ? "its ground" : place);
  return format_either(place.empty(), "{} attacks", "{} takes {}", wing.name, place);
}

/// The objective that a wing is best placed for, if no other wing is better. It may misjudge that by a little.
const Survey::Place* objective_for(const Survey& survey, const std::vector<Wing>& wings, const Wing& wing,
                                   Generator& generator) {
  constexpr int kWhim = 3;
  for (const Survey::Place& place : survey.objectives) {
    if (survey.map == nullptr || place.cells.empty()) continue;
    const auto way = [&](const Wing& each) { return survey.apart(post_of(survey, each), place.cells[0]); };
    if (way(wing) <= way(std::ranges::min(wings, {}, way)) + generator.below(kWhim)) return &place;
  }
  return nullptr;
}

void make_plan(Picture& picture, const std::vector<Wing>& wings, Generator& generator) {
  constexpr int kSoonest = 2;
  const Survey& survey = picture.survey;
  std::vector<Task>& plan = picture.notes.plan;
  const int leading = generator.below(static_cast<int>(wings.size()));
  for (const Wing& wing : wings) {
    Task& task = plan.emplace_back(Task{.until = survey.round + kSoonest + generator.below(2)});
    if (const Survey::Place* place = objective_for(survey, wings, wing, generator)) {
      task.role = place->wanted ? Role::Attack : Role::Hold;
      task.cell = place->cells[place->cells.size() / 2];
      task.until += kSoonest;
    } else if (std::ssize(plan) != leading + 1 && generator.below(2) == 0) {
      task.role =
          std::ranges::contains(plan, Role::Wait, &Task::role) || generator.below(2) == 0 ? Role::Hold : Role::Wait;
      task.cell = survey.map == nullptr ? kNone : post_of(survey, wing);
    }
  }
}

/// Gives the reason, or nothing if it stands.
std::string change_task(const Picture& picture, const std::vector<Wing>& wings, int place, Task& task) {
  constexpr double kHardPressed = 0.7;
  constexpr double kSpent = 0.4;
  constexpr double kClearly = 0.15;
  const Survey& survey = picture.survey;
  const auto army = [&](bool own) {
    return share_left(survey, survey.unit_ids() | std::views::filter([&, own](int unit) {
                                return (survey.units[unit].side == survey.side) == own;
                              }));
  };
  const double left = share_left(survey, wings[place].units);
  if (task.role == Role::Attack) {
    if (left == 0 || left > kSpent || !survey.ahead || survey.map == nullptr) return "";
    task = {Role::Hold, post_of(survey, wings[place]), survey.round};
    return "as it is spent";
  }
  const bool needed =
      std::ranges::any_of(wings, [&](const Wing& wing) { return share_left(survey, wing.units) < kHardPressed; });
  const bool due = survey.round >= task.until && (task.role == Role::Wait || !survey.ahead);
  const bool weakening = army(false) < army(true) - kClearly;
  if ((left <= kSpent && survey.ahead) || (!due && !weakening && (!needed || task.role != Role::Wait))) return "";
  task = {};
  return weakening ? "as the enemy is weakening" : (due ? "as its time has come" : "as it is needed");
}

}  // namespace

std::vector<Wing> wings_of(const Survey& survey) {
  std::vector<int> own = survey.unit_ids() | std::views::filter([&](int unit) { return survey.units[unit].own; }) |
                         std::ranges::to<std::vector>();
  std::vector<Wing> wings;
  for (const int unit : own) {
    const std::string& name = survey.units[unit].command;
    if (name.empty() && survey.units[unit].leader) continue;
    auto wing = std::ranges::find(wings, name.empty() ? "the rest" : name, &Wing::name);
    if (wing == wings.end()) wing = wings.insert(wing, {name.empty() ? "the rest" : name, !name.empty()});
    wing->units.push_back(unit);
  }
  if (wings.size() > 1) return wings;
  if (survey.map != nullptr) {
    const Point ahead = survey.forward(survey.side);
    std::ranges::stable_sort(own, {}, [&](int unit) {
      const Point start = survey.centre(survey.units[unit].start);
      return start.y * ahead.x - start.x * ahead.y;
    });
  }
  constexpr std::size_t kFewestInThree = 6;
  wings = {{"the left"}, {"the centre"}, {"the right"}};
  if (own.size() < kFewestInThree) wings = {{"the left"}, {"the right"}};
  if (own.size() < 3) wings = {{"the whole force"}};
  for (std::size_t place = 0; place < own.size(); ++place)
    wings[place * wings.size() / own.size()].units.push_back(own[place]);
  std::erase_if(wings, [](const Wing& wing) { return wing.units.empty(); });
  return wings;
}

int wing_of(const std::vector<Wing>& wings, int unit) {
  return index_where(wings, [&](const Wing& wing) { return std::ranges::contains(wing.units, unit); });
}

void review_plan(Picture& picture, const std::vector<Wing>& wings, Player player, Generator generator) {
  const Survey& survey = picture.survey;
  std::vector<Task>& plan = picture.notes.plan;
  const bool fresh = plan.size() != wings.size();
  if (fresh) plan.assign(player == Player::Greedy ? wings.size() : 0, {});
  if (plan.size() != wings.size()) make_plan(picture, wings, generator);
  std::vector<std::string> parts;
  for (int place = 0; place < std::ssize(wings); ++place) {
    const std::string reason = fresh || player == Player::Greedy ? "" : change_task(picture, wings, place, plan[place]);
    if (fresh || !reason.empty()) parts.push_back(joined({task_in_words(survey, wings[place], plan[place]), reason}));
  }
  if (parts.empty()) return;
  picture.notes.new_plan = tidy_line(format_either(fresh, "{}: the secret plan. {}.", "{}: a change of plan. {}.",
                                                   survey.side_name, capitalised(joined(parts, "; "))),
                                     Archive::kMaxProse);
}

bool plan_allows(const Picture& picture, const std::vector<Wing>& wings, int unit, int to) {
  constexpr double kRoom = 2.5;
  const Survey& survey = picture.survey;
  const int place = wing_of(wings, unit);
  const Survey::Unit& own = survey.units[unit];
  const int from = picture.cell(unit);
  const int foe = picture.nearest_foe(survey.side, from);
  if (place == kNone || foe == kNone || own.leader) return true;
  // Once the fight has come to it, a unit does the best that it can.
  if (picture.apart(unit, foe) <= std::max(own.pace, survey.units[foe].pace) + kRoom) return true;
  const Task& task = picture.notes.plan[place];
  if (task.role == Role::Wait) return false;
  return task.cell == kNone || survey.apart(to, task.cell) <= std::max(survey.apart(from, task.cell), kRoom);
}

std::string place_name(const Survey& survey, int cell) {
  constexpr double kBeside = 1.5;
  for (const Survey::Place& place : survey.objectives) {
    if (std::ranges::contains(place.cells, cell)) return place.name;
  }
  const auto way = [&](const ScenePlace& place) { return survey.apart(place.cell, cell); };
  const auto nearest = std::ranges::min_element(survey.map->places, {}, way);
  return nearest != survey.map->places.end() && way(*nearest) < kBeside ? nearest->name : "";
}

}  // namespace adjutant
