// The setting and the state in a save.

#include "core/ancients/format/fields.hpp"
#include "core/engine/setting_record.hpp"

namespace adjutant::ancients {

Names Ancients::topic_names() {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"", "targets", "return", "pips", "move", "react", "fight", "circumstances",
                                       "casualties", "clash", "rally", "challenge", "tries", "losses", "weather"});
  static_assert(kNames.size() == static_cast<std::size_t>(Stage::Weather) + 1);
  return kNames;
}

void Ancients::setting_record(Archive& archive, std::string_view name, Setting& setting) {
  wargame_setting_record(archive, name, setting, [] {});
}

void Ancients::state_record(Archive& archive, std::string_view name, const Setting& setting, State& state) {
  static constexpr auto kModes = std::to_array<std::string_view>({"map", "table"});
  const Fields field{archive, setting};
  const bool present = archive.record(name, [&] {
    archive.number("bound", state.turn, 1, kMaxTurn);
    archive.one_of("stage", state.stage, topic_names());
    archive.reference("active", state.active, setting.scenario.sides);
    archive.reference("winner", state.winner, setting.scenario.sides);
    archive.flag("drawn", state.drawn);
    archive.flag("nightfall", state.nightfall);
    archive.one_of("mode", state.mode, kModes);
    field.weather(state.weather);
    field.thrown(state.next_throw);
    field.count("pips", state.pips, kD6);
    field.count("next_to_rally", state.next_to_rally, kMaxStands);
    field.side_state("first_side", state.sides[0]);
    field.side_state("second_side", state.sides[1]);
    archive.records("stands", state.stands, kMaxStands, [&](Stand& stand) { field.stand_state(stand); });
    field.combat(state.combat);
    field.challenge(state.challenge);
  });
  if (!present) archive.fail(name, "is missing");
}

}  // namespace adjutant::ancients
