// sodium_init is not called: it only picks faster code and seeds a generator, and neither is built.

#include "core/base/crypto.hpp"

#include <fmt/format.h>
#include <sodium/crypto_box.h>
#include <sodium/crypto_generichash.h>
#include <sodium/crypto_sign_ed25519.h>
#include <sodium/utils.h>

namespace adjutant::crypto {
namespace {

constexpr int kAlphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

// NOLINTBEGIN(*-reinterpret-cast): libsodium takes unsigned bytes
const unsigned char* input(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }
unsigned char* output(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }
// NOLINTEND(*-reinterpret-cast)

std::string hash_bytes(std::string_view secret, std::initializer_list<std::string_view> parts) {
  std::string message;
  for (const std::string_view part : parts) message += fmt::format("{}:{}", part.size(), part);
  std::string hash(crypto_generichash_BYTES, '\0');
  crypto_generichash(output(hash), hash.size(), input(message), message.size(), input(secret), secret.size());
  return hash;
}

struct KeyPair {
  std::string open;
  std::string secret;
};

KeyPair signing_pair(std::string_view secret) {
  KeyPair pair{std::string(crypto_sign_ed25519_PUBLICKEYBYTES, '\0'),
               std::string(crypto_sign_ed25519_SECRETKEYBYTES, '\0')};
  crypto_sign_ed25519_seed_keypair(output(pair.open), output(pair.secret), input(hash_bytes(secret, {"sign"})));
  return pair;
}

KeyPair box_pair(std::string_view secret) {
  KeyPair pair{std::string(crypto_box_PUBLICKEYBYTES, '\0'), std::string(crypto_box_SECRETKEYBYTES, '\0')};
  crypto_box_seed_keypair(output(pair.open), output(pair.secret), input(hash_bytes(secret, {"box"})));
  return pair;
}

}  // namespace

std::string to_code(std::string_view bytes) {
  std::string code(sodium_base64_encoded_len(bytes.size(), kAlphabet), '\0');
  sodium_bin2base64(code.data(), code.size(), input(bytes), bytes.size(), kAlphabet);
  code.pop_back();
  return code;
}

std::optional<std::string> from_code(std::string_view code) {
  const std::string letters(code);
  std::string bytes(code.size(), '\0');
  std::size_t length = 0;
  if (sodium_base642bin(output(bytes), bytes.size(), letters.c_str(), letters.size(), nullptr, &length, nullptr,
                        kAlphabet) != 0)
    return std::nullopt;
  return bytes.substr(0, length);
}

std::string digest(std::initializer_list<std::string_view> parts) { return to_code(hash_bytes({}, parts)); }

std::string derived(std::string_view secret, std::initializer_list<std::string_view> parts) {
  return to_code(hash_bytes(secret, parts));
}

std::uint64_t number_in(std::string_view code) {
  std::uint64_t number = 0;
  for (const char byte : from_code(code).value_or("").substr(0, sizeof number))
    number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

std::string signing_key(std::string_view secret) { return to_code(signing_pair(secret).open); }

std::string signature(std::string_view secret, std::string_view text) {
  std::string made(crypto_sign_ed25519_BYTES, '\0');
  crypto_sign_ed25519_detached(output(made), nullptr, input(text), text.size(), input(signing_pair(secret).secret));
  return to_code(made);
}

bool is_signed(std::string_view key, std::string_view text, std::string_view signature) {
  const std::string signer = from_code(key).value_or("");
  const std::string made = from_code(signature).value_or("");
  return signer.size() == crypto_sign_ed25519_PUBLICKEYBYTES && made.size() == crypto_sign_ed25519_BYTES &&
         crypto_sign_ed25519_verify_detached(input(made), input(text), text.size(), input(signer)) == 0;
}

std::string box_key(std::string_view secret) { return to_code(box_pair(secret).open); }

std::string boxed(std::string_view secret, std::string_view other_key, std::string_view text) {
  const std::string other = from_code(other_key).value_or("");
  // It repeats only where the whole box would.
  const std::string nonce = hash_bytes(secret, {"nonce", other_key, text}).substr(0, crypto_box_NONCEBYTES);
  std::string box(text.size() + crypto_box_MACBYTES, '\0');
  const bool made =
      other.size() == crypto_box_PUBLICKEYBYTES && crypto_box_easy(output(box), input(text), text.size(), input(nonce),
                                                                   input(other), input(box_pair(secret).secret)) == 0;
  return made ? to_code(nonce + box) : "";
}

std::optional<std::string> unboxed(std::string_view secret, std::string_view other_key, std::string_view box) {
  const std::string other = from_code(other_key).value_or("");
  const std::string bytes = from_code(box).value_or("");
  if (other.size() != crypto_box_PUBLICKEYBYTES || bytes.size() < crypto_box_NONCEBYTES + crypto_box_MACBYTES)
    return std::nullopt;
  const std::string locked = bytes.substr(crypto_box_NONCEBYTES);
  std::string text(locked.size() - crypto_box_MACBYTES, '\0');
  if (crypto_box_open_easy(output(text), input(locked), locked.size(), input(bytes), input(other),
                           input(box_pair(secret).secret)) != 0)
    return std::nullopt;
  return text;
}

}  // namespace adjutant::crypto
