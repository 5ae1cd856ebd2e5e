#include "tests/core/ancients/bench.hpp"
#include "tests/core/skirmish/bench.hpp"

namespace adjutant {
namespace {

/// The keys of the fault in a scenario, with dots between them.
std::string place_of_fault(const std::string& toml) {
  try {
    check_toml(toml);
  } catch (const InputError& error) {
    return joined(error.place.path, ".");
  }
  return "no fault";
}

TEST_CASE("Skirmish: a fault in the rules says where it lies", "[skirmish]") {
  const std::string sound = skirmish::Layout{.reds = {"Men regulars 4 A3"}, .blues = {"Foes natives 3 A1"}}.toml();
  CHECK(place_of_fault(sound + "[rules.switches]\nscale = '0in'") == "rules.switches.scale");
  CHECK(place_of_fault(sound + "[rules.troops.regulars]\nweapon = 'laser'") == "rules.troops.regulars.weapon");
  CHECK(place_of_fault(sound + "[rules.weapons.laser]\nrange = 3") == "rules.weapons.laser.name");
  CHECK(place_of_fault(sound + "[rules.grounds.lava]\nname = 'Lava'") == "rules.grounds.lava");
}

TEST_CASE("a fault in the ancients' rules says where it lies", "[ancients]") {
  const auto with = [](const std::string& line) {
    return place_of_fault(replaced(ancients::test::bench_scenario(), "title = 'Bench'", "title = 'B'\n" + line));
  };
  CHECK(with("rules.units.camels.value = 3") == "rules.units.camels.name");
  CHECK(with("rules.targets.four.others = 7") == "rules.targets.four");
  CHECK(with("rules.targets.four.faces = 4") == "rules.targets");
}

}  // namespace

}  // namespace adjutant
