#pragma once

#include "core/workshop/draft.hpp"

namespace adjutant::workshop {

/// Whether the bytes are meant as a scenario or house rules, sound or not.
bool is_workshop_file(std::string_view bytes);
/// A file may be unfinished, if the editor can put it right. Otherwise this throws InputError.
Draft imported(std::string_view bytes);

}  // namespace adjutant::workshop
