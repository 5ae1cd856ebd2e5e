#pragma once

// What a player leaves word of, so that nobody need write to ask him in the middle of another's turn.

#include <string>
#include <string_view>
#include <vector>

#include "core/base/ids.hpp"

namespace adjutant {

class Archive;

/// One matter on which a game takes standing orders.
struct OrderKind {
  struct Value {
    std::string id;
    std::string name;
  };

  std::string id;
  std::string label;
  std::string about;
  std::vector<Value> values;  ///< The first is in force until another is chosen.
  std::vector<int> pieces;    ///< Those that may have an order of their own.
};

inline constexpr std::string_view kAskMe = "ask";

/// Between the two values that every matter has.
std::vector<OrderKind::Value> order_values(std::vector<OrderKind::Value> own = {});

struct CardToArm {
  int seat = 0;
  std::string id;
  std::string name;
  std::string text;
  int held = 0;
};

struct StandingOrders {
  struct Order {
    std::string kind;
    int piece = kNone;  ///< kNone for the whole army.
    std::string value;

    bool operator==(const Order&) const = default;
  };
  /// It is played at the first chance.
  struct ArmedCard {
    int seat = 0;
    std::string card;
    int piece = kNone;  ///< kNone for any.

    bool operator==(const ArmedCard&) const = default;
  };

  std::vector<Order> orders;
  std::vector<ArmedCard> armed;

  /// Empty if none is given.
  [[nodiscard]] std::string_view given(std::string_view kind, int piece) const;
  /// The piece's own, or else the army's.
  [[nodiscard]] std::string_view value(std::string_view kind, int piece) const;
  /// An empty value withdraws the order.
  void give(const std::string& kind, int piece, const std::string& value);
  [[nodiscard]] bool arms(int seat, std::string_view card, int piece) const;
  /// Takes off one card that has been played for that piece.
  void spend(int seat, std::string_view card, int piece);
  /// Disarms whatever is no longer held.
  void keep_armed_among(std::vector<CardToArm> held);

  void fields(Archive& archive);
  bool operator==(const StandingOrders&) const = default;
};

}  // namespace adjutant
