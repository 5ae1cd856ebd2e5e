#pragma once

// The players overrule the app. Each kind of correction has a test of whether it can be made, which the menus and
// correct() share. The tests read only what a seat's view holds.

#include "core/engine/correction.hpp"
#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {

/// Throws InputError, and then changes nothing.
void correct(const Step& step, const Correction& correction);
bool may_correct(const Situation& now, const Question& question, const Correction& correction);

// pieces.cpp
void set_strength(const Step& step, PieceId piece, int blocks);
void waste(const Step& step, PieceId piece, int blocks);
void reposition(const Step& step, PieceId piece, Hex hex);
bool is_fighting(const State& state, PieceId piece);
/// A piece has come to a hex or gone from it, so whatever was planned around it no longer holds.
void mend_frames(const Step& step, PieceId piece, Hex hex);

// traits.cpp
/// The values of Trait::Activity.
enum Doing : std::uint8_t { NoOrder, Ordered, HasMoved, Spent };
int trait_value(const Situation& now, PieceId piece, Trait trait);
/// Those that it could be given now, beside the one that it has.
Battlefield::Values trait_values(const Situation& now, PieceId piece, Trait trait);
void set_trait(const Step& step, PieceId piece, Trait trait, int value);

// cards.cpp. A Card correction is of a card in hand; with a piece, of the one tied to its square; with a value, of
// that one of the turn's plays, counted from 1.
bool may_replace_card(const Situation& now, const Correction& correction);
void replace_card(const Step& step, const Correction& correction);
/// The subject for a card in play, if it could be changed for another.
std::optional<Correction> played_card_subject(const Situation& now, int play);
/// The fewest and the most cards that a hand may be said to hold.
std::pair<int, int> hand_limits(const Situation& now, int seat, Deck deck);
void resize_hand(const Step& step, SeatId seat, Deck deck, int size);
/// For a card that a correction takes by chance.
Generator correction_generator(const Step& step, SeatId seat, Deck deck);

// flow.cpp
/// Leaves only the turn's own frame.
void unwind(const Step& step);
void skip(const Step& step);
/// How many turns could have been played without the app.
int turns_to_miss(const Situation& now);
void catch_up(const Step& step, int turns);
void step_down(const Step& step);

}  // namespace adjutant::napoleonic
