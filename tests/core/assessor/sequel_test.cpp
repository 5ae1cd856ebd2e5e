// What lasts from one battle to the next, and one account of a battle that was corrected.

#include "core/features/assessor/assessment.hpp"
#include "core/saves/names.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

TEST_CASE("Survivors keep their numbers through every later battle", "[assessor]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "skirmish-armour", "ancients-intro");
  auto battle = start(id);
  std::map<std::string, int> numbers;
  for (const ScenePiece& piece : battle->scene().pieces) numbers[piece.name] = piece.number;

  for (int round = 0; round < 2; ++round) {
    std::vector<int> strengths;
    for (const History history = battle->history().value(); const Muster& unit : history.muster)
      strengths.push_back(unit.left);
    strengths.at(round == 0 ? 0 : strengths.size() / 2 + 1) = 0;
    battle = read_save_file(write_save_file(*battle->with_survivors(strengths, 1), "x")).battle;
    const Scene scene = battle->scene();
    for (const ScenePiece& piece : scene.pieces) {
      if (!piece.unused && numbers.contains(piece.name)) CHECK(piece.number == numbers.at(piece.name));
    }
    for (const Choice& choice : scene.prompt.choices) {
      if (choice.piece != kNone) CHECK(choice.key == fmt::to_string(scene.pieces[choice.piece].number));
    }
  }
}

TEST_CASE("A unit that survives with 3 blocks of 4 is still 3 of 4", "[assessor]") {
  const auto first = start("napoleonic-intro");
  std::vector<int> strengths;
  for (const History history = first->history().value(); const Muster& unit : history.muster)
    strengths.push_back(unit.started == 4 ? 3 : unit.started);
  const auto second = first->with_survivors(strengths, 1);
  const ScenePiece foot = second->scene().pieces.at(1);
  CHECK((foot.strength == 3 && foot.full_strength == 4));
  CHECK(assessor::record_of(*second).lost(0) == 0);
}

TEST_CASE("A sequel's name is numbered, and does not grow", "[assessor]") {
  CHECK(sequel_name("Talavera") == "Talavera, battle 2");
  CHECK(sequel_name("Talavera, battle 9 (2)") == "Talavera, battle 10");
  CHECK(sequel_name("Talavera, battle of the plain") == "Talavera, battle of the plain, battle 2");
  CHECK(sequel_name(std::string(120, 'W')).ends_with("W, battle 2"));
  CHECK(branch_name("Talavera, from turn 4", "turn", 2) == "Talavera, from turn 2");
}

TEST_CASE("A unit that is corrected back to life never gave the enemy a lead", "[assessor]") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true});
  battle->set_strength(1, 0);
  for (int turn = 0; turn < 3; ++turn) {
    for (const char* label : {"Attack Centre", "End the turn"}) tap(*battle, label);
    if (!battle->scene().prompt.question.contains("card")) tap(*battle, "Carry on");
  }
  REQUIRE(battle->history().value().turns.back().standing[1].points == 1);
  battle->set_strength(1, 4);
  for (const History history = battle->history().value(); const History::Turn& turn : history.turns)
    CHECK(turn.standing[1].points == 0);
}

}  // namespace
}  // namespace adjutant::test
