#include "core/features/workshop/proportion.hpp"

namespace adjutant::workshop {
namespace {

/// With no side named, all of them.
int count_units(const Schema& schema, const Node& battle, const std::string& not_of = {}) {
  int count = 0;
  for (const Node& army : battle[schema.armies].children) {
    if (!not_of.empty() && army["side"].text == not_of) continue;
    for (const Node& unit : army[schema.units].children) count += unit["type"].text == "leader" ? 0 : 1;
  }
  return count;
}

}  // namespace

int banners_against(int units) { return std::clamp((units * 4 + 7) / 10, 3, 30); }

int minutes_for(const Schema& schema, int units) {
  constexpr int kLeast = 30;
  constexpr int kStep = 5;
  return std::max(static_cast<int>(schema.layout("minutes_for_ten").number) * units / 10 / kStep * kStep, kLeast);
}

void follow_armies(const Schema& schema, const Node& before, Node& battle) {
  const int had = count_units(schema, before);
  if (had == count_units(schema, battle)) return;
  if (had == 0 ? battle["minutes"].number <= minutes_for(schema, 0)
               : battle["minutes"].number == minutes_for(schema, had))
    battle.set("minutes", Node::of(minutes_for(schema, count_units(schema, battle))));
  if (!schema.layout_has("banners")) return;
  for (Node& side : battle.open("sides").children) {
    if (side["banners"].number == banners_against(count_units(schema, before, side.key)))
      side.set("banners", Node::of(banners_against(count_units(schema, battle, side.key))));
  }
}

}  // namespace adjutant::workshop
