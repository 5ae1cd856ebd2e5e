#pragma once

#include "core/engine/editable_facts.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {

/// On a map: where a unit stands, how it faces, and whether it has moved.
void add_place_facts(const Play& play, EditableFacts& facts, HolderId unit);

}  // namespace adjutant::rulebook
