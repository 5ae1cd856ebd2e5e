#include "imgui_ui/kit/theme.hpp"

#include <cmath>

namespace adjutant::ui {
namespace {

constexpr Theme kLight{
    .dark = false,
    .page = {0xEBE0C6},
    .panel = {0xF7F0DE},
    .raised = {0xFFFCF2},
    .ink = {0x2A2017},
    .soft_ink = {0x685943},
    .rule = {0xC7B693},
    .primary = {0x2C4F3F},
    .on_primary = kIvory,
    .gold = {0xD0921A},
    .danger = {0xA62F1C},
    .map = {.paper = {0xF2E9CC},
            .ink = {0x4A3A26},
            .grass = {0xD9D9A8},
            .hill = {0xE3CC98},
            .hachure = {0x7A5A30},
            .wood = {0xC3CD9A},
            .foliage = {0x93AD6E},
            .foliage_shade = {0x5F7F4C},
            .crop = {0xE8D382},
            .water = {0xA6C8CE},
            .bank = {0x48788A},
            .wall = {0xFBF4E0},
            .roof = {0xB85F43},
            .rock = {0xC4B79E},
            .earth = {0x94703F}},
};

constexpr Theme kDark{
    .dark = true,
    .page = {0x161513},
    .panel = {0x211F1B},
    .raised = {0x302D27},
    .ink = {0xF0E6CF},
    .soft_ink = {0xB3A68C},
    .rule = {0x524B3D},
    .primary = {0xD8B565},
    .on_primary = {0x211A0E},
    .gold = {0xEDBB4C},
    .danger = {0xF28B72},
    .map = {.paper = {0x35342B},
            .ink = {0xD5C7A3},
            .grass = {0x3C4430},
            .hill = {0x544932},
            .hachure = {0xC0A36C},
            .wood = {0x2F402D},
            .foliage = {0x587748},
            .foliage_shade = {0x354F33},
            .crop = {0x665A2D},
            .water = {0x365D6C},
            .bank = {0x7FAEBC},
            .wall = {0x9C917A},
            .roof = {0x9E523B},
            .rock = {0x696253},
            .earth = {0xAD8850}},
};

}  // namespace

Colour Colour::towards(Colour other, float part) const {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {16U, 8U, 0U}) {
    const auto from = static_cast<float>((rgb >> shift) & 0xFFU);
    const auto to = static_cast<float>((other.rgb >> shift) & 0xFFU);
    mixed |= static_cast<std::uint32_t>(std::lround(std::lerp(from, to, part))) << shift;
  }
  return {mixed, std::lerp(alpha, other.alpha, part)};
}

Colour Theme::lettering(std::uint32_t army_colour) const {
  return dark ? Colour{army_colour}.towards(kWhite, 0.45F) : Colour{army_colour}.towards(kBlack, 0.12F);
}

const Theme& light_theme() { return kLight; }
const Theme& dark_theme() { return kDark; }

Theme in_violet(Theme theme) {
  theme.gold = {theme.dark ? 0xC3A2EEU : 0x7B4FB3U};
  theme.primary = {theme.dark ? 0x4B3670U : 0x533680U};
  theme.on_primary = kIvory;
  theme.page = theme.page.towards({theme.dark ? 0x1D1826U : 0xE4DCE8U}, 0.85F);
  theme.panel = theme.panel.towards({theme.dark ? 0x282233U : 0xF3EEF4U}, 0.85F);
  theme.rule = theme.rule.towards(theme.gold, 0.3F);
  return theme;
}

}  // namespace adjutant::ui
