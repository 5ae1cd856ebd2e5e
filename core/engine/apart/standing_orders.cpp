#include "core/engine/apart/standing_orders.hpp"

#include "core/files/archive.hpp"

namespace adjutant {
namespace {

auto fits_play(int seat, std::string_view card, int piece) {
  return [=](const StandingOrders::ArmedCard& armed) {
    return armed.seat == seat && armed.card == card && (armed.piece == kNone || armed.piece == piece);
  };
}

}  // namespace

std::vector<OrderKind::Value> order_values(std::vector<OrderKind::Value> own) {
  own.insert(own.begin(), {"best", "As seems best"});
  own.push_back({std::string(kAskMe), "Ask me"});
  return own;
}

std::string_view StandingOrders::given(std::string_view kind, int piece) const {
  const auto found =
      std::ranges::find_if(orders, [&](const Order& order) { return order.kind == kind && order.piece == piece; });
  return found == orders.end() ? std::string_view() : found->value;
}

std::string_view StandingOrders::value(std::string_view kind, int piece) const {
  return given(kind, given(kind, piece).empty() ? kNone : piece);
}

void StandingOrders::give(const std::string& kind, int piece, const std::string& value) {
  std::erase_if(orders, [&](const Order& order) { return order.kind == kind && order.piece == piece; });
  if (!value.empty()) orders.push_back({kind, piece, value});
}

bool StandingOrders::arms(int seat, std::string_view card, int piece) const {
  return std::ranges::any_of(armed, fits_play(seat, card, piece));
}

void StandingOrders::spend(int seat, std::string_view card, int piece) {
  if (const auto found = std::ranges::find_if(armed, fits_play(seat, card, piece)); found != armed.end())
    armed.erase(found);
}

void StandingOrders::keep_armed_among(std::vector<CardToArm> held) {
  std::erase_if(armed, [&](const ArmedCard& each) {
    const auto card = std::ranges::find_if(
        held, [&](const CardToArm& kind) { return kind.seat == each.seat && kind.id == each.card; });
    return card == held.end() || card->held-- <= 0;
  });
}

void StandingOrders::fields(Archive& archive) {
  constexpr int kMost = 2000;
  archive.records("orders", orders, kMost, [&](Order& order) {
    archive.text("kind", order.kind);
    archive.number("piece", order.piece, 0, kMost, kNone);
    archive.text("value", order.value);
  });
  archive.records("armed", armed, kMost, [&](ArmedCard& each) {
    archive.number("seat", each.seat, 0, kMost, 0);
    archive.text("card", each.card);
    archive.number("piece", each.piece, 0, kMost, kNone);
  });
}

}  // namespace adjutant
