#pragma once

#include "core/features/workshop/draft.hpp"

namespace adjutant::workshop {

/// Whether the text is meant as a scenario, house rules or a rulebook, sound or not.
bool is_workshop_file(std::string_view text);
bool is_meant_as_rulebook(std::string_view text);
/// A file may be unfinished, if the editor can put it right. Otherwise this throws InputError.
Draft imported(std::string_view text);

}  // namespace adjutant::workshop
