#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/field/position.hpp"
#include "core/games/command_hex/play/special_rules.hpp"
#include "core/games/command_hex/play/step.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::command_hex {

State CommandHex::initial_state(const Setting& setting) {
  State state;
  state.turn = 0;
  state.begin(setting);
  for (const Member& member : setting.roster) {
    Piece piece = member.arrives > 0 ? Piece{.status = Status::Awaited}
                                     : Piece{.blocks = static_cast<std::int8_t>(member.fielded)};
    if (member.spare) piece = {.status = Status::Spare};
    if (state.on_map) {
      piece.hex = Hex(member.start);
    } else {
      piece.ground = member.start == kNone ? setting.rules.clear : setting.tiles[member.start].ground;
    }
    state.pieces.push_back(piece);
  }
  index_positions(setting, state);
  open_awards(setting, state);
  for (const PieceId unit : ids<PieceId>(state.on_map ? 0 : state.pieces.size()))
    state.pieces[unit].stations = stations_at({setting, state}, unit, setting.start(unit));
  for (const auto& [seat, counters] : std::views::zip(setting.scenario.seats, state.counters))
    counters = {.iron_will = static_cast<std::int8_t>(seat.iron_will),
                .guerrillas = static_cast<std::int8_t>(std::max(seat.guerrillas, 0))};
  for (const CardId card : ids<CardId>(setting.options.counts_cards() ? 0 : setting.rules.cards.size())) {
    state.cards(setting.card(card).deck).deck[card] = static_cast<std::uint8_t>(setting.card(card).copies);
  }
  state.frames.push_back(TurnFrame{});
  return state;
}

void CommandHex::resume(const Setting& setting, State& state, Question& question, Events* events) {
  run_on({setting, state, question, events});
}

void CommandHex::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  give({setting, state, question, events}, answer);
  resume(setting, state, question, events);
}

void CommandHex::carry_over(const Setting& before, const Setting& after, State& state) {
  require_same_roster(before, after);
  for (const auto& [was, is] : std::views::zip(before.roster, after.roster)) {
    require_unchanged(was.leader || before.rules.units[was.type].changed == after.rules.units[is.type].changed,
                      fmt::format("What {} become by mounting", was.name));
    require_unchanged(was.pikes == is.pikes, fmt::format("The starting strength of {}", was.name));
  }
  for (const auto& [was, is] : std::views::zip(before.rules.cards, after.rules.cards))
    require_unchanged(was.deck == is.deck, fmt::format("The deck of {}", was.name));

  for (const CardId id : ids<CardId>(after.options.counts_cards() ? 0 : after.rules.cards.size())) {
    const Card& card = after.card(id);
    Cards& cards = state.cards(card.deck);
    const int added = card.copies - (id < std::ssize(before.rules.cards) ? before.card(id).copies : 0);
    // Copies leave the discards first, where they can be seen.
    const int discarded = std::clamp<int>(-added, 0, cards.discards[id]);
    require(cards.deck[id] + added + discarded >= 0, "Too many copies of {} are in play to take them out now.",
            card.name);
    cards.discards[id] = static_cast<std::uint8_t>(cards.discards[id] - discarded);
    cards.deck[id] = static_cast<std::uint8_t>(cards.deck[id] + added + discarded);
  }
}

Answer CommandHex::roll(const Question& question, Generator& generator) {
  const Faces faces = question.dice.die.roll(question.dice.dice, generator);
  return {.verb = Verb::Roll, .tally = question.dice.tally(faces), .faces = faces};
}

}  // namespace adjutant::command_hex
