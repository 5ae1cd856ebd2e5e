#pragma once

#include <span>

#include "core/opponent/table/plan.hpp"

namespace adjutant {

/// An order's action, with any target: "fire on the Buffs".
using DeedWords = std::function<std::string(const TableNotes::Order&)>;

/// "Girard: 34e and 40e forward 2 hexes, to the ridge. The guns fire on the Buffs."
std::string orders_in_words(const Picture& picture, const std::vector<Wing>& wings,
                            std::span<const TableNotes::Order> orders, const DeedWords& deed);

}  // namespace adjutant
