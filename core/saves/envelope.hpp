#pragma once

// The text form of everything stored or sent: {ADJUTANT-2:base64}, holding a length, a CRC-32 and the deflated bytes.

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/error.hpp"

namespace adjutant {

inline constexpr int kSaveFormat = 2;

/// The text is not a save of ours, or is too new for us, as opposed to damaged.
class ForeignFile : public InputError {
 public:
  using InputError::InputError;
};

struct Envelope {
  int format = 0;
  std::string contents;
};

std::uint32_t checksum(std::string_view bytes);

std::string seal(std::string_view contents, int format = kSaveFormat);
/// A readable first line, and then the envelope in lines that mail leaves alone.
std::string sealed_file(std::string_view first_line, std::string_view contents);
bool holds_envelope(std::string_view text);
/// Ignores the text around the envelope, and the line ends, spaces and quote marks that mail puts inside it.
/// Throws InputError.
Envelope open_envelope(std::string_view text);
inline std::string unseal(std::string_view text) { return open_envelope(text).contents; }
/// What it claims to unpack to, or 0 if there is no telling.
std::uint32_t sealed_length(std::string_view text);

}  // namespace adjutant
