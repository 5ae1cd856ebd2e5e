#include "core/games/sebastopol/play/play.hpp"

#include <limits>

#include "core/base/ids.hpp"
#include "core/games/sebastopol/game.hpp"

namespace adjutant::sebastopol {
namespace {

/// One call into the rules.
struct Step {
  const Setting& setting;
  State& state;
  Question& question;
  Sebastopol::Events* events;

  void run_on() const {
    if (state.stage == Stage::Start) begin();
    if (state.stage == Stage::Deal && short_hand() == kNone) {
      tell({.what = Happening::Dealt});
      state.stage = Stage::Lead;
    }
    while (passes_unasked(setting, state)) pass();
    ask(setting, state, question);
  }

  void take(const Answer& answer) const {
    switch (answer.verb) {
      case Verb::Lot:
        state.seat = answer.seat;
        state.stage = Stage::Deal;
        return tell({.what = Happening::WonLot, .seat = state.seat});
      case Verb::Take:
        return take_tile(answer.tile);
      case Verb::Lay:
        return lay(answer);
      case Verb::Draw:
        state.stage = Stage::Draw;
        return;
      case Verb::Knock:
      case Verb::NoDouble:
        return pass();
    }
  }

  void tell(Event event) const {
    if (events == nullptr) return;
    event.turn = state.turn;
    event.after_draw = state.stage == Stage::Drawn;
    events->push_back(event);
  }

  void begin() const {
    const auto first = static_cast<SeatId>(setting.first_to_lead());
    tell({.what = Happening::Began, .seat = first});
    state.stage = first == kNone ? Stage::Lot : Stage::Deal;
    if (first != kNone) state.seat = first;
  }

  /// The seat that is dealt the next tile.
  [[nodiscard]] int short_hand() const {
    for (int seat = 0; seat < setting.players(); ++seat) {
      if (count(state.hands[seat]) < setting.hand_size()) return seat;
    }
    return kNone;
  }

  void take_tile(Tile tile) const {
    if (state.stage == Stage::Deal) {
      state.hands[short_hand()] |= only(tile);
      return;
    }
    tell({.what = Happening::Drew, .seat = state.seat, .tile = tile});
    state.hands[state.seat] |= only(tile);
    state.drawn_tile = tile;
    state.passes = 0;
    state.stage = Stage::Drawn;
  }

  void lay(const Answer& answer) const {
    if (state.stage == Stage::Lead) {
      state.leader = state.seat;
      tell({.what = Happening::Led, .seat = state.seat, .tile = answer.tile});
    } else {
      tell({.what = Happening::Played,
            .seat = state.seat,
            .tile = answer.tile,
            .arm = answer.arm,
            .number = state.table.ends[answer.arm]});
    }
    state.table.lay(answer.tile, answer.arm);
    state.hands[state.seat] &= ~only(answer.tile);
    state.passes = 0;
    if (state.hands[state.seat] == 0) return finish(Happening::WentOut);
    next_turn();
  }

  void pass() const {
    if (state.stage == Stage::Lead) return pass_the_lead();
    tell({.what = Happening::Knocked, .seat = state.seat});
    // One who has just drawn may want to draw again, so he is not yet done.
    if (state.stage == Stage::Drawn && state.face_down() != 0) return next_turn();
    if (is_last_to_pass(setting, state)) return finish(Happening::Blocked);
    ++state.passes;
    next_turn();
  }

  void pass_the_lead() const {
    tell({.what = Happening::NoDouble, .seat = state.seat});
    next_seat();
    if (++state.passes < setting.players()) return;
    tell({.what = Happening::NobodyLed});
    state.hands = {};
    state.passes = 0;
    ++state.deal;
    state.stage = Stage::Deal;
  }

  void next_seat() const { state.seat = static_cast<SeatId>(state.seat + 1 == setting.players() ? 0 : state.seat + 1); }

  void next_turn() const {
    next_seat();
    ++state.turn;
    state.drawn_tile = kNone;
    state.stage = Stage::Play;
  }

  void finish(Happening how) const {
    state.drawn_tile = kNone;
    state.stage = Stage::Over;
    state.winner = judge(setting, state);
    state.drawn = state.winner == kNone;
    tell({.what = how, .seat = state.winner});
    if (events == nullptr) return;
    for (const SeatId seat : ids<SeatId>(setting.players())) {
      if (state.hands[seat] != 0) tell({.what = Happening::Counted, .seat = seat, .number = spots(state.hands[seat])});
    }
  }
};

}  // namespace

SeatId judge(const Setting& setting, const State& state) {
  SeatId best = kNone;
  int fewest = std::numeric_limits<int>::max();
  for (const SeatId seat : ids<SeatId>(setting.players())) {
    if (state.hands[seat] == 0) return seat;
    const int total = spots(state.hands[seat]);
    if (total <= fewest) best = total < fewest ? seat : SeatId{kNone};
    fewest = std::min(fewest, total);
  }
  return best;
}

void Sebastopol::resume(const Setting& setting, State& state, Question& question, Events* events) {
  Step{setting, state, question, events}.run_on();
}

void Sebastopol::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  const Step step{setting, state, question, events};
  step.take(answer);
  step.run_on();
}

}  // namespace adjutant::sebastopol
