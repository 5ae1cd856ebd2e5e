// Banners for objectives and awards, and how a table tells of them.

#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::command_hex {
namespace {

using Holder = ObjectivesFrame::Holder;

/// Saves a tap in its next combat.
void assume_ground_of(const Step& step, PieceId unit, std::int8_t objective) {
  GroundId& ground = step.piece(unit).ground;
  const std::vector<int>& hexes = step.setting.objectives[objective].cells;
  const auto ground_at = [&](int hex) { return step.setting.tiles[hex].ground; };
  if (!hexes.empty() && !std::ranges::contains(hexes, ground, ground_at)) ground = ground_at(hexes.front());
}

void award(const Step& step, const ObjectivesFrame& frame) {
  for (const PieceId unit : step.state.piece_ids()) {
    if (step.setting.side(unit) != step.now().active_side()) continue;
    const Holder* holder = std::ranges::find(frame.holders, unit, &Holder::unit);
    const std::int8_t objective = holder == frame.holders.end() ? std::int8_t{kNone} : holder->objective;
    if (step.piece(unit).objective == objective) continue;
    hold_objective(step, unit, objective);
    if (objective != kNone && !step.state.on_map) assume_ground_of(step, unit, objective);
  }
  step.pop();
  judge_awards(step, step.now().active_side());
  check_victory(step);
}

/// Whether it matters to an award that a unit is on its place.
bool counts_for(const Situation& now, PieceId unit, const Award& award) {
  return award.kind == ObjectiveKind::Hold && now.is_unit(unit) && award.units[unit] &&
         (award.is_for(now.setting.side(unit)) || award.test >= Award::Test::Majority);
}

int count_stationed(const Situation& now, int award, int side) {
  return now.count_pieces(
      [&](PieceId unit) { return now.setting.side(unit) == side && now.piece(unit).is_stationed(award); });
}

}  // namespace

void judge_awards(const Step& step, int starting) {
  const Situation now = step.now();
  const Awards& awards = step.setting.awards;
  // A table's list counts only once it is confirmed.
  if (awards.empty() || step.state.turn == 0 || step.state.find<ObjectivesFrame>() != nullptr) return;
  for (int id = 0; id < std::ssize(awards) && !step.state.on_map; ++id) {
    for (int side = 0; side < kSides && awards[id].kind == ObjectiveKind::Hold; ++side)
      step.state.awards[id].count[side] = static_cast<std::int16_t>(count_stationed(now, id, side));
  }
  const auto census = [&](auto visit) {
    for (int id = 0; const Piece& piece : step.state.pieces)
      visit(id++, piece.in_play() ? piece.hex : Hex{kNone}, piece.status == Status::Lost);
  };
  adjutant::judge_awards(step, census, starting);
}

std::uint16_t stations_at(const Situation& now, PieceId unit, Hex hex) {
  std::uint16_t stations = 0;
  for (unsigned id = 0; id < now.setting.awards.size(); ++id)
    stations |= counts_for(now, unit, now.setting.awards[id]) && now.setting.awards[id].covers(hex) ? 1U << id : 0U;
  return stations;
}

void offer_stations(const Step& step) {
  const Situation now = step.now();
  for (const std::int16_t id : ids<std::int16_t>(step.setting.awards.size())) {
    const Award& award = step.setting.awards[id];
    const std::array there{count_stationed(now, id, 0), count_stationed(now, id, 1)};
    for (const PieceId unit : step.state.piece_ids()) {
      if (now.piece(unit).is_stationed(id) ||
          (counts_for(now, unit, award) && there[step.setting.side(unit)] < award.size))
        step.question.offer_to_people({.verb = Verb::Station, .piece = unit, .value = id});
    }
  }
}

void change_station(const Step& step, PieceId unit, int award) {
  Piece& piece = step.piece(unit);
  piece.stations ^= 1U << static_cast<unsigned>(award);
  piece.turn.stationed = step.state.find<AttacksFrame>() != nullptr;
  step.emit({.kind = Happening::Stationed,
             .piece = unit,
             .amount = award,
             .total = static_cast<std::int16_t>(piece.is_stationed(award) ? 1 : 0)});
}

void leave_by_exit(const Step& step, PieceId unit, int award, bool led) {
  const PieceId leader = led ? step.now().leader_with(unit) : PieceId{kNone};
  count_exit(step, award, unit);
  take_off(step, unit, Status::LeftField);
  if (leader == kNone) return;
  step.emit({.kind = Happening::LeaderLeftField, .piece = leader, .from = step.piece(leader).hex});
  take_off(step, leader, Status::LeftField);
}

void run(const Step& step, ObjectivesFrame& frame) {
  if (step.now().knows_positions()) return award(step, frame);
  const Setting& setting = step.setting;
  const int side = step.now().active_side();
  step.ask(Topic::Objectives, step.state.seat);
  step.question.source = Source::Fact;
  step.offer({.verb = Verb::Done});
  for (const Holder& holder : frame.holders) step.offer({.verb = Verb::Vacate, .piece = holder.unit});
  for (const std::int8_t objective : ids<std::int8_t>(setting.objectives.size())) {
    const Objective& place = setting.objectives[objective];
    if (place.side != side || !place.has_room_for(std::ranges::count(frame.holders, objective, &Holder::objective) + 1))
      continue;
    for (const PieceId unit : step.state.piece_ids()) {
      const bool free = step.now().is_unit(unit) && !std::ranges::contains(frame.holders, unit, &Holder::unit);
      if (free && setting.side(unit) == side) step.offer({.verb = Verb::Hold, .piece = unit, .value = objective});
    }
  }
  offer_stations(step);
}

void take(const Step& step, ObjectivesFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Done) return award(step, frame);
  if (answer.verb == Verb::Station) return change_station(step, answer.piece, answer.value);
  if (answer.verb == Verb::Hold) return frame.holders.push_back({answer.piece, static_cast<std::int8_t>(answer.value)});
  frame.holders.erase_if([&](const Holder& holder) { return holder.unit == answer.piece; });
}

}  // namespace adjutant::command_hex
