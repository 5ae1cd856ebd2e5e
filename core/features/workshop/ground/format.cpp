#include "core/features/workshop/ground/format.hpp"

namespace adjutant::workshop {

bool GroundFormat::has_map(const Draft& draft) const {
  const auto is_placed = [&](const NodePath& unit) { return !draft.root().at(unit)[draft.schema().cell].text.empty(); };
  return draft.root().find("map") != nullptr || std::ranges::any_of(draft.schema().units_in(draft.root()), is_placed);
}

BoardSize GroundFormat::size(const Draft& draft) const {
  return {static_cast<int>(draft.value({"map", "columns"}).number),
          static_cast<int>(draft.value({"map", "rows"}).number)};
}

void GroundFormat::resize(Node& root, BoardSize size) const {
  root.open("map").set("columns", Node::of(size.columns));
  root.open("map").set("rows", Node::of(size.rows));
}

const GroundFormat& ground_format(const Schema& schema) {
  static const GroundFormat plain;
  const std::string& name = schema.layout("map").text;
  if (name == "patches") return patches_format();
  return name == "marks" ? marks_format() : plain;
}

void cover_with(SceneCell& cell, const Node& ground) {
  constexpr std::uint8_t kAllRound = 0b111111;
  cell.ground = ground.key;
  cell.art = ground["art"].text;
  cell.hill = ground["hill"].number != 0;
  cell.works = ground["works"].number != 0 ? kAllRound : 0;
}

}  // namespace adjutant::workshop
