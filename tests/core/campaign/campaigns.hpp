#pragma once

#include "core/features/campaign/campaign_file.hpp"
#include "core/features/campaign/words.hpp"
#include "core/files/toml_archive.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test::campaigns {

using namespace adjutant::campaign;

enum Town : std::uint8_t { A, B, C, D, E, F, X };

/// A, B, C, D, E and F in a line, with X on a bad road from C. Red begins at A and Blue at F, each with a depot and
/// 2,000 men. No luck is left in it.
inline Plan road() {
  return Plan::read(R"(
kind = "campaign"
title = "The road"
days = 12
battles = "napoleonic-intro"
roads = [{from="a",to="b"},{from="b",to="c"},{from="c",to="d"},{from="d",to="e"},{from="e",to="f"},{from="c",to="x",bad=true}]
[towns]
a = { name = "A", x = 50, y = 60, depot = true, holder = "red" }
b = { name = "B", x = 50, y = 50 }
c = { name = "C", x = 50, y = 40, points = 3 }
d = { name = "D", x = 50, y = 30 }
e = { name = "E", x = 50, y = 20 }
f = { name = "F", x = 50, y = 10, depot = true, holder = "blue" }
x = { name = "X", x = 80, y = 40 }
[sides.red]
name = "Red"
forces = [{ name = "Red Army", commander = "Hill", at = "a", regiments = [
  { name = "Buffs", type = "british/line", men = 1000 }, { name = "Royals", type = "british/line", men = 1000 }] }]
[sides.blue]
name = "Blue"
forces = [{ name = "Blue Army", commander = "Ney", at = "f", regiments = [
  { name = "Ligne", type = "french/line", men = 1000 }, { name = "Legion", type = "french/line", men = 1000 }] }]
[rules]
weather = { off = true }
stragglers = { march = 0, forced = 10, retreat = 0, rejoin = 50 }
scouts = { error = 0 }
replacements = { off = true }
refusal = { chance = 100 }
guns = { chance = 100 }
battles = { scattered = 50 }
)");
}

inline Campaign begun(const Plan& plan, std::uint32_t seed = 1, std::array<Player, kSides> players = {}) {
  Setting setting(plan);
  setting.seed = seed;
  setting.players = players;
  return Campaign(setting);
}

inline Answer to(int town, int via = kNone) { return {.verb = Verb::March, .town = town, .via = via}; }
inline Answer stance(Stance taken) { return {.verb = Verb::Stand, .value = std::to_underlying(taken)}; }
inline const Answer kRest{};

inline void give(Campaign& played, std::initializer_list<Answer> answers) {
  for (const Answer& answer : answers) played.answer(answer);
}

/// Blue comes from D upon Red, who stands at C.
inline Campaign at_battle(Plan plan = road()) {
  plan.sides[0].forces[0].at = "c";
  plan.sides[1].forces[0].at = "d";
  Campaign played = begun(plan);
  give(played, {kRest, to(C), stance(Stance::Fight), stance(Stance::Fight)});
  return played;
}

inline auto battle_in(const Campaign& played, Mode mode) {
  return start_battle(scenario_for(played.now()), battle_options(played.now(), mode));
}

inline void settle_as(Campaign& played, int winner, std::initializer_list<int> losses) {
  Outcome outcome = blank_outcome(played.now());
  outcome.winner = winner;
  for (const auto& [part, lost] : std::views::zip(outcome.parts, losses)) part.lost = lost;
  played.settle(outcome);
}

inline void answer_at_random(Campaign& played, Generator& chance) {
  if (played.state().phase != Phase::Battle) {
    const auto options =
        options_for(played.setting(), View(played.setting(), played.state(), played.now().side_asked()));
    return played.answer(options[chance.below(static_cast<int>(options.size()))]);
  }
  Outcome outcome = blank_outcome(played.now());
  outcome.winner = chance.below(3) - 1;
  for (Outcome::Part& part : outcome.parts) part.lost = chance.below(4) == 0 ? part.men : chance.below(part.men);
  played.settle(outcome);
}

}  // namespace adjutant::test::campaigns
