#include "core/games/command_hex/format/fields.hpp"

#include <limits>

namespace adjutant::command_hex {

void Fields::face_down_card(std::string_view name, CardId& card) const {
  constexpr std::string_view kUnknown = "unknown";
  std::string id;
  if (card != kNone) id = card == kUnknownCard ? kUnknown : setting.rules.cards[card].id;
  if (!archive.text(name, id)) return;
  card = id == kUnknown ? kUnknownCard : static_cast<CardId>(index_of(setting.rules.cards, id));
  if (card == kNone) archive.fail(name, "is not a card of these rules");
}

void Fields::purpose(Purpose& purpose) const {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"",          "attack",      "first-strike", "square-first",   "battle-back", "lances",    "leader-check",
       "escape",    "card",        "deal",         "refill",         "draw",        "park-card", "countercharge",
       "reform",    "draw-tactic", "caracole",     "caracole-reply", "rein",        "spark",     "blast",
       "splinters", "weather",     "correction"});
  static_assert(kNames.size() == static_cast<std::size_t>(Purpose::Correction) + 1);
  archive.one_of("purpose", purpose, kNames);
}

void Fields::deck(Deck& deck) const {
  if (archive.reading() || deck != Deck::Command) archive.one_of("deck", deck, kDeckNames);
}

void Fields::fact(Fact& fact) const {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"", "range", "ground", "works-face", "moved", "leader-with", "supported",
                                       "retreat-room", "ordered-by", "continuing"});
  static_assert(kNames.size() == static_cast<std::size_t>(Fact::Kind::Continuing) + 1);
  archive.one_of("fact", fact.kind, kNames);
  piece("of", fact.piece);
  piece("towards", fact.other);
  archive.number("hexes", fact.hexes, 0, std::numeric_limits<std::int16_t>::max(), 0);
}

void Fields::fact_value(const Fact& fact, std::int16_t& value) const {
  if (fact.kind == Fact::Kind::Ground) return archive.reference("ground", value, setting.rules.grounds);
  archive.number("value", value, kNone, std::numeric_limits<std::int16_t>::max(), 0);
}

}  // namespace adjutant::command_hex
