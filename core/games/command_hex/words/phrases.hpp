#pragma once

// Names and small phrases that prompts and the log share. Ids may be kNone, since a saved event can hold anything.

#include <map>
#include <span>
#include <string>
#include "core/base/text.hpp"
#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {

using fmt::literals::operator""_a;

/// Whole sentences, with named {gaps}.
template <class Key>
using Wording = std::map<Key, std::string_view>;

/// Empty for a key that has none.
template <class Key>
std::string fill(const Wording<Key>& wording, Key key, auto&&... gaps) {
  const auto found = wording.find(key);
  return found == wording.end() ? "" : fmt::format(fmt::runtime(found->second), std::forward<decltype(gaps)>(gaps)...);
}

/// From the manifest's [words], where an edition may put it its own way. Empty if there is none.
inline std::string_view wording_of(const Setting& setting, std::string_view use, std::string_view id) {
  return setting.word(fmt::format("{}-{}", use, id));
}

std::string piece_name(const Setting& setting, PieceId piece);
std::string seat_name(const Setting& setting, int seat);
std::string card_name(const Setting& setting, CardId card);
std::string ground_name(const Setting& setting, GroundId ground);
std::string objective_name(const Setting& setting, int objective);
/// "E5", or "the woods at E5".
std::string place_name(const Setting& setting, Hex hex);

/// "lose 2 blocks", or "take 2 casualty markers".
std::string loss_phrase(const Setting& setting, PieceId unit, int blocks);

/// Whole sentences; empty for weather that changes nothing.
std::string weather_effects(const Setting& setting, const Weather& weather);

inline std::string dice_phrase(int dice) { return counted(dice, "die", "dice"); }
inline std::string hexes_phrase(int hexes) { return counted(hexes, "hex", "hexes"); }
/// "infantry or sabres"
std::string faces_phrase(const Setting& setting, SymbolSet symbols);
inline std::string faces_phrase(const Setting& setting, Symbol symbol) { return faces_phrase(setting, only(symbol)); }
/// "on your left", "in the centre"
std::string section_phrase(int section);
/// "2 infantry, 1 cavalry and 1 of your choice", from a card's dice.
std::string arms_phrase(const Rules& rules, const auto& counts) {
  std::vector<std::string> parts;
  for (std::size_t arm = 0; arm <= rules.arms.size(); ++arm) {
    if (counts[arm] > 0)
      parts.push_back(
          fmt::format("{} {}", counts[arm], arm < rules.arms.size() ? rules.arms[arm].name : "of any kind"));
  }
  return listed(parts);
}
/// "2 infantry, 1 of any kind and 1 for works", from the roll before the battle.
std::string raising_phrase(const Setting& setting, const Tally& dice);
std::string award_name(const Setting& setting, int award);
/// "cavalry or camelry"
std::string arms_that(const Rules& rules, Trait trait);

/// "3 dice: 4 blocks, +1 against infantry, −2 into buildings"
std::string working_phrase(const Setting& setting, int dice, std::span<const DiceCount> parts);
inline std::string working_phrase(const Setting& setting, const Volley& volley) {
  return working_phrase(setting, volley.dice(), volley.parts);
}
/// A whole sentence.
std::string bar_sentence(const Situation& now, PieceId unit, Bar bar);

SceneCard scene_card(const Card& card);

/// One event as a line of the log. In story mode, empty for one that is only about dice.
std::string sentence(const Setting& setting, const Event& event);

}  // namespace adjutant::command_hex
