// Nothing that a seat cannot see changes what the computer does there, what it advises, or the odds that it is shown.

#include "core/games/command_hex/game.hpp"
#include "core/games/sebastopol/game.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

constexpr int kLittleEffort = 1;

template <Game G>
using SharedSetting = std::shared_ptr<const typename G::Setting>;

/// Calls visit(state, other, question) at some choices of a game between colonels. The other state differs, and only
/// in what the seat to answer cannot see.
template <Game G, class Visit>
void with_other_secrets(const SharedSetting<G>& setting, int every, int most_visits, Visit visit) {
  const std::vector players(setting->sides(), Player::Colonel);
  Contestants<G> colonels(*setting, players, kFullEffort, setting->options.seed);
  Generator generator(setting->options.seed);
  Match<G> match(setting);
  for (int visits = 0; visits < most_visits && !match.over();) {
    const auto& question = match.question();
    const auto other = G::sample(*setting, G::view(*setting, match.state(), question.seat), generator);
    if (generator.below(every) == 0 && question.options.size() > 1 && !(other == match.state())) {
      visit(match.state(), other, question);
      ++visits;
    }
    match.answer(colonels.answer(match.state(), question));
  }
}

template <Game G>
void check_choices(std::string_view scenario, bool secret_hands, int every) {
  const auto setting = setting_of<G>(built_in_scenario(scenario), {.seed = 7, .secret_hands = secret_hands});
  int compared = 0;
  with_other_secrets<G>(setting, every, 12,
                        [&](const G::State& state, const G::State& other, const G::Question& asked) {
                          for (const Player player : {Player::Greedy, Player::Colonel, Player::Marshal}) {
                            const auto choice_in = [&](const G::State& truth) {
                              ComputerPlayers<G> minds(kLittleEffort);
                              Mind<G>& mind = minds.consider(*setting, truth, asked, player, Generator(compared));
                              const int option = think_through(mind);
                              return std::pair(option, mind.reason(option));
                            };
                            INFO(scenario << ", " << player_id(player) << ", turn " << state.turn);
                            REQUIRE(choice_in(state) == choice_in(other));
                          }
                          ++compared;
                        });
  CHECK(compared >= 2);
}

TEST_CASE("Changing only the enemy's secrets never changes a seeded choice or its reason", "[opponent]") {
  // The computer does not look at open hands either.
  const bool secret_hands = GENERATE(true, false);
  check_choices<command_hex::CommandHex>("napoleonic-intro", secret_hands, 5);
  check_choices<command_hex::CommandHex>("talavera", secret_hands, 15);
  check_choices<command_hex::CommandHex>("ecw-intro", secret_hands, 5);
  check_choices<sebastopol::Sebastopol>("sebastopol", secret_hands, 1);
}

TEST_CASE("In a battle, the computer gives the same answer whatever the other hands hold", "[opponent]") {
  using G = command_hex::CommandHex;
  const Options options{.seed = 3, .secret_hands = true, .players = std::vector(3, Player::Colonel)};
  const auto setting = setting_of<G>(built_in_scenario("talavera"), options);
  const auto answer_in = [&](const G::State& state) {
    BattleOf<G> battle(Match<G>(setting, {{.start = state}}, state));
    battle.play_computer();
    return battle.match().chapters().front().entries.front().answer;
  };
  int compared = 0;
  with_other_secrets<G>(setting, 6, 40, [&](const G::State& state, const G::State& other, const G::Question&) {
    REQUIRE(answer_in(state) == answer_in(other));
    ++compared;
  });
  CHECK(compared == 40);
}

}  // namespace
}  // namespace adjutant::test
