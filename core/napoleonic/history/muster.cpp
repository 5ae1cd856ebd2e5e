// The armies as the assessor counts them, and as they would fight again.

#include "core/napoleonic/field/position.hpp"
#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {
namespace {

constexpr std::string_view kSecondDay = "The survivors of the last battle fight again on the same field.";

bool is_unit(const Scenario::Piece& piece) { return piece.type != "leader"; }

int count_units(const Scenario& scenario, int side) {
  int units = 0;
  for (const Scenario::Seat& seat : scenario.seats) {
    if (seat.side == scenario.sides[side].id) units += static_cast<int>(std::ranges::count_if(seat.pieces, is_unit));
  }
  return units;
}

void thin_ranks(const Setting& setting, const std::vector<int>& strengths, Setting& next) {
  int id = 0;
  for (Scenario::Seat& seat : next.scenario.seats) {
    std::vector<Survivor> left;
    for (Scenario::Piece& piece : std::exchange(seat.pieces, {})) {
      const Member& member = setting.members[id];
      const Survivor survivor{setting.survivors.number_of(id), strengths[id]};
      ++id;
      require(survivor.strength >= 0 && survivor.strength <= member.blocks, "The strength of {} must be from 0 to {}.",
              member.name, member.blocks);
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
void rebrief(Scenario& scenario) {
  std::string old = scenario.briefing;
  if (old.starts_with(kSecondDay)) old.erase(0, std::min(old.find("\n\n"), old.size() - 2) + 2);
  const auto& sides = scenario.sides;
  const std::string opening = fmt::format("{} This time {} need {} to win, and {} {}.", kSecondDay, sides[0].name,
                                          counted(sides[0].banners, "banner"), sides[1].name, sides[1].banners);
  scenario.briefing = joined({opening, old}, "\n\n");
  if (scenario.briefing.size() > Archive::kMaxProse) scenario.briefing = opening;
}

}  // namespace

Measures Napoleonic::measures(const Setting& setting) {
  const Noun banner{"banner", "banners"};
  return {.strength = {"block", "blocks"},
          .points = {banner, banner},
          .turn = {"turn", "turns"},
          .stragglers = setting.rules.background.stragglers,
          .stragglers_if_beaten = setting.rules.background.stragglers_if_beaten};
}

std::vector<Muster> Napoleonic::muster(const Setting& setting, const State& state) {
  std::vector<Muster> muster;
  for (const PieceId id : state.piece_ids()) {
    const Member& member = setting.members[id];
    const Piece& piece = state.pieces[id];
    const bool unharmed = piece.status == Status::LeftField || piece.status == Status::Awaited;
    muster.push_back({.name = member.name,
                      .type = setting.is_leader(id) ? "Leader" : setting.rules.units[member.type].name,
                      .command = member.command,
                      .seat = member.seat,
                      .side = member.side,
                      .leader = setting.is_leader(id),
                      .late = member.arrives > 0,
                      .started = member.fielded,
                      .left = unharmed ? member.fielded : piece.blocks});
  }
  return muster;
}

Standing Napoleonic::standing(const Setting& setting, const State& state) {
  return Situation{setting, state}.standing();
}

Worth Napoleonic::worth(const Question& question, const Answer& answer) {
  if (question.topic != Topic::CombatDice && question.topic != Topic::LancesDice) return {};
  return {"hits", answer.tally[0]};
}

Setting Napoleonic::with_survivors(const Setting& setting, const std::vector<int>& strengths) {
  if (strengths.size() != setting.members.size()) throw InputError("Give a strength for every unit and leader.");
  Setting next{setting.period, setting.rules, setting.scenario, setting.options, setting.preset_name};
  Scenario& scenario = next.scenario;
  thin_ranks(setting, strengths, next);
  for (int side = 0; side < kSides; ++side) {
    const int left = count_units(scenario, side);
    const int before = count_units(setting.scenario, side);
    if (left == 0) throw InputError(fmt::format("{} have no unit left to fight with.", scenario.sides[side].name));
    // The enemy must take the same share of a smaller army.
    int& banners = scenario.sides[1 - side].banners;
    banners = std::min((banners * left + before - 1) / before, left);
  }
  dismiss_empty_seats(next);
  rebrief(scenario);
  next.resolve();
  return next;
}

}  // namespace adjutant::napoleonic
