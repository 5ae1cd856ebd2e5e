// A table and a map play by the same rules.

#include <deque>
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/simulate.hpp"
#include "tests/core/rulebook/bench.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::rulebook {
namespace {

/// An action as it was done on the map, with the facts that could be seen there.
struct Order {
  int turn = 0;
  int go = 0;  ///< As counted by go_of.
  Answer action;
  std::array<std::int16_t, kMaxFacts> facts{};
};

int go_of(const State& state) {
  return ((state.phase * 2 + state.active) * kMaxUnits + state.command) * 1000 + state.tokens[0] + state.tokens[1];
}

/// All that the rules rolled and did.
std::vector<std::tuple<int, Happening, HolderId, int, int>> story_of(const Match<Rulebook>& match) {
  std::vector<std::tuple<int, Happening, HolderId, int, int>> story;
  for (const Chapter<Rulebook>& chapter : match.chapters()) {
    for (const Entry<Rulebook>& entry : chapter.entries) {
      for (const Event& event : entry.events) {
        if (event.kind < Happening::Said && event.kind != Happening::GoEnded)
          story.emplace_back(event.turn, event.kind, event.who, event.part, event.value);
      }
    }
  }
  return story;
}

std::deque<Order> play_on_map(Match<Rulebook>& match, const std::vector<Player>& players) {
  const Setting& setting = match.setting();
  Contestants<Rulebook> contestants(setting, players, 1, setting.options.seed);
  std::deque<Order> orders;
  while (!match.over()) {
    const State before = match.state();
    const Answer answer = contestants.answer(before, match.question());
    const bool approaches = match.question().topic == Stage::Approach;
    if (answer.verb == Verb::Act || answer.verb == Verb::Attack) orders.push_back({before.turn, go_of(before), answer});
    if (approaches) orders.back().action.cell = answer.cell;
    if (approaches || answer.verb == Verb::Attack)
      orders.back().facts = about_to(setting, before, orders.back().action).facts;
    if (approaches) orders.back().action.cell = kNone;
    match.answer(answer);
  }
  return orders;
}

Answer robot_answer(const Match<Rulebook>& table, const State& map_at_end, std::deque<Order>& orders, Order& order) {
  const State& state = table.state();
  if (table.question().topic == Stage::Act && !orders.empty() && orders.front().turn == state.turn &&
      orders.front().go == go_of(state)) {
    order = orders.front();
    orders.pop_front();
    return order.action;
  }
  for (const Answer& option : table.question().options) {
    const bool unsaid =
        table.question().topic == Stage::Check || state.facts[std::max<int>(option.item, 0)] != option.value;
    if (option.verb == Verb::Tell && option.value == order.facts[option.item] && unsaid) return option;
    if (option.verb == Verb::Hold && option.value == map_at_end.objectives[option.item] &&
        option.value != state.objectives[option.item])
      return option;
  }
  return {.verb = table.question().topic == Stage::Form ? Verb::Go : Verb::Done};
}

TEST_CASE("A robot that answers at a table from a hidden map gets the map's battle", "[rulebook][map]") {
  const std::string id = fmt::format("{}-intro", GENERATE(from_range(kStarters)));
  const std::uint32_t seeds = std::getenv("ADJUTANT_FULL") != nullptr ? 40 : 4;
  int attacks = 0;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    CAPTURE(id, seed);
    Match<Rulebook> map(test::setting_of<Rulebook>(built_in_scenario(id), {.mode = Mode::Map, .seed = seed}));
    std::deque<Order> orders = play_on_map(map, {Player::Greedy, seed % 2 == 0 ? Player::Random : Player::Colonel});
    attacks += static_cast<int>(
        std::ranges::count_if(orders, [](const Order& order) { return order.action.verb == Verb::Attack; }));
    Match<Rulebook> table(test::setting_of<Rulebook>(built_in_scenario(id), {.mode = Mode::Table, .seed = seed}));
    for (Order order; !table.over() && table.state().turn <= map.state().turn;)
      table.answer(robot_answer(table, map.state(), orders, order));
    CHECK(story_of(table) == story_of(map));
    CHECK(table.state().winner == map.state().winner);
    CHECK(table.state().turn == map.state().turn);
  }
  CHECK(attacks >= 10);
}

}  // namespace
}  // namespace adjutant::rulebook
