#pragma once

#include <algorithm>
#include <concepts>
#include <ranges>
#include <string_view>
#include <vector>

namespace adjutant {

/// No piece, cell, seat or side.
inline constexpr int kNone = -1;

/// An index that cannot be taken for one of another kind. It reads as an int anywhere; but it is made only from a
/// constant, such as kNone, or by a cast.
template <class Tag, std::signed_integral Stored>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(int index) : index_(static_cast<Stored>(index)) {}
  constexpr explicit Id(std::integral auto index)
    requires(sizeof(index) > sizeof(int) || std::unsigned_integral<decltype(index)>)
      : index_(static_cast<Stored>(index)) {}
  template <std::same_as<int> Constant>
  consteval Id(Constant index) : index_(static_cast<Stored>(index)) {}  // NOLINT(*-explicit-*)

  constexpr operator int() const { return index_; }  // NOLINT(*-explicit-*)
  constexpr Id& operator++() {
    ++index_;
    return *this;
  }

  template <class OtherTag, class OtherStored>
    requires(!std::same_as<Tag, OtherTag>)
  bool operator==(Id<OtherTag, OtherStored>) const = delete;

  friend constexpr int format_as(Id id) { return id; }

 private:
  Stored index_ = 0;
};

/// 0 to count - 1, as an id type. The limits on what is loaded keep the count in range.
template <class Kind>
auto ids(auto count) {
  return std::views::iota(0, static_cast<int>(count)) |
         std::views::transform([](int index) { return static_cast<Kind>(index); });
}

/// The place of the first item that passes the test, or kNone.
int index_where(const auto& items, auto test) {
  const auto found = std::ranges::find_if(items, test);
  return found == items.end() ? kNone : static_cast<int>(found - items.begin());
}

/// The place of the item with this id, or kNone.
int index_of(const auto& items, std::string_view id) {
  return index_where(items, [id](const auto& item) { return item.id == id; });
}

/// A vector of what a member or a function gives for each item.
auto collected(const auto& items, auto part) {
  return items | std::views::transform(part) | std::ranges::to<std::vector>();
}

/// Every wargame has two.
inline constexpr int kSides = 2;
constexpr int enemy_of(int side) { return 1 - side; }

}  // namespace adjutant
