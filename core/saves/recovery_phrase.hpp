#pragma once

// A device's secret, as sixteen words that can be written down.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

inline constexpr std::size_t kSecretBytes = 15;

/// A word for each byte, and one that checks them.
std::vector<std::string> phrase_of(const std::string& secret);
/// In any letter case, with anything but letters between the words. Throws InputError.
std::string secret_in(std::string_view phrase);

}  // namespace adjutant
