#pragma once

#include <cstddef>

namespace adjutant::ui {

/// An element of one of a scene's lists, which it indexes with plain ints.
template <typename List>
const auto& at(const List& list, int index) {
  return list.at(static_cast<std::size_t>(index));
}

template <typename List>
int count_of(const List& list) {
  return static_cast<int>(list.size());
}

}  // namespace adjutant::ui
