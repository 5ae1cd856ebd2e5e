#pragma once

#include <string>

namespace adjutant::workshop {

/// Puts the comments of one TOML text into another, each above the key that it was above or beside. Both must be sound.
std::string with_comments_of(const std::string& before, const std::string& after);

}  // namespace adjutant::workshop
