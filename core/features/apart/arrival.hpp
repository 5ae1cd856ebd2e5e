#pragma once

#include "core/features/apart/post.hpp"
#include "core/saves/keyring.hpp"

namespace adjutant::apart {

/// What a delivery means for this device. Nothing has been stored yet.
struct Arrival {
  enum class Kind : std::uint8_t {
    New,
    Continues,
    Known,      ///< It holds nothing new, and has no battle.
    Replaces,   ///< It takes the place of something that was played here.
    Unchecked,  ///< It does not play out here, and can only be taken as its file has it.
  };

  Kind kind = Kind::New;
  NamedBattle named;
  std::string account;  ///< What the player should be told.
};

/// `here` is this device's state of that battle, or null. Throws InputError, which says how to go on.
Arrival receive(Delivery delivery, const Battle* here, const Keyring& keyring);

}  // namespace adjutant::apart
