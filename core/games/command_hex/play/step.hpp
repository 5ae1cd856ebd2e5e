#pragma once

#include <vector>

#include "core/games/command_hex/event.hpp"
#include "core/games/command_hex/field/battlefield.hpp"
#include "core/games/command_hex/question.hpp"

namespace adjutant::command_hex {

/// What a frame's rule works with.
struct Step {
  const Setting& setting;
  State& state;
  Question& question;
  std::vector<Event>* events;  ///< Null when nobody is keeping a journal.

  [[nodiscard]] Situation now() const { return {setting, state}; }
  [[nodiscard]] Piece& piece(PieceId id) const { return state.pieces[id]; }
  /// The combat that the top frame is part of.
  [[nodiscard]] CombatFrame& combat() const { return *state.find<CombatFrame>(); }

  void emit(const Event& event) const {
    if (events != nullptr) events->push_back(event);
  }

  void announce(const CommonEvent& event) const { emit({.kind = Happening::Common, .common = event}); }
  void announce(CommonEvent::Kind kind, PieceId piece, Hex hex, int amount = 0) const {
    announce({.kind = kind,
              .unit = static_cast<std::int16_t>(piece),
              .cell = static_cast<std::int16_t>(hex),
              .amount = amount});
  }
  void push(const Frame& frame) const { state.frames.push_back(frame); }
  /// After these two, the caller's own frame is gone.
  void pop() const { state.frames.pop_back(); }
  void replace(Frame frame) const { state.frames.back() = frame; }

  void ask(Topic topic, int seat, PieceId subject = kNone, PieceId object = kNone) const;
  void offer(const Answer& answer) const { question.options.push_back(answer); }
  void offer_pieces(Verb verb, auto fits) const {
    for (const PieceId id : state.piece_ids()) {
      if (fits(id)) offer({.verb = verb, .piece = id});
    }
  }
  void offer_move(PieceId piece, Hex hex) const { offer({.verb = Verb::Move, .piece = piece, .hex = hex}); }
  void ask_dice(Topic topic, int seat, const Throw& dice, const ChanceKey& key, PieceId subject = kNone,
                PieceId object = kNone) const;
  void ask_draw(Topic topic, int seat, const Pile& from, const ChanceKey& key) const;
  void offer_values(const Battlefield& field, const Fact& fact) const;
  /// Asks the table for the first fact that a rule had to assume. If so, the rule must return and change nothing.
  [[nodiscard]] bool asks_about(const Battlefield& field) const;

  [[nodiscard]] ChanceKey key(Purpose purpose, int unit, int repeat = 0) const {
    return {.turn = state.turn, .purpose = static_cast<int>(purpose), .unit = unit, .repeat = repeat};
  }
  /// Keyed by the attacker and not the target, so that taking an attack back and aiming elsewhere gains nothing.
  [[nodiscard]] ChanceKey combat_key(Purpose purpose, int repeat = 0) const;
  /// Records the dice of the question being answered.
  void emit_roll(const Answer& answer, Purpose purpose, PieceId roller = kNone) const;
};

/// The odds stop at a combat's end, with no question.
enum class Until : std::uint8_t { Question, CombatEnds };

/// Runs frames until one asks a question that needs an answer, or the battle is over.
void run_on(const Step& step, Until until = Until::Question);
/// Gives an answer to the frame that asked.
void give(const Step& step, Answer answer);

// Each frame has a rule that either asks or moves things on, never both, so that asking again is harmless; and beside
// it, the handling of its answer.
void run(const Step& step, TurnFrame& frame);
void take(const Step& step, TurnFrame& frame, const Answer& answer);
void run(const Step& step, DrawFrame& frame);
void take(const Step& step, DrawFrame& frame, const Answer& answer);
void run(const Step& step, ObjectivesFrame& frame);
void take(const Step& step, ObjectivesFrame& frame, const Answer& answer);
void run(const Step& step, PrepareFrame& frame);
void take(const Step& step, PrepareFrame& frame, const Answer& answer);
void run(const Step& step, RallyFrame& frame);
void take(const Step& step, RallyFrame& frame, const Answer& answer);
void run(const Step& step, RelocateFrame& frame);
void take(const Step& step, RelocateFrame& frame, const Answer& answer);
void run(const Step& step, OrdersFrame& frame);
void take(const Step& step, OrdersFrame& frame, const Answer& answer);
void run(const Step& step, MovesFrame& frame);
void take(const Step& step, MovesFrame& frame, const Answer& answer);
void run(const Step& step, AttacksFrame& frame);
void take(const Step& step, AttacksFrame& frame, const Answer& answer);
void run(const Step& step, CombatFrame& frame);
void take(const Step& step, CombatFrame& frame, const Answer& answer);
void run(const Step& step, StrikeFrame& frame);
void take(const Step& step, StrikeFrame& frame, const Answer& answer);
void run(const Step& step, RetreatFrame& frame);
void take(const Step& step, RetreatFrame& frame, const Answer& answer);
void run(const Step& step, LeaderCheckFrame& frame);
void take(const Step& step, LeaderCheckFrame& frame, const Answer& answer);
void run(const Step& step, FlightFrame& frame);
void take(const Step& step, FlightFrame& frame, const Answer& answer);
void run(const Step& step, AdvanceFrame& frame);
void take(const Step& step, AdvanceFrame& frame, const Answer& answer);
void run(const Step& step, SetupFrame& frame);
void take(const Step& step, SetupFrame& frame, const Answer& answer);
void run(const Step& step, ConferenceFrame& frame);
void take(const Step& step, ConferenceFrame& frame, const Answer& answer);
void run(const Step& step, TacticFrame& frame);
void take(const Step& step, TacticFrame& frame, const Answer& answer);
void run(const Step& step, ReloadFrame& frame);
void take(const Step& step, ReloadFrame& frame, const Answer& answer);
void run(const Step& step, BlastFrame& frame);
void take(const Step& step, BlastFrame& frame, const Answer& answer);
void run(const Step& step, RaisingFrame& frame);
void take(const Step& step, RaisingFrame& frame, const Answer& answer);
void run(const Step& step, FirstMoveFrame& frame);
void take(const Step& step, FirstMoveFrame& frame, const Answer& answer);
void run(const Step& step, GuerrillaFrame& frame);
void take(const Step& step, GuerrillaFrame& frame, const Answer& answer);
void run(const Step& step, RandomCardFrame& frame);
void take(const Step& step, RandomCardFrame& frame, const Answer& answer);

}  // namespace adjutant::command_hex
