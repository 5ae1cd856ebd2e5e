// What the players may correct. Listing it reads only what a seat's view holds.
#pragma once

#include "core/games/command_hex/play/step.hpp"
#include "core/wargame/common_facts.hpp"

namespace adjutant::command_hex {

// pieces.cpp
void add_piece_facts(const Step& step, PieceId id, EditableFacts& facts);

// cards.cpp
void add_card_facts(const Step& step, EditableFacts& facts);
void add_parked_card(const Step& step, PieceId square, EditableFacts& facts);
/// What one of the turn's plays could have been instead.
std::vector<int> other_plays(const Situation& now, int play);
/// For a card that a correction takes by chance.
Generator correction_generator(const Step& step, SeatId seat, Deck deck);

// flow.cpp
void add_flow_facts(const Step& step, EditableFacts& facts);
/// Leaves only the turn's own frame.
void unwind(const Step& step);

}  // namespace adjutant::command_hex
