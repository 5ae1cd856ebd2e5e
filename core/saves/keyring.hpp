#pragma once

#include <functional>

#include "core/engine/battle.hpp"
#include "core/saves/storage.hpp"

namespace adjutant {

/// The secrets by which this device holds its seats. They are stored, and so are in a backup, but in no battle's file.
class Keyring {
 public:
  static constexpr std::string_view kKeys = "seats/";

  explicit Keyring(Storage& storage) : storage_(storage) {}

  /// The one that takes new seats comes first.
  [[nodiscard]] std::vector<std::string> secrets() const;
  /// That one, which is made if there is none. `random` must be unguessable. Throws InputError.
  std::string own_secret(const std::function<std::uint32_t()>& random);
  /// Throws InputError.
  void add(const std::string& secret);

  /// Lets a battle that is played apart know which seats are this device's, if any are.
  void unlock(Battle& battle) const;
  /// Signs what is due to be sent. A letter says so if this device has sent one of its number before.
  void seal(PlayApart& battle);

 private:
  Storage& storage_;
};

}  // namespace adjutant
