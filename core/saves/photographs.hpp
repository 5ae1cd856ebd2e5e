#pragma once

// In a file, photographs follow the envelope, each as {PHOTOGRAPH:id:base64} of a JPEG. The page keeps them out of the
// program's memory, and reads and writes these itself: see shell/js/photographs.js.

#include <map>
#include <string>
#include <string_view>

namespace adjutant {

/// Base64, by id.
using Photographs = std::map<std::string, std::string>;

bool is_photograph_id(std::string_view id);
/// One that has been cut short is left out.
Photographs photographs_in(std::string_view file);
std::string photograph_block(std::string_view id, std::string_view base64);

}  // namespace adjutant
