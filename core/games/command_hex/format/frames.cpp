
#include "core/games/command_hex/format/fields.hpp"

namespace adjutant::command_hex {
namespace {

template <class Enum, class... Words>
void named(const Fields& fields, std::string_view name, Enum& value, Words... words) {
  fields.archive.one_of(name, value, std::array{std::string_view(words)...});
}

template <class Bare>
  requires std::is_empty_v<Bare>
void own_fields(const Fields& /*fields*/, Bare& /*frame*/) {}

void own_fields(const Fields& fields, TurnFrame& frame) {
  named(fields, "stage", frame.stage, "deal", "raising", "first-move", "weather", "begin", "card", "second-card",
        "prepare", "orders", "moves", "attacks", "discard", "refill", "tactics", "finish");
  fields.archive.number("next_play", frame.next_play, 0, kMaxPlays, 0);
  fields.archive.flag("tactic_played", frame.tactic_played);
  fields.archive.flag("reloaded", frame.reloaded);
  fields.archive.flag("harassed", frame.harassed);
  fields.archive.flag("weather_changed", frame.weather_changed);
  fields.archive.number("missed", frame.missed, 0, kMaxTurnsMissed, 0);
}

void own_fields(const Fields& fields, DrawFrame& frame) {
  fields.seat("seat", frame.seat);
  fields.deck(frame.deck);
  fields.archive.number("count", frame.count, 1, kMaxDraw);
  fields.archive.list("seen", frame.seen, kMaxDraw, [&](CardId& card) { fields.face_down_card("", card); });
  fields.archive.flag("may_trade", frame.may_trade);
}

void own_fields(const Fields& fields, ObjectivesFrame& frame) {
  fields.archive.records("holders", frame.holders, kMaxObjectiveHexes, [&](ObjectivesFrame::Holder& holder) {
    fields.piece("unit", holder.unit);
    fields.objective("objective", holder.objective);
  });
}

void play_field(const Fields& fields, std::int8_t& play) { fields.archive.number("play", play, 0, kMaxPlays - 1, 0); }

void own_fields(const Fields& fields, PrepareFrame& frame) { play_field(fields, frame.play); }

void own_fields(const Fields& fields, OrdersFrame& frame) { play_field(fields, frame.play); }

void own_fields(const Fields& fields, RallyFrame& frame) {
  play_field(fields, frame.play);
  fields.counts("blocks", frame.blocks, kMaxThrow);
}

void own_fields(const Fields& fields, MovesFrame& frame) { fields.piece("only", frame.only); }

void own_fields(const Fields& fields, BlastFrame& frame) {
  named(fields, "stage", frame.stage, "spark", "blast", "neighbours", "splinters", "leader");
  fields.archive.number("sparks", frame.sparks, 0, kMaxCount, 0);
  fields.piece("battery", frame.battery);
  fields.archive.number("dice", frame.dice, 1, kMaxThrow);
  fields.pieces("caught", frame.caught);
}

void own_fields(const Fields& fields, AttacksFrame& frame) {
  fields.piece("victor", frame.victor);
  fields.ground("ground_won", frame.ground_won);
  fields.archive.flag("closing", frame.closing);
}

void own_fields(const Fields& fields, TacticFrame& frame) {
  fields.card("card", frame.card);
  fields.piece("piece", frame.piece);
}

void own_fields(const Fields& fields, RelocateFrame& frame) { fields.piece("unit", frame.unit); }

void own_fields(const Fields& fields, StrikeFrame& frame) {
  named(fields, "stage", frame.stage, "roll", "lances", "hits", "flags");
  fields.purpose(frame.purpose);
  fields.piece("striker", frame.striker);
  fields.piece("target", frame.target);
  fields.archive.number("hits", frame.hits, 0, 2LL * kMaxThrow, 0);
  fields.archive.number("flags", frame.flags, 0, 2LL * kMaxThrow, 0);
  fields.archive.number("thrown_again", frame.thrown_again, 0, kMaxThrow, 0);
  fields.archive.number("binding", frame.binding, 0, kMaxThrow, 0);
}

void own_fields(const Fields& fields, CombatFrame& frame) {
  named(fields, "stage", frame.stage, "declare", "react", "park-card", "defender-first", "break-square", "attack",
        "clash", "aftermath", "battle-back", "caracole", "withdraw", "finish");
  fields.piece("attacker", frame.attacker);
  fields.piece("target", frame.target);
  fields.archive.flag("bonus", frame.bonus);
  fields.archive.number("earlier_bonuses", frame.earlier_bonuses, 0, kMaxBonuses, 0);
  fields.archive.flag("melee", frame.melee);
  named(fields, "caracole", frame.caracole, "", "declared", "told", "failed");
  fields.archive.number("waiting_flags", frame.waiting_flags, 0, kMaxThrow, 0);
  fields.pieces("guns", frame.guns);
  fields.archive.flag("card_announced", frame.card_announced);
  named(fields, "reaction", frame.reaction, "", "first-strike", "square", "retire", "fall-back", "countercharge",
        "evade");
  fields.archive.number("withdrawal", frame.withdrawal, 0, kMaxMove, 0);
  fields.archive.records("clash", frame.clash, 2, [&](StrikeFrame& strike) { own_fields(fields, strike); });
  fields.archive.number("clash_steps", frame.clash_steps, 0, 6, 0);
  fields.hex("attacker_hex", frame.attacker_hex);
  fields.hex("target_hex", frame.target_hex);
  fields.archive.flag("attacker_gone", frame.attacker_gone);
  fields.archive.flag("target_gone", frame.target_gone);
  fields.archive.flag("backfired", frame.backfired);
}

void own_fields(const Fields& fields, RetreatFrame& frame) {
  fields.piece("unit", frame.unit);
  fields.archive.number("hexes", frame.hexes, 1, 2LL * kMaxThrow * kMaxMove);
  fields.archive.flag("retiring", frame.retiring);
  fields.archive.flag("leader_checked", frame.leader_checked);
  fields.archive.number("flags", frame.flags, 0, 2LL * kMaxThrow, 0);
}

void own_fields(const Fields& fields, LeaderCheckFrame& frame) {
  fields.piece("unit", frame.unit);
  fields.archive.flag("already_checked", frame.already_checked);
}

void own_fields(const Fields& fields, FlightFrame& frame) {
  fields.piece("leader", frame.leader);
  named(fields, "end", frame.end, "", "halts", "leaves-field");
  fields.hex("to", frame.to);
  fields.pieces("gauntlet", frame.gauntlet);
  fields.archive.number("passed", frame.passed, 0, kMaxLeaderRetreat, 0);
}

void own_fields(const Fields& fields, AdvanceFrame& frame) {
  named(fields, "stage", frame.stage, "advance", "rein", "bonus-attack");
  fields.piece("unit", frame.unit);
  fields.hex("into", frame.into);
  fields.ground("ground", frame.ground);
  fields.archive.flag("breakthrough", frame.breakthrough);
  fields.archive.number("bonuses", frame.bonuses, 0, kMaxBonuses, 0);
  fields.archive.flag("compelled", frame.compelled);
  fields.archive.flag("rein_failed", frame.rein_failed);
  fields.archive.flag("impetuous", frame.impetuous);
}

void own_fields(const Fields& fields, RaisingFrame& frame) {
  fields.seat("seat", frame.seat);
  fields.archive.flag("rolled", frame.rolled);
  fields.counts("left", frame.left, kMaxThrow);
}

void own_fields(const Fields& fields, FirstMoveFrame& frame) {
  fields.archive.number("sabres", frame.sabres, 0, kMaxThrow, kNone);
  fields.archive.number("ties", frame.ties, 0, kMaxCount, 0);
}

void own_fields(const Fields& fields, GuerrillaFrame& frame) {
  fields.seat("seat", frame.seat);
  fields.archive.flag("sent", frame.sent);
}

void own_fields(const Fields& fields, RandomCardFrame& frame) {
  fields.seat("seat", frame.seat);
  fields.piece("square", frame.square);
}

template <std::size_t... Index>
Frame blank_frame(std::size_t index, std::index_sequence<Index...> /*all*/) {
  return std::array{Frame(std::in_place_index<Index>)...}[index];
}

}  // namespace

void frame_fields(const Fields& fields, Frame& frame) {
  std::size_t kind = frame.index();
  fields.archive.one_of("frame", kind, kFrameNames);
  if (kind != frame.index()) frame = blank_frame(kind, std::make_index_sequence<kFrameNames.size()>{});
  std::visit([&](auto& own) { own_fields(fields, own); }, frame);
}

}  // namespace adjutant::command_hex
