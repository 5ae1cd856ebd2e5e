#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <stdexcept>

namespace adjutant {

/// A vector that lives inside its owner, so that a state copies as a plain value and a step never allocates.
template <class T, int Capacity>
class FixedVector {
 public:
  using value_type = T;
  static constexpr int kCapacity = Capacity;

  FixedVector() = default;
  FixedVector(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Capacity; }
  [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return items_.data() + size_; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T& back() { return items_[size_ - 1]; }
  [[nodiscard]] const T& back() const { return items_[size_ - 1]; }

  void push_back(const T& item) {
    if (full()) throw std::length_error("a fixed list is full");
    items_[size_++] = item;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }
  void resize(std::size_t size) {
    while (static_cast<std::size_t>(size_) < size) push_back(T{});
    size_ = static_cast<int>(size);
  }
  template <class Predicate>
  void erase_if(Predicate predicate) {
    size_ = static_cast<int>(std::remove_if(begin(), end(), predicate) - begin());
  }

  bool operator==(const FixedVector& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

 private:
  std::array<T, Capacity> items_{};
  int size_ = 0;
};

}  // namespace adjutant
