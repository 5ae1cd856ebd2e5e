#pragma once

// libsodium's hashes, signatures and boxes. Secrets, keys and results are all codes: base64 that is safe in a link.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace adjutant::crypto {

std::string to_code(std::string_view bytes);
std::optional<std::string> from_code(std::string_view code);

/// BLAKE2b. No other list of parts gives the same.
std::string digest(std::initializer_list<std::string_view> parts);
/// Keyed BLAKE2b: without the secret, it tells nothing of the parts. The secret is a code of 16 to 64 letters.
std::string derived(std::string_view secret, std::initializer_list<std::string_view> parts);
/// From the first letters of a digest.
std::uint64_t number_in(std::string_view code);

// Ed25519.
std::string signing_key(std::string_view secret);
std::string signature(std::string_view secret, std::string_view text);
bool is_signed(std::string_view key, std::string_view text, std::string_view signature);

// X25519 with XSalsa20-Poly1305: only the holders of the two secrets can read it.
std::string box_key(std::string_view secret);
/// Empty if that is no key.
std::string boxed(std::string_view secret, std::string_view other_key, std::string_view text);
std::optional<std::string> unboxed(std::string_view secret, std::string_view other_key, std::string_view box);

}  // namespace adjutant::crypto
