#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {
namespace {

Term term(Happening kind, int blocks) { return {.kind = kind, .total = static_cast<std::int8_t>(blocks)}; }

/// Muskets are lost first, and with markers no block is lost at all.
Ratio blocks_on_table(const Situation& now, PieceId unit) {
  const Member& member = now.setting.roster[unit];
  const int blocks = now.setting.takes_markers(unit) ? member.strength : now.piece(unit).blocks;
  const int pikes = std::min<int>(member.pikes, blocks);
  return {.muskets = blocks - pikes, .pikes = pikes};
}

int rounded_half_up(int numerator, int denominator) { return (2 * numerator + denominator) / (2 * denominator); }

}  // namespace

const Ratio* ratio_row(const Setting& setting, PieceId unit) {
  const Member& member = setting.roster[unit];
  const int muskets = member.strength - member.pikes;
  if (setting.rules.switches.losses != Losses::Ratio || member.pikes == 0 || muskets == 0) return nullptr;
  const auto gap = [&](const Ratio& row) { return std::abs(muskets * row.pikes - row.muskets * member.pikes); };
  return &*std::ranges::min_element(setting.rules.ratios, [&](const Ratio& one, const Ratio& other) {
    return gap(one) * other.pikes < gap(other) * one.pikes;
  });
}

bool has_muskets(const Situation& now, PieceId unit) { return blocks_on_table(now, unit).muskets > 0; }

void add_pike_and_shot(const Situation& now, DiceCount& count) {
  const PieceId unit = count.unit;
  const int pike_dice = count.range == 1 ? now.setting.rules.switches.pike_dice : 0;
  const int strength = now.piece(unit).blocks;
  if (const Ratio* row = ratio_row(now.setting, unit)) {
    const int dice = rounded_half_up(strength * (row->muskets + pike_dice * row->pikes), row->muskets + row->pikes);
    return count.add(term(Happening::DiceForRatio, strength), dice);
  }
  const auto [muskets, pikes] = blocks_on_table(now, unit);
  const int markers = muskets + pikes - strength;
  if (pike_dice * pikes > 0) count.add(term(Happening::DiceForPikes, pikes), pike_dice * pikes);
  if (muskets > 0) count.add(term(Happening::DiceForMuskets, muskets), muskets);
  if (markers > 0) count.add(term(Happening::DiceForMarkers, markers), -markers);
}

}  // namespace adjutant::command_hex
