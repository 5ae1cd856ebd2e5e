#include "core/games/sebastopol/game.hpp"
#include "core/games/sebastopol/play/play.hpp"

namespace adjutant::sebastopol {
namespace {

Tile any_of(Tiles tiles, Generator& generator) {
  for (int skipped = generator.below(count(tiles)); skipped > 0; --skipped) take_lowest(tiles);
  return take_lowest(tiles);
}

State with_hands_dealt(const View& view, Generator& generator) {
  State state = view.known;
  for (int seat = 0; seat < kMaxPlayers; ++seat) {
    while (count(state.hands[seat]) < view.held[seat]) state.hands[seat] |= only(any_of(state.face_down(), generator));
  }
  if (state.stage == Stage::Drawn && state.drawn_tile == kNone)
    state.drawn_tile = any_of(state.hands[state.seat], generator);
  return state;
}

}  // namespace

View Sebastopol::view(const Setting& /*setting*/, const State& state, int seat) {
  View view{.known = state};
  for (int holder = 0; holder < kMaxPlayers; ++holder) {
    view.held[holder] = static_cast<std::uint8_t>(count(state.hands[holder]));
    if (seat == kEveryone || seat == holder || state.over()) continue;
    view.known.hands[holder] = 0;
    if (holder == state.seat) view.known.drawn_tile = kNone;
  }
  return view;
}

Event Sebastopol::view(const Setting& /*setting*/, Event event, int seat) {
  if (event.what == Happening::Drew && seat != kEveryone && seat != event.seat) event.tile = kNone;
  return event;
}

State Sebastopol::sample(const Setting& setting, const View& view, Generator& generator) {
  // The true state rests on a question, so some deal of the unseen tiles does.
  State state = with_hands_dealt(view, generator);
  while (passes_unasked(setting, state)) state = with_hands_dealt(view, generator);
  return state;
}

}  // namespace adjutant::sebastopol
