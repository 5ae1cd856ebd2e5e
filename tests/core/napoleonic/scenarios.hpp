#pragma once

#include <string>
#include <string_view>

#include "core/base/text.hpp"

namespace adjutant::test {

/// A crowded field with three seats, and the troops and ground that the shipped scenarios lack.
inline constexpr std::string_view kCrowdedField = R"(
kind = "scenario"
game = "napoleonic"
title = "A crowded field"
objectives = [
  { name = "the castle", side = "north", hexes = ["D3"] },
  { name = "the valley", side = "south", hexes = ["B3", "C3", "F3"] },
]
sides.north = { name = "North", baseline = "top", banners = 9 }
sides.south = { name = "South", baseline = "bottom", banners = 9 }

[seats.french]
name = "French"
side = "north"
hand = 6
pieces = [
  { name = "Old Guard", type = "french/guards", hex = "C2" },
  { name = "Young Guard", type = "french/young-guard", hex = "D2" },
  { name = "Militia", type = "french/militia", hex = "A2" },
  { name = "Cuirassiers", type = "french/cuirassiers", hex = "B2" },
  { name = "Lancers", type = "french/lancers", hex = "E2" },
  { name = "Guard Chasseurs", type = "french/guard-light-cavalry", hex = "F2", arrives = 4 },
  { name = "Guard Guns", type = "french/guard-foot-artillery", hex = "D1" },
  { name = "Horse Guns", type = "french/horse-artillery", hex = "F1" },
  { name = "Ney", type = "leader", hex = "C2" },
  { name = "Soult", type = "leader", hex = "B2" },
  { name = "Victor", type = "leader", hex = "G1" },
]

[seats.british]
name = "British"
side = "south"
hand = 4
pieces = [
  { name = "Guards", type = "british/guards", hex = "B4" },
  { name = "Rifles", type = "british/rifles", hex = "A4" },
  { name = "Life Guards", type = "british/guard-heavy-cavalry", hex = "C4" },
  { name = "Royal Artillery", type = "british/foot-artillery", hex = "C5" },
  { name = "Hill", type = "leader", hex = "B4" },
  { name = "Picton", type = "leader", hex = "A5", arrives = 5 },
]

[seats.spanish]
name = "Spanish"
side = "south"
hand = 3
pieces = [
  { name = "Toledo", type = "spanish/line", hex = "D4" },
  { name = "Milicia", type = "spanish/militia", hex = "E4" },
  { name = "Coraceros", type = "spanish/cuirassiers", hex = "F4" },
  { name = "Artillería", type = "spanish/horse-artillery", hex = "E5" },
  { name = "Castaños", type = "leader", hex = "D4" },
]

[map]
columns = 7
rows = 5
section_lines = [4, 8]
works = [{ hex = "D4", edges = ["north-west"] }, { hex = "E2", edges = ["south-east", "south-west"] }]

[map.ground]
castle = ["D3"]
earthworks = ["D4"]
hill-earthworks = ["E2"]
hill = ["C5", "D5", "D1"]
stream = ["B3", "F3"]
sand-quarry = ["G3"]
walled-garden = ["A4"]
lake = ["A1"]
)";

/// The same with every Talavera setting, and Tactician cards in plenty.
inline std::string_view crowded_tactician_field() {
  static const std::string text = [] {
    std::string scenario =
        "modules = ['tactician']\nexchange = true\nreshuffle_by_agreement = true\nseparate_leaders = "
        "true\nadjust_start = 1\n" +
        std::string(kCrowdedField);
    scenario = replaced(scenario, "hand = 6", "hand = 6\ntactics = 15\ncards_per_turn = 2");
    scenario = replaced(scenario, "hand = 4", "hand = 4\ntactics = 15");
    scenario = replaced(scenario, "hand = 3", "hand = 3\ntactics = 12\nconference = true");
    scenario = replaced(scenario, "rows = 5", "rows = 5\nborder = true");
    return replaced(replaced(scenario, "\"F1\"", "\"F0\""), "\"A5\"", "\"A6\"");
  }();
  return text;
}

}  // namespace adjutant::test
