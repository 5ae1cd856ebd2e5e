#include "core/games/rulebook/corrections/places.hpp"
#include "core/wargame/common_facts.hpp"

namespace adjutant::rulebook {

void add_place_facts(const Play& play, EditableFacts& facts, HolderId unit) {
  const Setting& setting = play.setting;
  const Field field(setting, play.state);
  const Placing now = field.placing(unit);
  const Profile& profile = setting.profiles[unit];
  const auto said = [name = profile.name](const char* label, const auto& value) {
    return fmt::format("{}. {}: {}", name, label, value);
  };
  if (profile.faces) {
    const auto name = [edges = setting.board.edge_names()](int edge) { return std::string(edges[edge]); };
    facts.add({.id = "facing",
               .label = "Faces",
               .values = numbers_from(0, setting.board.edges() - 1),
               .current = now.facing,
               .name = name,
               .set = [play, unit](int edge) { play.state.holders[unit].facing = static_cast<std::int8_t>(edge); },
               .sentence = [=](int edge) { return said("Faces", name(edge)); }});
  }
  EditableFact moved = flag_fact("moved", "Has moved", now.moved > 0, [play, unit](int has) {
    Holder& holder = play.state.holders[unit];
    holder.moved = static_cast<std::int16_t>(has);
    holder.origin = has != 0 ? holder.cell : Cell{kNone};
  });
  moved.sentence = [=](int has) { return said("Has moved", yes_or_no(has)); };
  facts.add(std::move(moved));
  std::vector<int> cells;
  for (const Cell cell : setting.board.cells()) {
    if (cell != now.cell && (profile.officer ? !field.holds_enemy(cell, profile.side) : field.occupant(cell) == kNone))
      cells.push_back(cell);
  }
  add_position(
      facts, std::move(cells), [&setting](int cell) { return setting.board.name(cell); },
      [play, now](int cell) { put_down(play, {now.unit, Cell(cell), now.facing, now.moved}); });
}

}  // namespace adjutant::rulebook
