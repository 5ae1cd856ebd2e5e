#include "core/saves/keyring.hpp"

#include "core/base/crypto.hpp"
#include "core/base/text.hpp"
#include "core/engine/apart/play_apart.hpp"
#include "core/saves/recovery_phrase.hpp"

namespace adjutant {
namespace {

constexpr std::string_view kSecretKeys = "seats/secret-";
constexpr const char* kOwnSecretKey = "seats/own";

/// By its digest, so that restoring a backup adds to those here and replaces none.
std::string key_of_secret(const std::string& secret) {
  return fmt::format("{}{}", kSecretKeys, crypto::digest({secret}));
}

}  // namespace

std::vector<std::string> Keyring::secrets() const {
  const std::string own = storage_.read(kOwnSecretKey).value_or("");
  std::vector<std::string> keys = storage_.keys();
  std::ranges::sort(keys);
  std::vector<std::string> found;
  for (const std::string& key : keys) {
    const std::string secret = key.starts_with(kSecretKeys) ? storage_.read(key).value_or("") : "";
    if (crypto::from_code(secret).value_or("").size() == kSecretBytes)
      found.insert(key == own ? found.begin() : found.end(), secret);
  }
  return found;
}

std::string Keyring::own_secret(const std::function<std::uint32_t()>& random) {
  if (secrets().empty()) {
    std::string bytes(kSecretBytes, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    add(crypto::to_code(bytes));
  }
  return secrets().front();
}

void Keyring::add(const std::string& secret) {
  require(storage_.write(key_of_secret(secret), secret),
          "This browser's storage is full or blocked, so it cannot hold a seat.");
  if (!storage_.read(kOwnSecretKey)) std::ignore = storage_.write(kOwnSecretKey, key_of_secret(secret));
}

void Keyring::unlock(Battle& battle) const {
  if (battle.apart() == nullptr) return;
  battle.apart()->change([&](Correspondence& correspondence) {
    for (const std::string& secret : secrets()) {
      if (correspondence.unlock(secret)) return;
    }
  });
}

void Keyring::seal(PlayApart& battle) {
  const Correspondence& correspondence = battle.correspondence();
  const std::string key = fmt::format("{}sent-{}", kKeys, correspondence.id());
  const auto before = std::ssize(correspondence.letters());
  const long long furthest = parse_integer(storage_.read(key).value_or("")).value_or(0);
  battle.seal(furthest > before);
  const auto now = std::ssize(correspondence.letters());
  if (now > before && now > furthest) std::ignore = storage_.write(key, fmt::to_string(now));
}

}  // namespace adjutant
