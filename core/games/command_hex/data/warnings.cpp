#include "core/games/command_hex/data/setting.hpp"

#include "core/base/text.hpp"

namespace adjutant::command_hex {
namespace {

using Lines = std::vector<std::string>;

Lines names_of(const Setting& setting, auto predicate) {
  return setting.roster | std::views::filter(predicate) | std::views::transform(&Member::name) |
         std::ranges::to<Lines>();
}

/// A share of the whole field is one allowance for a side, however many armies it has.
void check_limit(const Setting& setting, int mark_id, int seat, Lines& warnings) {
  const Mark& mark = setting.rules.marks[mark_id];
  const int side = setting.seat_sides[seat];
  if (mark.both_sides_count && std::ranges::contains(std::span(setting.seat_sides).first(seat), side)) return;
  const Lines marked = names_of(setting, [&](const Member& member) {
    return (mark.both_sides_count ? member.side == side : member.seat == seat) && member.marks[mark_id];
  });
  const auto among = std::ranges::count_if(setting.roster, [&](const Member& member) {
    return (mark.both_sides_count || member.seat == seat) && mark.among.has(member.type);
  });
  if (std::ssize(marked) * mark.one_in <= among) return;
  const std::string& owner = mark.both_sides_count ? setting.side_name(side) : setting.seat_names[seat];
  warnings.push_back(format_either(
      mark.both_sides_count,
      "{} have too many {} units: {}. The limit is 1 in {} of the {} {} on the field, which allows {}.",
      "{} have too many {} units: {}. The limit is 1 in {} of their {} {}, which allows {}.", owner,
      lower_case(mark.name), listed(marked), mark.one_in, among, listed(mark.among.names), among / mark.one_in));
}

void check_sides(const Setting& setting, int mark_id, Lines& warnings) {
  const auto on_side = [&](int side) {
    return names_of(setting, [&](const Member& member) { return member.side == side && member.marks[mark_id]; });
  };
  if (on_side(0).empty() || on_side(1).empty()) return;
  warnings.push_back(fmt::format("Only one side should have {} units, but both do: {} against {}.",
                                 lower_case(setting.rules.marks[mark_id].name), listed(on_side(0)),
                                 listed(on_side(1))));
}

void check_objectives(const Setting& setting, Lines& warnings) {
  for (const Objective& objective : setting.objectives) {
    for (const int hex : objective.cells) {
      const Ground& ground = setting.ground(Hex(hex));
      const auto can_hold = [&](const Member& member) {
        return member.side == objective.side && member.type != kLeaderType && !ground.bars(member.type);
      };
      if (std::ranges::any_of(setting.roster, can_hold)) continue;
      warnings.push_back(fmt::format("{} can never hold {} at {}: none of their units may enter the {}.",
                                     setting.side_name(objective.side), objective.name, setting.board.name(hex),
                                     lower_case(ground.name)));
    }
  }
}

}  // namespace

std::vector<std::string> army_warnings(const Setting& setting) {
  Lines warnings;
  for (const int mark : ids<int>(setting.rules.marks.size())) {
    for (const int seat : ids<int>(setting.seats())) check_limit(setting, mark, seat, warnings);
    if (setting.rules.marks[mark].one_side_only) check_sides(setting, mark, warnings);
  }
  for (const Member& member : setting.roster) {
    if (member.type == kLeaderType) continue;
    const UnitType& type = setting.rules.units[member.type];
    if (member.strength >= type.fewest_blocks && member.strength <= type.most_blocks) continue;
    warnings.push_back(fmt::format("{} have {}, but {} should have from {} to {}.", member.name,
                                   counted(member.strength, "block"), lower_case(type.name), type.fewest_blocks,
                                   type.most_blocks));
  }
  check_objectives(setting, warnings);
  return warnings;
}

}  // namespace adjutant::command_hex
