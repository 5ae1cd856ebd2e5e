// Each difference between the House and Published presets.

#include <catch_amalgamated.hpp>

#include "core/base/error.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

struct Preset {
  std::string id;

  [[nodiscard]] bool house() const { return id == "house"; }
  [[nodiscard]] Bench bench(Layout layout) const {
    layout.preset = id;
    return under_orders(layout);
  }
};

auto both_presets() { return Catch::Generators::values<Preset>({{"house"}, {"published"}}); }

TEST_CASE("House is the default preset", "[rules][presets]") {
  CHECK(setting_for({.preset = ""}).options.preset == "house");
}

TEST_CASE("House rifles have no extra die", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  Bench bench = preset.bench({.blue = {{"british/rifles", "E5"}}, .red = {{kFoot, "H5"}}});
  CHECK(bench.dice_for("E5", "H5") == (preset.house() ? 3 : 4));
  bench.move("E5", "F5");
  CHECK(bench.dice_for("E5", "H5") == (preset.house() ? 2 : 3));
}

TEST_CASE("House earthworks take a die from artillery", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  const Bench bench = preset.bench({.blue = {{kGuns, "E5"}, {kFoot, "G6"}, {kHorse, "F6"}},
                                    .red = {{kFoot, "G5"}},
                                    .ground = {{"earthworks", {"G5"}}},
                                    .works = {{"G5", {West, SouthWest, SouthEast}}}});
  CHECK(bench.dice_for("E5", "G5") == (preset.house() ? 2 : 3));
  CHECK(bench.dice_for("G6", "G5") == 3);
  CHECK(bench.dice_for("F6", "G5") == 2);
}

TEST_CASE("On a map, earthworks face all round unless edges are named", "[rules][presets]") {
  const std::string from = GENERATE("F4", "G4", "F5", "H5", "F6", "G6");
  Layout layout{.blue = {{kFoot, from}}, .red = {{kFoot, "G5"}}, .ground = {{"earthworks", {"G5"}}}};
  layout.preset = GENERATE("published", "house");
  CHECK(under_orders(layout).dice_for(from, "G5") == 3);
  layout.works = {{"G5", {East}}};
  CHECK(under_orders(layout).dice_for(from, "G5") == (from == "H5" ? 3 : 4));
}

TEST_CASE("House Spanish guns fall back two hexes a flag", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  const std::string guns = GENERATE("spanish/foot-artillery", "spanish/horse-artillery");
  Bench bench = preset.bench({.blue = {{kGuns, "G6"}}, .red = {{guns, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll({Flag});
  CHECK(bench.reach("G5") == (preset.house() ? 2 : 1));
}

TEST_CASE("A square needs two cards in hand in House, and three in Published", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  const int hand = GENERATE(1, 2, 3);
  Bench bench = preset.bench({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .hand = hand});
  bench.declare("G6", "G5");
  CHECK(bench.offers(Verb::FormSquare) == (hand >= (preset.house() ? 2 : 3)));
}

TEST_CASE("House marsh is impassable", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  const Bench bench = preset.bench({.blue = {{kFoot, "E5"}}, .red = {{kFoot, "G5"}}, .ground = {{"marsh", {"F5"}}}});
  CHECK(bench.offered_hexes("E5").contains("F5") == !preset.house());
  CHECK(bench.dice_for("E5", "G5") == 5);
}

TEST_CASE("House fields are woods that can be seen through", "[rules][presets]") {
  Layout layout{.blue = {{kFoot, "E5"}, {kHorse, "G6"}, {kGuns, "H5"}, {"french/light", "E4"}},
                .red = {{kFoot, "G5"}},
                .ground = {{"fields", {"F5", "G5", "H5", "F4"}}}};
  CHECK_THROWS_AS(setting_for(layout), InputError);
  layout.preset = "house";
  const Bench bench = under_orders(layout);
  CHECK(bench.dice_for("E5", "G5") == 5 - 1);
  CHECK(bench.dice_for("G6", "G5") == 4 - 2);
  CHECK(bench.dice_for("H5", "G5") == 4 - 1 - 1);
  CHECK_FALSE(bench.offered_hexes("E4").contains("G4"));
}

TEST_CASE("In House only light infantry and rifles fight on entering woods or fields", "[rules][presets]") {
  const std::string ground = GENERATE("woods", "fields", "walled-garden");
  const auto [type, fights] = GENERATE(table<std::string, bool>({{"french/light", true},
                                                                 {"british/light", true},
                                                                 {"spanish/light", true},
                                                                 {"british/rifles", true},
                                                                 {"french/young-guard", false},
                                                                 {kFoot, false}}));
  CAPTURE(ground, type);
  Bench bench = Preset{"house"}.bench({.blue = {{type, "G7"}}, .red = {{kFoot, "G5"}}, .ground = {{ground, {"G6"}}}});
  bench.move("G7", "G6");
  CHECK((bench.dice_for("G7", "G5") > 0) == fights);
}

TEST_CASE("House lancers also throw again when battling back and at cuirassiers", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  Bench back = preset.bench({.blue = {{kGuns, "G6"}}, .red = {{"french/lancers", "G5"}}});
  back.attack("G6", "G5");
  back.roll();
  back.roll({Flag});
  CHECK(back.asks(Topic::LancesDice) == preset.house());

  Bench armoured = preset.bench({.blue = {{"french/lancers", "G6"}}, .red = {{"spanish/cuirassiers", "G5"}}});
  armoured.attack("G6", "G5");
  armoured.roll({Flag});
  CHECK(armoured.asks(Topic::LancesDice) == preset.house());
}

TEST_CASE("House British and Spanish light infantry have four blocks", "[rules][presets]") {
  const Preset preset = GENERATE(both_presets());
  const Bench bench = preset.bench({.blue = {{"british/light", "E5"}, {"spanish/light", "F5"}}});
  CHECK(bench.blocks("E5") == (preset.house() ? 4 : 5));
  CHECK(bench.blocks("F5") == (preset.house() ? 4 : 5));
}

TEST_CASE("House Spanish guards are Spanish grenadiers, and not Guard for a card", "[rules][presets]") {
  Layout layout{.blue = {{"spanish/guards", "G6"}}, .red = {{kFoot, "G5"}}, .blue_cards = {"bayonet-charge"}};
  CHECK_THROWS_AS(setting_for(layout), InputError);
  layout.preset = "house";
  Bench bench = under_orders(layout);
  bench.attack("G6", "G5");
  CHECK(bench.dice() == 4 + 1);
  bench.roll();
  bench.roll({Flag, Flag});
  CHECK(bench.ignorable() == 1);
  bench.ignore_flags(1);
  CHECK(bench.reach("G6") == 2);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
