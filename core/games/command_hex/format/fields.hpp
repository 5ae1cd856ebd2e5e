#pragma once

#include <limits>

#include "core/files/archive.hpp"
#include "core/games/command_hex/state.hpp"

namespace adjutant::command_hex {

inline constexpr int kMaxCount = 100'000'000;

/// Reads and writes the game's ids: by name where they have one, always checked against the setting, and left out when
/// they are kNone.
struct Fields {
  Archive& archive;
  const Setting& setting;

  void piece(std::string_view name, PieceId& piece) const {
    archive.number(name, piece, 0, std::ssize(setting.roster) - 1, kNone);
  }
  void seat(std::string_view name, SeatId& seat) const { archive.number(name, seat, 0, setting.seats() - 1, kNone); }
  void hex(std::string_view name, Hex& hex) const { setting.cell_field(archive, name, hex); }
  /// A card of the rules.
  void card(std::string_view name, CardId& card) const { archive.reference(name, card, setting.rules.cards); }
  /// The same, or "unknown".
  void face_down_card(std::string_view name, CardId& card) const {
    constexpr std::string_view kUnknown = "unknown";
    std::string id;
    if (card != kNone) id = card == kUnknownCard ? kUnknown : setting.rules.cards[card].id;
    if (!archive.text(name, id)) return;
    card = id == kUnknown ? kUnknownCard : static_cast<CardId>(index_of(setting.rules.cards, id));
    if (card == kNone) archive.fail(name, "is not a card of these rules");
  }
  void ground(std::string_view name, GroundId& ground) const { archive.reference(name, ground, setting.rules.grounds); }
  void objective(std::string_view name, std::int8_t& objective) const {
    archive.number(name, objective, 0, std::ssize(setting.objectives) - 1, kNone);
  }
  void purpose(Purpose& purpose) const {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"",          "attack",      "first-strike", "square-first",   "battle-back", "lances",     "leader-check",
         "escape",    "card",        "deal",         "refill",         "draw",        "park-card",  "countercharge",
         "reform",    "draw-tactic", "caracole",     "caracole-reply", "rein",        "spark",      "blast",
         "splinters", "weather",     "correction",   "raising",        "first-move",  "guerrillas", "random-card"});
    static_assert(kNames.size() == static_cast<std::size_t>(Purpose::RandomCard) + 1);
    archive.one_of("purpose", purpose, kNames);
  }
  void deck(Deck& deck) const {
    if (archive.reading() || deck != Deck::Command) archive.one_of("deck", deck, kDeckNames);
  }
  void fact(Fact& fact) const {
    static constexpr auto kNames =
        std::to_array<std::string_view>({"", "range", "ground", "works-face", "moved", "leader-with", "supported",
                                         "retreat-room", "ordered-by", "continuing", "crossed"});
    static_assert(kNames.size() == static_cast<std::size_t>(Fact::Kind::Crossed) + 1);
    archive.one_of("fact", fact.kind, kNames);
    piece("of", fact.piece);
    piece("towards", fact.other);
    archive.number("hexes", fact.hexes, 0, std::numeric_limits<std::int16_t>::max(), 0);
  }
  /// A fact's value: the name of a ground, or else a number.
  void fact_value(const Fact& fact, std::int16_t& value) const {
    if (fact.kind == Fact::Kind::Ground) return archive.reference("ground", value, setting.rules.grounds);
    archive.number("value", value, kNone, std::numeric_limits<std::int16_t>::max(), 0);
  }

  template <class List>
  void pieces(std::string_view name, List& list) const {
    archive.list(name, list, List::kCapacity,
                 [&](PieceId& id) { archive.number("", id, 0, std::ssize(setting.roster) - 1); });
  }

  /// A short array of counts, written up to its last that is not 0.
  template <class Count, std::size_t Size>
  void counts(std::string_view name, std::array<Count, Size>& values, int most) const {
    FixedVector<Count, Size> list;
    for (const Count value : values) list.push_back(value);
    while (!list.empty() && list.back() == 0) list.pop_back();
    archive.list(name, list, Size, [&](Count& value) { archive.number("", value, 0, most); });
    values = {};
    std::ranges::copy(list, values.begin());
  }
};

void frame_fields(const Fields& fields, Frame& frame);

}  // namespace adjutant::command_hex
