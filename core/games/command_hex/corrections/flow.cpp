// Corrections to where the battle has got to: skipping a step, catching up, and leaving the map.

#include "core/games/command_hex/corrections/corrections.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"
#include "core/games/command_hex/play/turn.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::command_hex {
namespace {

template <class... Frames>
bool top_is(const State& state) {
  return (std::holds_alternative<Frames>(state.frames.back()) || ...);
}

/// A Counter-Attack that never named its card has none to leave for the next.
void drop_copy(const Situation& now, Play& play) {
  if (now.has_effect(play, Effect::Copy)) play.card = kNone;
}

void skip_in_turn(const Step& step, TurnFrame& turn) {
  if (turn.stage == TurnFrame::Stage::SecondCard) {
    turn.stage = TurnFrame::Stage::Prepare;
  } else if (night_falls(step)) {
    check_victory(step);
  } else {
    pass_turn(step, turn);
  }
}

/// What the map knows of the combat in hand, so that it goes on without being asked again.
void tell_circumstances(const Step& step, const CombatFrame& combat) {
  using Kind = Fact::Kind;
  TableFacts& facts = step.state.facts;
  const auto note = [&](const Fact& fact) { facts.set(fact, measure(step.now(), fact)); };
  const Hex target = combat.target_hex != kNone ? combat.target_hex : step.piece(combat.target).hex;
  const auto note_attack_by = [&](PieceId unit) {
    const int range = step.setting.board.distance(step.piece(unit).hex, target);
    facts.set({Kind::Range, unit, combat.target}, std::clamp(range, 1, HexBoard::kMaxSight));
    note({Kind::Moved, unit});
    if (step.setting.has_brooks) note({Kind::Crossed, unit});
    note({Kind::Ground, unit});
    note({Kind::WorksFace, unit, combat.target});
    note({Kind::WorksFace, combat.target, unit});
  };
  note_attack_by(combat.attacker);
  std::ranges::for_each(combat.guns, note_attack_by);
  note({Kind::Continuing, combat.attacker, combat.target});
  facts.set({Kind::Ground, combat.target}, step.now().tile(target).ground);
}

/// A table is not asked where pieces go.
bool asks_only_for_hexes(const Step& step) {
  const auto* tactic = std::get_if<TacticFrame>(&step.state.frames.back());
  if (tactic == nullptr) return top_is<SetupFrame, RelocateFrame, OrdersFrame, MovesFrame>(step.state);
  return step.question.topic == Topic::TacticMove;
}

void skip(const Step& step) {
  State& state = step.state;
  Frame& top = state.frames.back();
  state.adjusted.roll_dice = 0;
  if (auto* turn = std::get_if<TurnFrame>(&top)) return skip_in_turn(step, *turn);
  if (const auto* combat = std::get_if<CombatFrame>(&top))
    return combat->stage == CombatFrame::Stage::Declare ? close_combat(step) : finish_combat(step);
  if (auto* strike = std::get_if<StrikeFrame>(&top)) {
    // The first throw stands; and in a clash the other strike is waiting for this one.
    const bool rolls = strike->stage <= StrikeFrame::Stage::Lances;
    if (strike->stage == StrikeFrame::Stage::Lances || (rolls && !step.combat().clash.empty())) {
      strike->stage = StrikeFrame::Stage::Hits;
      if (step.combat().clash.empty()) return;
      step.combat().clash[strike->purpose == Purpose::Attack ? 0 : 1] = *strike;
    }
  }
  for (Counters& counters : state.counters) {
    if (top_is<FirstMoveFrame>(state)) counters.pledged = kNone;
  }
  if (const auto* prepare = std::get_if<PrepareFrame>(&top)) drop_copy(step.now(), state.plays[prepare->play]);
  step.pop();
  if (top_is<TurnFrame, AttacksFrame>(state)) state.facts.clear();
}

// The cards in play are discarded and made good as usual, and the hands are taken to be as they were.
void catch_up(const Step& step, int turns) {
  State& state = step.state;
  if (state.find<DrawFrame>() == nullptr) unwind(step);
  if (auto* draw = state.find<DrawFrame>()) draw->may_trade = false;
  TurnFrame& turn = *state.find<TurnFrame>();
  turn.missed = static_cast<std::int8_t>(turns);
  turn.reloaded = true;
  if (state.plays.empty()) return pass_turn(step, turn);
  for (Play& play : state.plays) drop_copy(step.now(), play);
  turn.stage = std::max(turn.stage, TurnFrame::Stage::Discard);
}

void leave_map(const Step& step) {
  State& state = step.state;
  if (auto* combat = state.find<CombatFrame>()) {
    tell_circumstances(step, *combat);
    combat->attacker_hex = combat->target_hex = kNone;
  }
  if (auto* flight = state.find<FlightFrame>()) flight->to = kNone;
  if (auto* advance = state.find<AdvanceFrame>()) advance->into = kNone;
  if (asks_only_for_hexes(step)) step.pop();
  if (TurnFrame& turn = *state.find<TurnFrame>(); turn.stage == TurnFrame::Stage::Orders)
    turn.stage = TurnFrame::Stage::Attacks;
  for (Engagement& melee : state.engagements) melee.hexes = {kNone, kNone};
  for (Piece& piece : state.pieces) {
    piece.ground = step.now().tile(piece.hex).ground;
    piece.stations = stations_at(step.now(), PieceId(&piece - state.pieces.begin()), piece.hex);
    piece.turn.stationed = piece.stations != 0;
    piece.hex = piece.turn.start = kNone;
  }
  state.dug.clear();
  state.on_map = false;
  index_positions(step.setting, state);
}

/// In the order of Frame.
constexpr auto kSkipped = std::to_array<const char*>({"playing a card",
                                                      "the draw",
                                                      "the objectives",
                                                      "the card's effect",
                                                      "the rally",
                                                      "the resupply",
                                                      "the orders",
                                                      "the moves",
                                                      "the attacks",
                                                      "the rest of this combat",
                                                      "the rest of this roll",
                                                      "the retreat",
                                                      "the leader's check",
                                                      "the leader's flight",
                                                      "the advance",
                                                      "setting up",
                                                      "the conference",
                                                      "the card's effect",
                                                      "reloading",
                                                      "the blast",
                                                      "the roll before the battle",
                                                      "deciding the first move",
                                                      "the guerrillas",
                                                      "the card"});
static_assert(kSkipped.size() == kFrameNames.size());

}  // namespace

void unwind(const Step& step) {
  if (step.state.find<CombatFrame>() != nullptr) step.emit({.kind = Happening::CombatAbandoned});
  step.state.frames.resize(1);
  step.state.facts.clear();
  step.state.adjusted.roll_dice = 0;
}

void add_flow_facts(const Step& step, EditableFacts& facts) {
  const Setting& setting = step.setting;
  const State& state = step.state;
  if (state.find<DrawFrame>() == nullptr)
    add_skip(facts, kSkipped[state.frames.back().index()], [step] { skip(step); });
  const auto turn_after = [&setting, &state](int ended) {
    return fmt::format("Turn {}: {}", state.turn + ended, setting.seat_names[(state.seat + ended) % setting.seats()]);
  };
  add_catch_up(facts,
               std::min({state.turn == 0 ? 0 : 3 * setting.seats(), kMaxTurnsMissed, setting.dusk_turn() - state.turn}),
               turn_after, [step](int ended) { catch_up(step, ended); });
  add_step_down(facts, state, [step] { leave_map(step); });
}

}  // namespace adjutant::command_hex
