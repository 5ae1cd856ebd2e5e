#include "core/games/ancients/format/fields.hpp"
#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {
namespace {

constexpr auto kStageNames =
    std::to_array<std::string_view>({"", "targets", "return", "pips", "move", "react", "fight", "circumstances",
                                     "casualties", "clash", "rally", "challenge", "tries", "losses", "weather"});
static_assert(kStageNames.size() == static_cast<std::size_t>(Stage::Weather) + 1);

}  // namespace

constexpr Names Ancients::kTopics = kStageNames;

void Ancients::fields(Archive& archive, const Setting& setting, State& state) {
  const Fields field{archive, setting};
  archive.one_of("stage", state.stage, kTopics);
  archive.reference("active", state.active, setting.scenario.sides);
  field.thrown(state.next_throw);
  field.count("pips", state.pips, kD6);
  field.count("next_to_rally", state.next_to_rally, kMaxStands);
  field.side_state("first_side", state.sides[0]);
  field.side_state("second_side", state.sides[1]);
  archive.records("stands", state.stands, kMaxStands, [&](Stand& stand) { field.stand_state(stand); });
  field.combat(state.combat);
  field.challenge(state.challenge);
  state.common_fields(archive, setting, 1);
}

}  // namespace adjutant::ancients
