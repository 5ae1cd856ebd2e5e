#pragma once

// How a kind of troops looks as little figures.

#include <cstdint>

namespace adjutant::ui {

enum class Era : std::uint8_t { Any, Ancient, Medieval, PikeAndShot, Tricorne, Empire, Modern };

/// Each `Usual` stands for whatever the era wears or carries.
struct Kit {
  enum class Body : std::uint8_t { Foot, Horse, Gun, MachineGun, Car, Tank, Wagon, Thing };
  enum class Hat : std::uint8_t {
    Usual,
    Bare,
    Feather,
    Crested,
    Conical,
    Kettle,
    GreatHelm,
    Pot,
    Brimmed,
    Plumed,
    Tricorne,
    Mitre,
    Shako,
    Bearskin,
    Busby,
    Czapka,
    Bicorne,
    Steel,
    Bonnet,
  };
  enum class Weapon : std::uint8_t { Usual, None, Musket, Rifle, Pike, Spear, Javelin, Sword, Axe, Bow, Lance, Rammer };
  enum class Shield : std::uint8_t { None, Round, Tall };
  /// Loose troops carry no colours.
  enum class Order : std::uint8_t { Close, Loose };

  Era era = Era::Any;
  Body body = Body::Foot;
  Hat hat = Hat::Usual;
  Weapon weapon = Weapon::Usual;
  Shield shield = Shield::None;
  Order order = Order::Close;
  bool armoured = false;

  [[nodiscard]] bool is_man() const { return body == Body::Foot || body == Body::Horse; }
};

}  // namespace adjutant::ui
