#pragma once

#include "core/features/workshop/draft.hpp"

namespace adjutant::workshop {

/// Whether the text is meant as a scenario or house rules, sound or not.
bool is_workshop_file(std::string_view text);
/// A file may be unfinished, if the editor can put it right. Otherwise this throws InputError.
Draft imported(std::string_view text);

}  // namespace adjutant::workshop
