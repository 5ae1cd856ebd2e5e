#include "tests/core/apart/device.hpp"

namespace adjutant::test {
namespace {

constexpr int kLigne = 8;  ///< The 24e, at E2.

bool holds(const Device& device, int seat, const std::string& card) {
  return std::ranges::contains(device.hand(seat), card);
}

/// The dragoons stand next to the 24e. Each side has passed a turn, the French leaving these orders, and the dragoons
/// have just charged.
Pair charged(const std::function<void(StandingOrders&)>& orders, std::uint32_t secret = 1) {
  const std::string scenario =
      replaced(std::string(built_in_scenario("napoleonic-intro")), R"(hex = "H7")", R"(hex = "E3")") +
      "[rules.cards.forward]\ncopies = 40\n[rules.cards.first-strike]\ncopies = 20\n";
  for (;; secret += 100) {
    Pair pair(*start_battle(scenario, {}), secret);
    end_turn(pair.host);
    pair.guest.open(pair.host.link());
    end_turn(pair.guest);
    pair.guest.change_orders(orders);
    pair.host.open(pair.guest.link());
    if (!holds(pair.host, 0, "Forward") || !holds(pair.guest, 1, "First Strike")) continue;
    Battle& battle = *pair.host.battle;
    tap(battle, "Forward");
    if (pair.host.scene().step == "Orders") tap(battle, "14th");
    while (pair.host.scene().step != "Combat") tap_primary(pair.host);
    while (!pair.host.log().contains("attack 24e")) {
      const std::vector<Choice> choices = pair.host.scene().prompt.choices;
      const auto next = std::ranges::min_element(choices, {}, [](const Choice& choice) {
        return std::tuple(!choice.label.starts_with("24e"), choice.current || !choice.label.starts_with("14th"),
                          !choice.primary);
      });
      battle.choose(next->id);
    }
    return pair;
  }
}

TEST_CASE("Standing orders form square, or do not, with no letter; a unit's own come before the army's") {
  const auto squares = [](const std::function<void(StandingOrders&)>& orders) {
    Pair pair = charged(orders);
    const std::string log = pair.host.log();
    end_turn(pair.host);
    pair.guest.open(pair.host.link());
    CHECK(pair.guest.scene().turn == 4);
    CHECK_THAT(log, !ContainsSubstring("play First Strike on"));
    return log.contains("24e Ligne form square");
  };
  CHECK(squares([](StandingOrders& orders) { orders.give("square", kNone, "always"); }));
  CHECK_FALSE(squares([](StandingOrders& orders) { orders.give("square", kNone, "never"); }));
  CHECK(squares([](StandingOrders& orders) {
    orders.give("square", kNone, "never");
    orders.give("square", kLigne, "always");
  }));
  CHECK_FALSE(squares([](StandingOrders& orders) {
    orders.give("square", kNone, "never");
    orders.give("square", kLigne + 1, "always");
  }));
}

TEST_CASE("Ask me costs a letter, and then only the cards that he holds are offered") {
  const std::string kind = GENERATE("square", "cards");
  Pair pair = charged([&](StandingOrders& orders) { orders.give(kind, kNone, std::string(kAskMe)); });
  CHECK(pair.host.due() == Due::Sending);
  pair.guest.open(pair.host.link());
  CHECK(pair.guest.scene().turn == 3);
  tap(*pair.guest.battle, "Play First Strike");
  end_turn(pair.guest);
  pair.host.open(pair.guest.link());
  CHECK_THAT(pair.host.log(), ContainsSubstring("play First Strike on 24e"));
}

TEST_CASE("An armed card is played at the first chance, once, and only for the unit that it is for") {
  Pair pair = charged([](StandingOrders& orders) { orders.armed.push_back({1, "first-strike"}); });
  CHECK_THAT(pair.host.log(), ContainsSubstring("play First Strike on 24e"));
  end_turn(pair.host);
  pair.guest.open(pair.host.link());
  CHECK(pair.guest.correspondence().draft.orders.armed.empty());
  CHECK(pair.guest.hand(1).size() == 4);

  Pair other = charged([](StandingOrders& orders) { orders.armed.push_back({1, "first-strike", kLigne + 1}); });
  CHECK_THAT(other.host.log(), !ContainsSubstring("play First Strike on"));
}

TEST_CASE("A card that is not held cannot be armed") {
  const Pair pair = charged([](StandingOrders& orders) { orders.armed.push_back({1, "elan"}); });
  CHECK(pair.host.correspondence().letters().back()->orders.armed.empty());
}

TEST_CASE("A retreat goes to the army's own left or right, as it is ordered") {
  // The French face down the map, so their left is towards its last column. Behind E2 lie E1 and F1.
  for (std::uint32_t secret = 1, seen = 0; seen < 2; ++secret) {
    const std::string way = seen == 0 ? "left" : "right";
    const Pair pair = charged(
        [&](StandingOrders& orders) {
          orders.give("square", kNone, "never");
          orders.give("flags", kNone, "none");
          orders.give("retreat", kNone, way);
        },
        secret);
    REQUIRE(secret < 40);
    if (!pair.host.log().contains("24e Ligne fall back")) continue;
    CHECK(pair.host.battle->info().map.value().cells[pair.host.scene().pieces[kLigne].cell].name ==
          (way == "left" ? "F1" : "E1"));
    ++seen;
  }
}

TEST_CASE("With the usual orders a turn takes one letter") {
  const std::string scenario = GENERATE("napoleonic-intro", "ecw-intro", "ancients-intro");
  const SimulationResult result =
      simulate_battles(built_in_scenario(scenario), {.seed = 1}, {.players = {"greedy", "greedy"}, .apart = true});
  constexpr int kToBeginAndEnd = 4;
  CHECK(result.finished == 1);
  CHECK(result.letters <= result.turns + kToBeginAndEnd);
}

}  // namespace
}  // namespace adjutant::test
