// Quick combat's figures, against the binomial distribution.

#include <catch_amalgamated.hpp>
#include <cmath>

#include "core/base/error.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"
#include "tests/core/support/games.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Keys = std::map<std::string, std::string>;

Fight odds(Name attacker, Name target, Keys keys) {
  keys.insert({{"attacker", attacker}, {"target", target}});
  return typed_odds("napoleonic", keys, {});
}

template <class Figure>
Figure figure(const Fight& result, Name name) {
  return std::get<Figure>(std::map(result.figures.begin(), result.figures.end()).at(name));
}

std::vector<double> binomial(int dice, int faces) {
  std::vector<double> chances;
  double ways = 1;
  for (int hits = 0; hits <= dice; ++hits) {
    chances.push_back(ways * std::pow(faces / 6.0, hits) * std::pow(1 - faces / 6.0, dice - hits));
    ways = ways * (dice - hits) / (hits + 1);
  }
  return chances;
}

TEST_CASE("The odds are binomial in the dice and the faces that hit", "[rules][odds]") {
  const auto [attacker, target, keys, dice, faces] = GENERATE(table<std::string, std::string, Keys, int, int>({
      {"french/light", kFoot, {{"range", "2"}}, 5, 2},
      {"french/light", kFoot, {{"range", "2"}, {"blocks", "3"}, {"moved", "1"}}, 3, 2},
      {"british/line", "french/line", {{"moved", "1"}}, 4, 3},
      {"french/line", kFoot, {}, 5, 3},
      {"french/line", kHorse, {}, 4, 2},
      {"french/line", "french/cuirassiers", {{"range", "2"}}, 4, 1},
      {"french/lancers", kGuns, {{"moved", "3"}}, 4, 2},
      {"french/guards", kGuns, {}, 6, 2},
      {"british/rifles", kFoot, {}, 3, 2},
      {"british/rifles", kFoot, {{"range", "3"}}, 3, 2},
      {"british/rifles", kFoot, {{"range", "3"}, {"preset", "published"}}, 4, 2},
      {"french/light", kFoot, {{"moved", "1"}, {"from", "woods"}, {"in", "hill"}}, 3, 3},
      {kFoot, kFoot, {{"from", "stream"}, {"in", "stream"}}, 2, 3},
      {kFoot, kFoot, {{"range", "2"}, {"from", "hill"}, {"in", "hill"}}, 4, 2},
      {kHorse, kFoot, {{"in", "fields"}}, 2, 3},
      {kHorse, kFoot, {{"from", "earthworks"}}, 2, 3},
      {kGuns, kGuns, {{"range", "2"}, {"in", "earthworks"}}, 2, 1},
      {kGuns, kGuns, {{"range", "2"}, {"in", "earthworks"}, {"preset", "published"}}, 3, 1},
      {"british/horse-artillery", kHorse, {{"range", "3"}, {"moved", "1"}}, 1, 1},
  }));
  CAPTURE(attacker, target, keys);
  const Fight result = odds(attacker, target, keys);
  REQUIRE(result.refusal.empty());
  CHECK(figure<int>(result, "dice") == dice);
  CHECK_THAT(figure<std::vector<double>>(result, "hits"), Catch::Matchers::Approx(binomial(dice, faces)));
  CHECK_FALSE(result.working.empty());
}

TEST_CASE("An attack that the rules forbid has a reason and no dice", "[rules][odds]") {
  const auto [attacker, keys] = GENERATE(table<std::string, Keys>({
      {kFoot, {{"range", "3"}}},
      {kHorse, {{"range", "2"}}},
      {kGuns, {{"moved", "1"}}},
      {kGuns, {{"range", "5"}, {"blocks", "1"}}},
      {"french/horse-artillery", {{"range", "4"}, {"moved", "1"}}},
      {"french/horse-artillery", {{"blocks", "1"}, {"moved", "1"}}},
      {"french/light", {{"moved", "2"}}},
      {"french/light", {{"moved", "1"}, {"from", "buildings"}}},
      {kFoot, {{"moved", "1"}, {"from", "woods"}}},
      {"british/light-cavalry", {{"in", "buildings"}}},
      {"spanish/line", {{"range", "2"}, {"moved", "1"}, {"blocks", "3"}}},
      {kFoot, {{"in", "marsh"}}},
  }));
  CAPTURE(attacker, keys);
  const Fight result = odds(attacker, kFoot, keys);
  CHECK_FALSE(result.refusal.empty());
  CHECK_FALSE(result.refusal.empty());
  CHECK(figure<int>(result, "dice") == 0);
}

TEST_CASE("A bad key or value for the odds is an error that names it", "[rules][odds]") {
  const auto [key, value] = GENERATE(table<std::string, std::string>({{"colour", "red"},
                                                                      {"range", "0"},
                                                                      {"blocks", "many"},
                                                                      {"moved", "-1"},
                                                                      {"in", "swamp"},
                                                                      {"preset", "club"},
                                                                      {"target", "zouaves"}}));
  CHECK_THROWS_MATCHES(odds(kFoot, kFoot, {{key, value}}), InputError,
                       Catch::Matchers::MessageMatches(Catch::Matchers::ContainsSubstring(key)));
}

TEST_CASE("The weights of a roll in play are those of real dice", "[rules][odds]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6", 2}}, .red = {{kFoot, "G5"}}});
  bench.attack("G6", "G5");
  std::map<std::pair<int, int>, double> ways;
  for (std::size_t index = 0; index < bench.question.options.size(); ++index) {
    const Tally& hits_and_flags = bench.question.options[index].tally;
    ways[{hits_and_flags[0], hits_and_flags[1]}] = bench.question.weights[index];
  }
  CHECK(ways == decltype(ways){{{0, 0}, 4}, {{1, 0}, 12}, {{2, 0}, 9}, {{0, 1}, 4}, {{1, 1}, 6}, {{0, 2}, 1}});
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
