#pragma once

#include "core/features/workshop/draft.hpp"

namespace adjutant::workshop {

/// Makes a nation with copies of another's unit types, which every rule that names the old ones names too. Gives its
/// path. Throws InputError.
NodePath copy_nation(Draft& draft, const std::string& nation, const std::string& name);

/// The nation whose unit types one uses: its own, unless it is a contingent.
std::string troops_of(const Draft& draft, const std::string& nation);

}  // namespace adjutant::workshop
