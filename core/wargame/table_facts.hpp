// What a map would know and a table must be asked. The facts of a combat are shown together as a form, each with the
// value that stands until it is changed. Any other fact that nobody has told is assumed, and noted. So a rule reads all
// that it needs, changing nothing, and then looks at first_assumed(): if there is one, it asks, and runs again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/base/fixed_vector.hpp"

namespace adjutant {

template <class Fact>
struct Known {
  Fact fact;
  std::int16_t value = 0;

  bool operator==(const Known&) const = default;
};

template <class Fact, int Capacity>
struct KnownFacts : FixedVector<Known<Fact>, Capacity> {
  [[nodiscard]] std::optional<int> value_of(const Fact& fact) const {
    const auto* found = std::ranges::find(*this, fact, &Known<Fact>::fact);
    return found == this->end() ? std::nullopt : std::optional<int>(found->value);
  }

  void set(const Fact& fact, int value) {
    this->erase_if([&](const Known<Fact>& known) { return known.fact == fact; });
    this->push_back({fact, static_cast<std::int16_t>(value)});
  }

  /// As a form, with a row for each of these: puts the Choice of a value in its row, and marks the one that stands.
  void place(auto& choice, const Fact& fact, int value) const {
    choice.row = static_cast<int>(std::ranges::find(*this, fact, &Known<Fact>::fact) - this->begin());
    choice.current = value_of(fact) == value;
  }

  /// Of these, which a rule has read.
  [[nodiscard]] const Fact* first_assumed(const KnownFacts& told) const {
    const auto* found = std::ranges::find_if(*this, [&](const auto& read) { return !told.value_of(read.fact); });
    return found == this->end() ? nullptr : &found->fact;
  }
};

}  // namespace adjutant
