#pragma once

#include "core/games/skirmish/event.hpp"

namespace adjutant::skirmish {

/// Every group could step home in the move that wins.
inline constexpr int kMaxHome = kMaxMen + kMaxGroups * kMaxParty;

/// The kinds of field that states, answers and events share. Those at their usual values are not written.
struct Fields {
  Archive& archive;
  const Setting& setting;

  void group(std::string_view name, GroupId& id) const { archive.number(name, id, 0, setting.slots - 1, kNone); }
  void band(auto& index) const { archive.number("band", index, 0, std::ssize(setting.bands) - 1, kNone); }
  void count(std::string_view name, auto& men, int most = kMaxParty) const { archive.number(name, men, 0, most, 0); }
  void side(std::string_view name, auto& index) const { archive.reference(name, index, setting.scenario.sides); }
  void roll(auto& index) const { archive.reference("roll", index, setting.background().rolls); }
  void weather(WeatherId& index) const { archive.reference("weather", index, setting.background().weathers); }
  /// Dice added or dropped.
  void change(std::string_view name, std::int8_t& dice) const { archive.number(name, dice, -kMaxParty, kMaxParty, 0); }
  void cell(std::string_view name, Cell& place) const { setting.cell_field(archive, name, place); }
  void cover(std::array<bool, 2>& flags) const {
    archive.flag("firer_cover", flags[0]);
    archive.flag("target_cover", flags[1]);
  }
  void scale(Scale& base) const {
    archive.number("hundredths", base.hundredths, 1, Scale::kMax);
    archive.flag("metric", base.metric);
  }
  void ending(Ending& how) const {
    static constexpr std::array<std::string_view, 9> kEndings{
        "", "destroyed", "home", "delivered", "taken", "outlasted", "drawn", "nightfall", "objectives"};
    archive.one_of("ending", how, kEndings);
  }
};

}  // namespace adjutant::skirmish
