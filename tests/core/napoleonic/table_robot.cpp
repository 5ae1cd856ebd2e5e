#include "tests/core/opponent/table_robot.hpp"
#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

struct HexHands {
  using Order = TableNotes::Order;

  static bool shapes_orders(Topic topic) {
    return topic == Topic::TakeCommand || topic == Topic::Section || topic == Topic::CardUse;
  }
  static bool is_ready(const Question& question) {
    return question.topic == Topic::Attacks || question.topic == Topic::BonusAttack;
  }
  static bool is_put_to_computer(const Question& question) {
    using enum Topic;
    return shapes_orders(question.topic) ||
           std::ranges::contains(std::array{PlayCard, SecondCard, Copy, KeepCard, Rally, Orders, Moves, Attacks, React,
                                            BreakSquare, BattleBack, IgnoreFlags, Advance, BonusAttack},
                                 question.topic);
  }
  static bool is_heard(const Event& event) {
    return event.kind != Happening::Moved && event.kind != Happening::Advanced && event.kind != Happening::Ordered;
  }
  static int cell(const State& state, int unit) { return state.pieces[unit].hex; }

  static Answer by_hand(const Setting& /*setting*/, const Question& question,
                        const std::optional<TableNotes>& /*notes*/) {
    return question.allows({}) ? Answer{} : question.options.front();
  }

  /// An advance is ordered by itself. False if none is in question.
  static bool advance(auto& battle, const TableNotes& before, const TableNotes& after) {
    if (battle.question.topic != Topic::Advance) return false;
    const PieceId unit = battle.question.subject;
    const Hex to(after.guesses[unit].cell);
    const auto off = [&](const Answer& option) { return battle.setting->board.distance(option.hex, to); };
    const Answer* step =
        to == before.guesses[unit].cell ? nullptr : test::move_near(battle.question.options, unit, off);
    battle.give(step != nullptr ? *step : by_hand(*battle.setting, battle.question, after));
    return true;
  }

  static int name_units(auto& battle, const std::vector<Order>& orders) {
    if (shapes_orders(battle.question.topic)) {
      int refused = kNone;
      for (const Answer& option : std::vector(battle.question.options)) {
        auto tried = battle;
        tried.give(option);
        if ((refused = name_units(tried, orders)) != kNone) continue;
        battle = tried;
        break;
      }
      return refused;
    }
    for (int place = 0; const Order& order : orders) {
      if (order.status == Order::Status::Given && !battle.state.pieces[order.unit].turn.ordered &&
          !battle.give({.verb = Verb::Order, .piece = PieceId(order.unit)}))
        return place;
      ++place;
    }
    while (battle.question.topic == Topic::Orders) battle.give({});
    return kNone;
  }

  static int move(auto& battle, const std::vector<Order>& orders) {
    if (const int refused = is_ready(battle.question) ? kNone : name_units(battle, orders); refused != kNone)
      return refused;
    const auto deed = [](const Order& order) {
      return Answer{
          .verb = static_cast<Verb>(order.action), .piece = PieceId(order.unit), .target = PieceId(order.target)};
    };
    for (int place = 0; place < std::ssize(orders); ++place) {
      const Order& order = orders[place];
      if (order.status != Order::Status::Given) continue;
      if (order.to != kNone && order.to != battle.state.pieces[order.unit].hex) {
        const Answer* march = test::move_near(battle.question.options, order.unit, [&](const Answer& option) {
          return battle.setting->board.distance(option.hex, Hex(order.to));
        });
        if (march == nullptr || battle.question.topic != Topic::Moves) return place;
        battle.give(*march);
      }
      if (order.action != kNone && order.target == kNone && !battle.give(deed(order))) return place;
    }
    if (battle.question.topic == Topic::Moves) battle.give(battle.question.options.back());
    return index_where(orders, [&](const Order& order) {
      return order.status == Order::Status::Given && order.target != kNone && !battle.question.allows(deed(order));
    });
  }
};

}  // namespace
}  // namespace adjutant::command_hex

adjutant::test::TableRecord adjutant::test::hex_table_record(const std::string& scenario, Player rival, int games,
                                                             std::uint32_t seed) {
  return TableRobot<command_hex::CommandHex, command_hex::HexHands>::record(scenario, rival, games, seed);
}
