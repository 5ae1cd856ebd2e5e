// The next battle, for those who are left.

#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

constexpr std::string_view kSequelOpening = "The survivors of the last battle fight again on the same field.";

bool is_unit(const Scenario::Piece& piece) { return piece.type != "leader"; }

int count_units(const Scenario& scenario, int side) {
  int units = 0;
  for (const Scenario::Seat& seat : scenario.seats) {
    if (seat.side == scenario.sides[side].id) units += static_cast<int>(std::ranges::count_if(seat.pieces, is_unit));
  }
  return units;
}

void keep_survivors(const Setting& setting, const std::vector<int>& strengths, Setting& next) {
  int id = 0;
  for (Scenario::Seat& seat : next.scenario.seats) {
    std::vector<Survivors::Unit> left;
    for (Scenario::Piece& piece : std::exchange(seat.pieces, {})) {
      const Member& member = setting.roster[id];
      // A block from the roll before the battle is rolled for afresh.
      const bool gained = setting.scenario.seats[member.seat].mother_russia && strengths[id] == member.strength + 1;
      const Survivors::Unit survivor{member.number, gained ? member.strength : strengths[id]};
      ++id;
      require(survivor.strength >= 0 && survivor.strength <= member.strength,
              "The strength of {} must be from 0 to {}.", member.name, member.strength);
      if (survivor.strength == 0) continue;
      left.push_back(survivor);
      seat.pieces.push_back(std::move(piece));
    }
    if (std::ranges::any_of(seat.pieces, is_unit)) next.survivors.units.append_range(left);
  }
}

/// An army with no unit left takes no turns, and its ally has nobody to confer with.
void dismiss_empty_seats(Setting& next) {
  auto& seats = next.scenario.seats;
  for (auto seat = std::ssize(seats); seat-- > 0;) {
    if (std::ranges::any_of(seats[seat].pieces, is_unit)) continue;
    seats.erase(seats.begin() + seat);
    next.options.real_dice.erase(next.options.real_dice.begin() + seat);
    auto& players = next.options.players;
    if (seat < std::ssize(players)) players.erase(players.begin() + seat);
  }
  for (Scenario::Seat& seat : seats)
    seat.conference = seat.conference && std::ranges::count(seats, seat.side, &Scenario::Seat::side) > 1;
}

/// The old briefing still has the scenario's special rules, but not its targets.
void update_briefing(Scenario& scenario) {
  std::string old = scenario.briefing;
  if (old.starts_with(kSequelOpening)) old.erase(0, std::min(old.find("\n\n"), old.size() - 2) + 2);
  const auto& sides = scenario.sides;
  const std::string opening = fmt::format("{} This time {} need {} to win, and {} {}.", kSequelOpening, sides[0].name,
                                          counted(sides[0].banners, "banner"), sides[1].name, sides[1].banners);
  scenario.briefing = joined({opening, old}, "\n\n");
  if (scenario.briefing.size() > Archive::kMaxProse) scenario.briefing = opening;
}

}  // namespace

Setting CommandHex::sequel(const Setting& setting, const State& /*state*/, const std::vector<int>& strengths) {
  require(strengths.size() == setting.roster.size(), "Give a strength for every unit and leader.");
  Setting next = as_written(setting);
  Scenario& scenario = next.scenario;
  keep_survivors(setting, strengths, next);
  for (int side = 0; side < kSides; ++side) {
    const int left = count_units(scenario, side);
    const int before = count_units(setting.scenario, side);
    require(left > 0, "{} have no unit left to fight with.", setting.side_name(side));
    // The enemy must take the same share of a smaller army.
    int& banners = scenario.sides[enemy_of(side)].banners;
    banners = std::min((banners * left + before - 1) / before, left);
  }
  dismiss_empty_seats(next);
  update_briefing(scenario);
  resolve(next);
  return next;
}

}  // namespace adjutant::command_hex
