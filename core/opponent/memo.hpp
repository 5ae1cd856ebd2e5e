#pragma once

#include <cstdint>
#include <vector>

namespace adjutant {

/// Packs small numbers into one key. They must add up to 63 bits at most.
class MemoKey {
 public:
  /// `value` may be kNone.
  MemoKey& add(int value, unsigned bits) {
    bits_ = bits_ << bits | (static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << bits) - 1));
    return *this;
  }
  MemoKey& add(bool flag) { return add(flag ? 1 : 0, 1); }
  [[nodiscard]] std::uint64_t bits() const { return bits_; }

 private:
  std::uint64_t bits_ = 1;
};

/// For keys that will not fit: two of these are the same only by a chance of one in 2^64.
inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t part) {
  hash = (hash ^ part) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 29U;
}

/// Recent results of a function of the key alone, so that forgetting one changes nothing but the time taken.
template <class Value, unsigned Bits>
class Memo {
 public:
  template <class Work>
  Value get(std::uint64_t key, Work work) {
    const std::size_t place = key * 0x9E3779B97F4A7C15 >> (64U - Bits);
    if (slots_[place].key != key) slots_[place] = {key, work()};
    return slots_[place].value;
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Value value{};
  };

  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << Bits);
};

}  // namespace adjutant
