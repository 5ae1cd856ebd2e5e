#include "core/features/assessor/narrative/places.hpp"
#include "core/features/assessor/phrases.hpp"
#include "tests/core/assessor/ford.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using enum Ford::Unit;

TEST_CASE("names take the right article", "[assessor]") {
  const auto [name, leader, expected] =
      GENERATE(table<std::string, bool, std::string>({{"45th Foot", false, "the 45th Foot"},
                                                      {"Leval's Guns", false, "Leval's Guns"},
                                                      {"King's Lifeguards", false, "the King's Lifeguards"},
                                                      {"Prince Rupert's Horse", false, "Prince Rupert's Horse"},
                                                      {"Badajoz", false, "the Badajoz infantry"},
                                                      {"Triarii", false, "the Triarii"},
                                                      {"The Buffs", false, "the Buffs"},
                                                      {"29th Foot", false, "the French 29th Foot"},
                                                      {"Wellesley", true, "Wellesley"},
                                                      {"Consul", true, "the Consul"},
                                                      {"The Earl of Essex", true, "the Earl of Essex"}}));
  Ford ford;
  ford.history().muster[kLigne].name = name;
  ford.history().muster[kLigne].leader = leader;
  CHECK(assessor::unit_name(ford.record, kLigne, 0) == expected);
}

TEST_CASE("a side that is not a plural takes no article", "[assessor]") {
  Ford ford;
  ford.record.scene.sides[0].name = "Parliament";
  CHECK(assessor::side_possessive(ford.record, 0) == "Parliament's");
  CHECK(assessor::side_possessive(ford.record, 1) == "the Allies'");
}

TEST_CASE("a place's name stands for its whole hill, wood or stream", "[assessor]") {
  assessor::Record record = Ford().record;
  record.info = start("talavera")->info();
  const auto cell = [&](const std::string& name) {
    return static_cast<int>(std::ranges::find(record.info.map->cells, name, &SceneCell::name) -
                            record.info.map->cells.begin());
  };
  CHECK(assessor::place_words(record, cell("E6")) == "on the Cerro de Medellin");
  CHECK(assessor::place_words(record, cell("P5")) == "in the olive groves");
  CHECK(assessor::place_words(record, cell("C1")) == "on the Portina");
  CHECK(assessor::place_words(record, cell("P7")) == "in Talavera");
  CHECK(assessor::place_words(record, cell("C6")) == "near Valdefuentes");
  CHECK(assessor::place_words(record, cell("K1")).empty());
  CHECK(assessor::wing_words(record, assessor::wing_of(record, cell("A1"))) == "on the Allies' left");
}

TEST_CASE("what is put into a sentence is never taken for a slot", "[assessor]") {
  CHECK(assessor::Phrasebook::filled("{a} met {b}.", {{"a", "{b}|%s"}, {"b", "{a"}}) == "{b}|%s met {a.");
}

TEST_CASE("a battle with no fighting is not given any", "[assessor]") {
  CHECK(Ford().story() ==
        "The French, under Lapisse, took the field with 10 blocks in 3 units. The Allies, under General Hill, met them "
        "with as many. "
        "To win, either had to take 4 banners. Not a blow was struck.\nThere a halt was called. At that moment neither "
        "side had scored.");
  CHECK(assessor::turning_points_of(Ford().record).empty());
}

TEST_CASE("a phase has one word about the weather", "[assessor]") {
  Ford ford;
  ford.fire(kGuns, kLigne, 1);
  for (const char* change : {"A steady rain set in.", "The sun came out."}) {
    ford.next_turn();
    ford.history().deeds.push_back({.turn = ford.record.scene.turn, .text = change});
  }
  CHECK(ford.story().contains("steady rain") != ford.story().contains("sun came out"));
}

TEST_CASE("the story owns up to losses that were only corrected, and counts reinforcements apart", "[assessor]") {
  Ford ford;
  ford.history().muster[kLigne].left = 2;
  ford.history().muster[kChasseurs].late = true;
  CHECK(ford.story().contains("7 blocks in 2 units, and 3 blocks on the way"));
  CHECK(ford.story().contains("Fighting that went unrecorded cost the French two blocks."));
  CHECK_FALSE(ford.story().contains("Not a blow"));
}

TEST_CASE("the story tells who did what to whom", "[assessor]") {
  Ford ford;
  SECTION("an attacker who comes off worse was repulsed") {
    ford.charge(kChasseurs, kFoot);
    ford.lose(kChasseurs, 1, kFoot);
    ford.add(Deed::Kind::FellBack, kChasseurs, kFoot);
    CHECK_THAT(ford.story(), says("hasseurs attacked the 29th Foot, but lost one block and fell back."));
  }
  SECTION("guns do not charge") {
    ford.charge(kGuns, kChasseurs, 3);
    CHECK_THAT(ford.story(), says("shot the Chasseurs to pieces") && !says("charge"));
  }
  SECTION("volley after volley is told once, with the sum") {
    for (int volley = 0; volley < 3; ++volley) {
      ford.fire(kFoot, kLigne, 1);
      ford.next_turn();
    }
    CHECK_THAT(ford.story(), says("who lost three blocks") && !says("one block"));
  }
  SECTION("a unit's end names who had weakened it, and its leader's fall") {
    ford.fire(kGuns, kLigne, 3);
    ford.next_turn();
    ford.charge(kToledo, kLigne, 1);
    ford.lose(kLapisse, 1, kToledo);
    CHECK_THAT(ford.story(), says("45e Ligne, weakened by Lawson's Guns, were overrun by the Toledo infantry.") &&
                                 says("Lapisse fell in the ranks of the 45e Ligne."));
  }
  SECTION("a loss with no combat is not blamed on the last attacker") {
    ford.fire(kFoot, kLigne);
    ford.lose(kLigne, 2);
    CHECK_THAT(ford.story(), says("45e Ligne lost two blocks.") && !says("fire of"));
  }
  SECTION("men who are only a head-count go by their side's name") {
    ford.history().measures.strength = {"man", "men"};
    ford.history().deeds = {{.kind = Deed::Kind::Fired, .turn = 1, .side = 0},
                            {.kind = Deed::Kind::Lost, .turn = 1, .side = 1, .amount = 1}};
    CHECK_THAT(ford.story(), says("Allies lost one man to the fire of the French."));
  }
  SECTION("an objective that is given up again is one incident") {
    ford.add(Deed::Kind::Gained, kLigne).text = "the bridge";
    ford.next_turn();
    ford.add(Deed::Kind::GaveUp, kLigne).text = "the bridge";
    CHECK_THAT(ford.story(), says("The 45e Ligne reached the bridge, but did not stay.") && !says("gave up"));
  }
  SECTION("a loss that an occurrence explains is not told twice") {
    ford.history().deeds.push_back({.turn = 1, .side = 0, .text = "2 men of the Chasseurs ran from the field."});
    ford.lose(kChasseurs, 2);
    CHECK_THAT(ford.story(), says("Two men of the Chasseurs ran from the field.") && !says("lost two"));
  }
  SECTION("the stroke that won the battle comes last") {
    ford.fire(kFoot, kLigne, 1);
    ford.next_turn();
    ford.fire(kGuns, kChasseurs, 3);
    ford.end(1);
    CHECK_THAT(ford.story(),
               says("The end came when Lawson's Guns shot the Chasseurs to pieces. After two turns, the day "
                    "belonged to the Allies. It had cost them no blocks, and the French 4 of their 10."));
  }
  SECTION("arrivals share a sentence, and the weather keeps its own") {
    ford.add(Deed::Kind::Arrived, kFoot);
    ford.add(Deed::Kind::Arrived, kGuns);
    ford.history().deeds.push_back({.turn = 1, .text = "A steady rain set in."});
    CHECK_THAT(ford.story(),
               says("The 29th Foot and Lawson's Guns came up to join the Allies. In turn 1, a steady rain set in."));
  }
}

}  // namespace
}  // namespace adjutant::test
