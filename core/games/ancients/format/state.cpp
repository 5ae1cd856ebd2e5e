#include "core/games/ancients/format/fields.hpp"

namespace adjutant::ancients {
namespace {

constexpr auto kStageNames =
    std::to_array<std::string_view>({"", "targets", "return", "pips", "move", "react", "fight", "circumstances",
                                     "casualties", "clash", "rally", "challenge", "tries", "losses", "weather"});
static_assert(kStageNames.size() == static_cast<std::size_t>(Stage::Weather) + 1);

void stand_fields(const Fields& field, Stand& stand) {
  static constexpr auto kStatuses =
      std::to_array<std::string_view>({"", "disordered", "ready", "awaited", "destroyed", "gone"});
  field.archive.one_of("status", stand.status, kStatuses);
  field.square("square", stand.square);
  field.facing(stand.facing);
  field.count("points", stand.points, kMaxMove + kMaxReaction);
  field.stand("group", stand.group, kNone);
  field.archive.flag("attacked", stand.attacked);
}

void side_fields(const Fields& field, SideState& side) {
  field.archive.reference("target", side.target, field.setting.rules.targets);
  field.count("markers", side.markers, kMaxMarkers);
  field.stand("camp_holder", side.camp_holder, kNone);
}

void try_fields(const Fields& field, Try& each) {
  static constexpr auto kResults = std::to_array<std::string_view>({"", "failed", "succeeded"});
  field.archive.reference("type", each.type, field.setting.rules.units);
  field.archive.number("markers", each.markers, 1, kMaxValue);
  field.archive.one_of("result", each.result, kResults);
}

}  // namespace

constexpr Names Ancients::kTopics = kStageNames;

void Ancients::fields(Archive& archive, const Setting& setting, State& state) {
  const Fields field{archive, setting};
  archive.one_of("stage", state.stage, kTopics);
  archive.reference("active", state.active, setting.scenario.sides);
  field.thrown(state.next_throw);
  field.count("pips", state.pips, kD6);
  field.count("next_to_rally", state.next_to_rally, kMaxStands);
  archive.record("first_side", [&] { side_fields(field, state.sides[0]); });
  archive.record("second_side", [&] { side_fields(field, state.sides[1]); });
  archive.records("stands", state.stands, kMaxStands, [&](Stand& stand) { stand_fields(field, stand); });
  field.combat(state.combat);
  archive.records("tries", state.challenge.tries, kMaxArmy, [&](Try& each) { try_fields(field, each); });
  field.advice("follows", state.challenge.follows);
  archive.flag("gamble", state.challenge.gamble);
  state.common_fields(archive, setting, 1);
}

}  // namespace adjutant::ancients
