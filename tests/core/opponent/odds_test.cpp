// The odds shown before an attack: against sums done by hand, and against the same combat played many times.

#include <numeric>

#include "core/games/ancients/game.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/skirmish/field/situation.hpp"
#include "core/games/skirmish/game.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

/// What a game's state shows of a combat, read without the forecast's help.
struct HexWitness {
  using G = command_hex::CommandHex;

  static bool fighting(const G::State& state) {
    return !state.over() && state.find<command_hex::CombatFrame>() != nullptr;
  }
  static int strength(const G::Setting& setting, const G::State& state, int side) {
    int blocks = 0;
    for (const auto id : state.piece_ids())
      blocks += setting.side(id) == side && !setting.is_leader(id) ? state.pieces[id].blocks : 0;
    return blocks;
  }
  static bool fair(const G::Setting& setting, const G::Question& question, const G::Answer& answer) {
    return answer.verb == command_hex::Verb::Fight && !setting.is_leader(question.object);
  }
};

struct SkirmishWitness {
  using G = skirmish::Skirmish;

  static bool fighting(const G::State& state) {
    return state.action.stage != skirmish::Topic::None && state.action.stage < skirmish::Topic::Morale;
  }
  static int strength(const G::Setting& setting, const G::State& state, int side) {
    return skirmish::Situation{setting, state}.men(side) + state.home[side];
  }
  static bool fair(const G::Setting& /*setting*/, const G::Question& /*question*/, const G::Answer& /*answer*/) {
    return true;
  }
};

struct AncientsWitness {
  using G = ancients::Ancients;

  static bool fighting(const G::State& state) { return state.in_combat(); }
  static int strength(const G::Setting& /*setting*/, const G::State& state, int side) {
    return -state.sides[side].markers;
  }
  static bool fair(const G::Setting& /*setting*/, const G::Question& /*question*/, const G::Answer& /*answer*/) {
    return true;
  }
};

/// Calls visit(setting, state, question, answer, forecast) at attacks that colonels choose, melees and volleys in turn.
template <class Witness, class Edition, class Visit>
void at_attacks(std::string_view scenario, int wanted, Visit visit) {
  using G = Witness::G;
  int seen = 0;
  for (std::uint32_t seed = 1; seen < wanted && seed < 40; ++seed) {
    const auto setting = setting_of<G>(built_in_scenario(scenario), {.seed = seed, .secret_hands = true});
    const std::vector players(2, Player::Colonel);
    Contestants<G> colonels(*setting, players, kFullEffort, seed);
    for (Match<G> match(setting); seen < wanted && !match.over();) {
      const auto& question = match.question();
      const auto answer = colonels.answer(match.state(), question);
      const auto forecast = G::forecast(*setting, G::view(*setting, match.state(), question.seat), question, answer, 1);
      if (forecast && Witness::fair(*setting, question, answer) && (forecast->melee || seen % 3 == 0)) {
        visit(*setting, match.state(), question, answer, *forecast);
        ++seen;
      }
      match.answer(answer);
    }
  }
  CHECK(seen == wanted);
}

template <class Witness, class Edition = Witness::G>
void check_against_play(std::string_view scenario) {
  using G = Witness::G;
  constexpr int kTrials = 1200;
  at_attacks<Witness, Edition>(
      scenario, 7,
      [](const auto& setting, const auto& start, const auto& asked, const auto& answer, const Forecast& forecast) {
        std::array<std::array<int, 32>, 2> counts{};
        typename G::Question question;
        for (std::uint32_t trial = 0; trial < kTrials; ++trial) {
          auto state = start;
          question = asked;
          G::apply(setting, state, question, answer, nullptr);
          while (Witness::fighting(state))
            G::apply(setting, state, question,
                     question.by_chance() ? chance_answer<G>(question, trial) : question.options[0], nullptr);
          for (int party = 0; party < 2; ++party) {
            const int side = forecast.parties[party].side;
            ++counts.at(party).at(Witness::strength(setting, start, side) - Witness::strength(setting, state, side));
          }
        }
        for (int party = 0; party < 2; ++party) {
          const std::vector<double>& losses = forecast.parties[party].losses;
          INFO(forecast_title(forecast) << ", party " << party);
          CHECK(std::accumulate(losses.begin(), losses.end(), 0.0) == Approx(1));
          for (std::size_t lost = 0; lost < counts[party].size(); ++lost) {
            const double chance = lost < losses.size() ? losses[lost] : 0;
            const double spread = std::sqrt(std::max(kTrials * chance * (1 - chance), 0.0));
            CHECK(std::abs(counts[party][lost] - kTrials * chance) <= 4.5 * spread + (chance > 0 ? 2 : 0));
          }
        }
      });
}

TEST_CASE("The odds agree with the same combat played again and again", "[odds]") {
  check_against_play<HexWitness>("talavera");
  check_against_play<HexWitness>("ecw-intro");
  check_against_play<SkirmishWitness>("skirmish-armour");
  check_against_play<AncientsWitness>("ancients-intro");
}

TEST_CASE("Changing only the enemy's secrets never changes the odds", "[odds]") {
  using G = command_hex::CommandHex;
  Generator generator(1);
  at_attacks<HexWitness, G>(
      "talavera", 12,
      [&](const auto& setting, const auto& state, const auto& question, const auto& answer, const Forecast& forecast) {
        const G::State other = G::sample(setting, G::view(setting, state, question.seat), generator);
        REQUIRE_FALSE(other == state);
        // Not even for a viewer who is shown every hand.
        CHECK(G::forecast(setting, G::view(setting, other, kEveryone), question, answer, 1) == forecast);
      });
}

TEST_CASE("A melee's odds include the battle back, as worked out by hand", "[odds]") {
  const auto battle = start_battle(R"(
    kind = "scenario"
    game = "napoleonic"
    title = "Duel"
    sides.a = { name = "A", baseline = "bottom", banners = 5 }
    sides.b = { name = "B", baseline = "top", banners = 5 }
    seats.a = { name = "A", side = "a", hand = 1, pieces = [{ name = "Ours", type = "british/line", hex = "E5", blocks = 1 }] }
    seats.b = { name = "B", side = "b", hand = 1, pieces = [{ name = "Theirs", type = "british/line", hex = "E4", blocks = 1 }] }
    map = { columns = 9, rows = 7, section_lines = [4, 12] }
  )",
                                   {.real_cards = true});
  tap(*battle, "Probe Centre");
  tap(*battle, "Finish moving");
  tap(*battle, "Ours");
  // One die each: 3 faces hit, 1 is a flag, and on the other 2 the defender battles back.
  const auto check = [&] {
    const Forecast forecast = battle->forecasts().at(0);
    const auto& [attacker, defender] = forecast.parties;
    CHECK(defender.losses.at(1) == Approx(1.0 / 2));
    CHECK(defender.destroyed == Approx(1.0 / 2));
    CHECK(defender.retreat == Approx(1.0 / 6));
    CHECK(attacker.destroyed == Approx(1.0 / 3 / 2));
    CHECK(attacker.retreat == Approx(1.0 / 3 / 6));
    CHECK_THAT(joined(forecast.assumptions), ContainsSubstring("No further card"));
  };
  check();
  tap(*battle, "Theirs");
  check();
}

TEST_CASE("At a table, the odds say which facts they take for granted", "[odds]") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true});
  tap(*battle, "Probe Centre");
  tap(*battle, "29th Foot");
  CHECK(battle->forecasts().empty());
  tap(*battle, "24e Ligne");
  CHECK_THAT(joined(battle->forecasts().at(0).assumptions),
             ContainsSubstring("friends in support, room to fall back and no leader"));
}

}  // namespace
}  // namespace adjutant::test
