#pragma once

#include "core/files/document.hpp"

namespace adjutant {

/// From format 1 to 2, in which all wargames save their common state, their common events and their corrections alike.
/// `part` is a save file, or one value from storage. Whatever makes no sense is left for the reader to refuse.
void upgrade_format_1(Node& part, const std::string& game, const Node& setting);

}  // namespace adjutant
