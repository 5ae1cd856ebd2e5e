// A bench's position as a whole battle, played as a front end plays it.

#include "core/games/battle_of.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {

std::unique_ptr<Battle> Bench::battle() const {
  return std::make_unique<BattleOf<Ancients>>(
      Match<Ancients>(std::make_shared<const Setting>(setting), {{.start = state}}, state));
}

void taps(Battle& battle, std::initializer_list<std::string_view> labels) {
  for (const std::string_view label : labels) adjutant::test::tap(battle, label);
}

void amend(Battle& battle, std::string_view subject, std::string_view label, std::string_view row) {
  battle.begin_correction();
  bool made = adjutant::test::tap(battle, subject);
  if (!label.empty()) {
    const Scene scene = battle.scene();
    const Prompt& menu = scene.prompt;
    const auto found = std::ranges::find_if(menu.choices, [&](const Choice& choice) {
      return choice.label == label && (row.empty() || (choice.row != kNone && menu.rows[choice.row].label == row));
    });
    INFO("looking for " << label << " in\n" << adjutant::test::words_of(scene));
    REQUIRE(found != menu.choices.end());
    made = battle.choose(found->id);
  }
  REQUIRE(made);
  const Match<Ancients>& match = dynamic_cast<const BattleOf<Ancients>&>(battle).match();
  Ancients::check(match.setting(), match.state());
}

const State& state_of(const Battle& battle) { return dynamic_cast<const BattleOf<Ancients>&>(battle).match().state(); }

std::string log_of(const Battle& battle) { return adjutant::test::words_of(battle.log()); }

}  // namespace adjutant::ancients::test
