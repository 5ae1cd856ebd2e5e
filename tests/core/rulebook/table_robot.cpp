#include "tests/core/opponent/table_robot.hpp"
#include "core/games/rulebook/game.hpp"

namespace adjutant::rulebook {
namespace {

struct RulebookHands {
  using Order = TableNotes::Order;

  static bool is_ready(const Question& /*question*/) { return true; }
  static bool is_put_to_computer(const Question& question) {
    return question.topic == Stage::Act || question.topic == Stage::Choose;
  }
  static bool is_heard(const Event& event) { return event.kind != Happening::Moved && event.kind != Happening::Aimed; }
  static int cell(const State& state, int unit) { return state.holders[unit].cell; }

  /// A move that an action allows goes as near as it can to where it was ordered.
  static Answer by_hand(const Setting& setting, const Question& question, const std::optional<TableNotes>& notes) {
    for (const Order& order : notes ? notes->orders : std::vector<Order>{}) {
      if (!order.moves_later || question.topic == Stage::Act || order.unit != question.options[0].piece) continue;
      return std::ranges::min(question.options, {}, [&](const Answer& option) {
        return setting.terrain.distance(option.cell, Cell(order.to));
      });
    }
    return question.allows({}) ? Answer{} : question.options.front();
  }

  static int move(auto& battle, const std::vector<Order>& orders) {
    const auto go = [&] { return std::tuple(battle.state.turn, battle.state.phase, battle.state.active); };
    const auto began = go();
    for (int place = 0; place < std::ssize(orders); ++place) {
      const Order& order = orders[place];
      if (order.status != Order::Status::Given || order.to == kNone || order.moves_later) continue;
      if (order.to != battle.state.holders[order.unit].cell) {
        const Answer* march = test::move_near(battle.question.options, order.unit, [&](const Answer& option) {
          return battle.setting->terrain.distance(option.cell, Cell(order.to));
        });
        if (march == nullptr || go() != began) return place;
        battle.give(*march);
      } else if (go() == began)
        battle.give({.verb = Verb::Face, .piece = static_cast<HolderId>(order.unit), .value = order.facing});
    }
    return index_where(orders, [&](const Order& order) {
      const auto is_it = [&](const Answer& option) {
        return option.piece == order.unit && option.item == order.action && option.target == order.target;
      };
      return order.status == Order::Status::Given && order.action != kNone &&
             (go() != began || std::ranges::none_of(battle.question.options, is_it));
    });
  }
};

}  // namespace
}  // namespace adjutant::rulebook

adjutant::test::TableRecord adjutant::test::rulebook_table_record(const std::string& scenario, Player rival, int games,
                                                                  std::uint32_t seed) {
  return TableRobot<rulebook::Rulebook, rulebook::RulebookHands>::record(scenario, rival, games, seed);
}
