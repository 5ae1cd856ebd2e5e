// The question that a position rests on, with every legal answer.

#include "core/base/ids.hpp"
#include "core/games/sebastopol/play/play.hpp"

namespace adjutant::sebastopol {
namespace {

enum Purpose : std::uint8_t { kLot, kTile };

void ask_chance(const Setting& setting, const State& state, Question& question) {
  question.source = Source::Draw;
  if (state.stage == Stage::Lot) {
    question.key = {.purpose = kLot};
    for (const SeatId seat : ids<SeatId>(setting.players()))
      question.options.push_back({.verb = Verb::Lot, .seat = seat});
  } else {
    // Keyed by its place in the pile, not by the turn: no undo can bring a different tile to the top.
    Tiles left = state.face_down();
    question.key = {.purpose = kTile, .unit = count(left), .repeat = state.deal};
    question.secret = true;
    question.options.resize(count(left));
    for (Answer& option : question.options) option = {.verb = Verb::Take, .tile = take_lowest(left)};
  }
  question.weights.assign(question.options.size(), 1);
}

void offer(const Setting& setting, const State& state, Question& question, Tiles tiles) {
  if (state.stage == Stage::Lead) {
    while (tiles != 0) question.options.push_back({.tile = take_lowest(tiles)});
    return;
  }
  const Table& table = state.table;
  std::array<Tiles, kArms> taken{};
  for (int arm = 0; arm < kArms; ++arm) {
    if (table.stands_for_its_number(arm)) taken[arm] = table.taken_by(table.ends[arm], setting.closed());
  }
  while (tiles != 0) {
    const Tile tile = take_lowest(tiles);
    for (std::int8_t arm = 0; arm < kArms; ++arm) {
      if (!holds(taken[arm], tile)) continue;
      question.options.push_back({.tile = tile, .arm = arm});
      // A last tile wins wherever it goes.
      if (state.hands[state.seat] == only(tile)) return;
    }
  }
}

}  // namespace

void ask(const Setting& setting, const State& state, Question& question) {
  question.reset();
  question.topic = state.stage;
  if (state.stage == Stage::Over) return;
  question.seat = static_cast<std::uint8_t>(state.seat);
  if (state.stage == Stage::Lot || state.stage == Stage::Deal || state.stage == Stage::Draw)
    return ask_chance(setting, state, question);
  // Laying a tile is the player's own act, even when he has only one that fits.
  question.secret = question.cue = true;
  if (const Tiles tiles = fitting(setting, state); tiles != 0) return offer(setting, state, question, tiles);
  if (may_draw(state)) question.options.push_back({.verb = Verb::Draw});
  question.options.push_back({.verb = state.stage == Stage::Lead ? Verb::NoDouble : Verb::Knock});
}

}  // namespace adjutant::sebastopol
