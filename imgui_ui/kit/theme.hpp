#pragma once

#include <cstdint>

namespace adjutant::ui {

struct Colour {
  std::uint32_t rgb = 0;  ///< 0xRRGGBB
  float alpha = 1;

  [[nodiscard]] constexpr Colour faded(float opacity) const { return {rgb, alpha * opacity}; }
  /// Moves `part` of the way to another colour.
  [[nodiscard]] Colour towards(Colour other, float part) const;
};

inline constexpr Colour kBlack{0x000000};
inline constexpr Colour kWhite{0xFFFFFF};
/// Lettering on counters and other strong colours, in either theme.
inline constexpr Colour kIvory{0xFFF9EA};
inline constexpr Colour kSoot{0x241C14};
inline constexpr Colour kBraid{0xF2C75C};
inline constexpr Colour kHostile{0xD93A22};
inline constexpr Colour kSuggested{0x1F9D6B};

struct MapColours {
  Colour paper, ink, grass, hill, hachure, wood, foliage, foliage_shade, crop, water, bank, wall, roof, rock, earth;
};

struct Theme {
  bool dark = false;
  Colour page;    ///< Behind everything.
  Colour panel;   ///< Bars, docks and sheets.
  Colour raised;  ///< Buttons and cards.
  Colour ink;
  Colour soft_ink;
  Colour rule;
  Colour primary;
  Colour on_primary;
  Colour gold;  ///< What is on offer or in force.
  Colour danger;
  MapColours map;

  /// An army's colour, made fit for lettering on this theme's panels.
  [[nodiscard]] Colour lettering(std::uint32_t army_colour) const;
};

const Theme& light_theme();
const Theme& dark_theme();
/// The same in violet, which no army wears and no question uses, for making corrections.
Theme in_violet(Theme theme);

}  // namespace adjutant::ui
