#pragma once

#include <string>
#include <string_view>

namespace adjutant {

/// A file's text as UTF-8, whether it was saved as that, as UTF-16 with a byte-order mark, or as Windows-1252.
/// Each front end calls this as a file comes in, and every reader takes the text. From the first byte that does not
/// fit the encoding, the rest is left as it is: no reader takes that for plain text, but a save's envelope survives.
std::string decoded_text(std::string_view bytes);

}  // namespace adjutant
