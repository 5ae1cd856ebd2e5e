#include "core/games/command_hex/field/position.hpp"
#include "core/games/command_hex/format/fields.hpp"
#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

void piece_fields(const Fields& fields, Piece& piece) {
  static constexpr std::array<std::string_view, 5> kStatuses{"", "lost", "left-field", "awaited", "spare"};
  Archive& archive = fields.archive;
  archive.one_of("status", piece.status, kStatuses);
  archive.number("blocks", piece.blocks, 0, kMaxBlocks, 0);
  archive.number("blocks_gone", piece.blocks_gone, 0, kMaxBlocks, 0);
  fields.hex("hex", piece.hex);
  archive.flag("square", piece.square);
  archive.flag("unloaded", piece.unloaded);
  archive.flag("changed", piece.changed);
  fields.face_down_card("parked", piece.parked);
  fields.objective("objective", piece.objective);
  fields.ground("ground", piece.ground);
  archive.number("last_fought", piece.last_fought, 0, kMaxCount, 0);
  archive.flag("ordered", piece.turn.ordered);
  archive.number("order", piece.turn.order, 0, kExtraOrder, kNone);
  archive.flag("with_leader", piece.turn.with_leader);
  fields.face_down_card("tactic", piece.turn.tactic);
  archive.flag("tactic_spent", piece.turn.tactic_spent);
  archive.flag("resupplying", piece.turn.resupplying);
  fields.hex("start", piece.turn.start);
  archive.number("moved", piece.turn.moved, 0, kMaxMove, 0);
  archive.flag("move_spent", piece.turn.move_spent);
  archive.flag("halted", piece.turn.halted);
  archive.flag("too_far", piece.turn.too_far);
  archive.flag("battled", piece.turn.battled);
  archive.flag("called_off", piece.turn.called_off);
  archive.flag("just_changed", piece.turn.changed);
  archive.flag("second_move", piece.turn.second_move);
  archive.flag("reload_overruled", piece.turn.reload_overruled);
  archive.flag("crossed", piece.turn.crossed);
  archive.flag("stationed", piece.turn.stationed);
  archive.number("stations", piece.stations, 0, (1U << fields.setting.awards.size()) - 1, 0);
  archive.flag("extra_block", piece.extra_block);
  archive.flag("has_squared", piece.has_squared);
}

void engagement_fields(const Fields& fields, Engagement& melee) {
  fields.piece("attacker", melee.units[0]);
  fields.hex("attacker_hex", melee.hexes[0]);
  fields.piece("target", melee.units[1]);
  fields.hex("target_hex", melee.hexes[1]);
  fields.archive.flag("last_turn", melee.last_turn);
  fields.archive.flag("parted", melee.parted);
}

/// A record of counts by card.
void pile_record(const Fields& fields, std::string_view name, Pile& pile) {
  if (!fields.archive.reading() && pile == Pile{}) return;
  const auto& cards = fields.setting.rules.cards;
  fields.archive.record(name, [&] {
    for (const CardId card : ids<CardId>(cards.size()))
      fields.archive.number(cards[card].id, pile[card], 0, kMaxDeck, 0);
    fields.archive.number("unknown", pile[kUnknownCard], 0, kMaxDeck, 0);
  });
}

void piles_record(const Fields& fields, std::string_view name, std::array<Pile, kMaxSeats>& piles) {
  if (!fields.archive.reading() && piles == std::array<Pile, kMaxSeats>{}) return;
  fields.archive.record(name, [&] {
    for (int seat = 0; seat < fields.setting.seats(); ++seat)
      pile_record(fields, fields.setting.scenario.seats[seat].id, piles[seat]);
  });
}

void cards_record(const Fields& fields, Deck deck, Cards& cards) {
  if (!fields.archive.reading() && cards == Cards{}) return;
  fields.archive.record(kDeckNames[static_cast<int>(deck)], [&] {
    pile_record(fields, "deck", cards.deck);
    pile_record(fields, "discards", cards.discards);
    piles_record(fields, "hands", cards.hands);
    fields.counts("owed", cards.owed, kMaxHand);
  });
}

void play_fields(const Fields& fields, Play& play) {
  static constexpr std::array<std::string_view, kSections + 1> kNames{"", kSectionNames[0], kSectionNames[1],
                                                                      kSectionNames[2]};
  fields.card("played", play.played);
  fields.card("card", play.card);
  fields.archive.number("command", play.command, 0, kMaxHand, 0);
  fields.archive.flag("plain", play.plain);
  fields.archive.flag("cancelled", play.cancelled);
  int section = play.section + 1;
  fields.archive.one_of("section", section, kNames);
  play.section = static_cast<std::int8_t>(section - 1);
  fields.piece("leader", play.leader);
  fields.counts("slots", play.slots, kMaxPieces);
}

void counters_record(const Fields& fields, std::array<Counters, kMaxSeats>& all) {
  Archive& archive = fields.archive;
  if (!archive.reading() && all == std::array<Counters, kMaxSeats>{}) return;
  archive.record("counters", [&] {
    for (const auto& [seat, counters] : std::views::zip(fields.setting.scenario.seats, all)) {
      archive.record(seat.id, [&] {
        archive.number("iron_will", counters.iron_will, 0, kMaxCounters, 0);
        archive.number("guerrillas", counters.guerrillas, 0, kMaxCounters, 0);
        archive.number("banners", counters.banners, 0, kMaxCounters, 0);
        archive.number("hand_change", counters.hand_change, -kMaxHand, kMaxHand, 0);
        fields.face_down_card("pledged", counters.pledged);
      });
    }
  });
}

void adjustments_record(const Fields& fields, Adjustments& adjusted) {
  constexpr int kMost = 30'000;
  Archive& archive = fields.archive;
  if (!archive.reading() && adjusted == Adjustments{}) return;
  const auto by_id = [&](std::string_view name, const auto& owners, auto& amounts) {
    archive.record(name, [&] {
      for (std::size_t owner = 0; owner < owners.size(); ++owner)
        archive.number(owners[owner].id, amounts[owner], -kMost, kMost, 0);
    });
  };
  archive.record("adjusted", [&] {
    by_id("banners", fields.setting.scenario.sides, adjusted.banners);
    by_id("hands", fields.setting.scenario.seats, adjusted.hands);
    archive.number("attack_dice", adjusted.attack_dice, -kMaxThrow, kMaxThrow, 0);
    archive.number("roll_dice", adjusted.roll_dice, -kMaxThrow, kMaxThrow, 0);
  });
}

}  // namespace

void CommandHex::fields(Archive& archive, const Setting& setting, State& state) {
  const Fields fields{archive, setting};
  const Scenario& scenario = setting.scenario;
  fields.seat("seat", state.seat);

  adjustments_record(fields, state.adjusted);
  counters_record(fields, state.counters);
  archive.records("dug", state.dug, kMaxHand, [&](DugWorks& works) {
    fields.hex("hex", works.hex);
    archive.number("edges", works.edges, 1, (1U << unsigned{kEdges}) - 1);
  });

  archive.records("pieces", state.pieces, kMaxPieces, [&](Piece& piece) { piece_fields(fields, piece); });
  cards_record(fields, Deck::Command, state.command);
  cards_record(fields, Deck::Tactician, state.tactician);
  piles_record(fields, "exchanged", state.exchanged);
  pile_record(fields, "fresh", state.fresh);
  archive.record("last_cards", [&] {
    for (int seat = 0; seat < fields.setting.seats(); ++seat) {
      archive.list(scenario.seats[seat].id, state.last_cards[seat], kMaxPlays,
                   [&](CardId& card) { fields.card("", card); });
    }
  });
  archive.records("plays", state.plays, kMaxPlays, [&](Play& play) { play_fields(fields, play); });
  archive.records("engagements", state.engagements, kMaxEngagements,
                  [&](Engagement& melee) { engagement_fields(fields, melee); });
  archive.number("combats", state.combats, 0, kMaxCount, 0);
  archive.records("facts", state.facts, kMaxFacts, [&](KnownFact& known) {
    fields.fact(known.fact);
    fields.fact_value(known.fact, known.value);
  });
  archive.records("frames", state.frames, state.frames.kCapacity, [&](Frame& frame) { frame_fields(fields, frame); });
  state.common_fields(archive, setting, 0);
  // Fields may come in any order, so it is whole only when none is left to read.
  if (!archive.reading() || archive.next_key()) return;
  if (state.pieces.size() != std::ssize(setting.roster)) archive.fail("pieces", "are not as many as the scenario has");
  index_positions(setting, state);
}

}  // namespace adjutant::command_hex
