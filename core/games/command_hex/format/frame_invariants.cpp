#include "core/games/command_hex/format/invariant.hpp"

namespace adjutant::command_hex {
namespace {

using TurnStage = TurnFrame::Stage;

/// Each overload says whether a frame is sound where it stands, on top of `parent`.
class FrameCheck {
 public:
  FrameCheck(const Situation& now, const Frame& parent) : now_(now), parent_(parent) {}

  bool operator()(const TurnFrame& /*frame*/) const { return false; }
  bool operator()(const DrawFrame& frame) const {
    return (in_turn(TurnStage::Deal) || in_turn(TurnStage::Refill) || in_turn(TurnStage::Tactics)) &&
           frame.seen.size() <= frame.count && !frame.seen.contains(kNone);
  }
  bool operator()(const ObjectivesFrame& frame) const {
    return in_turn(TurnStage::Card) && std::ranges::all_of(frame.holders, [&](const ObjectivesFrame::Holder& holder) {
             return standing_unit(holder.unit) && holder.objective != kNone;
           });
  }
  bool operator()(const PrepareFrame& frame) const { return in_turn(TurnStage::Prepare) && is_play(frame.play); }
  bool operator()(const RallyFrame& frame) const { return in_turn(TurnStage::Prepare) && is_play(frame.play); }
  bool operator()(const RelocateFrame& frame) const {
    return (in_turn(TurnStage::Card) || in_turn(TurnStage::Prepare)) && now_.state.on_map &&
           (frame.unit == kNone || unit(frame.unit));
  }
  bool operator()(const OrdersFrame& frame) const { return in_turn(TurnStage::Orders) && is_play(frame.play); }
  bool operator()(const MovesFrame& frame) const {
    return now_.state.on_map && (frame.only == kNone ? in_turn(TurnStage::Attacks) : on<AttacksFrame>());
  }
  bool operator()(const ReloadFrame& /*frame*/) const {
    return in_turn(TurnStage::Attacks) || in_turn(TurnStage::Discard);
  }
  bool operator()(const BlastFrame& frame) const {
    return in_turn(TurnStage::Prepare) && frame.dice > 0 &&
           (frame.stage == BlastFrame::Stage::Spark || unit(frame.battery)) &&
           (frame.stage != BlastFrame::Stage::Leader || !frame.caught.empty()) &&
           std::ranges::all_of(frame.caught, [&](PieceId piece) { return unit(piece); });
  }
  bool operator()(const AttacksFrame& frame) const {
    return in_turn(TurnStage::Discard) && (frame.victor == kNone || (unit(frame.victor) && frame.ground_won != kNone));
  }
  bool operator()(const SetupFrame& /*frame*/) const { return in_turn(TurnStage::Card) && now_.state.on_map; }
  bool operator()(const ConferenceFrame& /*frame*/) const { return in_turn(TurnStage::Finish); }

  bool operator()(const TacticFrame& frame) const {
    const Effect effect = frame.card == kNone ? Effect::Reserves : now_.setting.card(frame.card).effect;
    if (effect == Effect::Reform) return in_turn(TurnStage::Card) && unit(frame.piece);
    return on<AttacksFrame>() && (effect == Effect::Swap || (frame.piece != kNone && now_.state.on_map));
  }

  bool operator()(const CombatFrame& frame) const {
    using Stage = CombatFrame::Stage;
    if (!on<AttacksFrame>() || !unit(frame.attacker) || frame.target == kNone) return false;
    const bool fit_to_fight = now_.setting.seat(frame.attacker) == now_.state.seat &&
                              now_.is_foe(frame.target, now_.active_side()) &&
                              (frame.attacker_gone ? frame.stage >= Stage::BreakSquare : standing(frame.attacker)) &&
                              (frame.target_gone ? frame.stage >= Stage::Clash : standing(frame.target));
    const bool guns = std::ranges::all_of(frame.guns, [&](PieceId gun) { return standing_unit(gun); });
    const bool reacts =
        (frame.reaction != CombatFrame::Reaction::None && frame.reaction != CombatFrame::Reaction::Evade) ||
        frame.stage == Stage::ParkCard || frame.caracole != CombatFrame::Caracole::None || frame.waiting_flags > 0;
    const bool parts =
        (frame.stage != Stage::Withdraw || !frame.target_gone) &&
        (frame.stage != Stage::Caracole || (unit(frame.target) && !frame.attacker_gone &&
                                            (!frame.target_gone || frame.caracole == CombatFrame::Caracole::Told)));
    const bool placed = !now_.state.on_map || frame.stage == Stage::Declare ||
                        (frame.target_hex != kNone &&
                         (!frame.melee || frame.attacker_gone || next_to(frame.attacker, frame.target_hex)));
    const bool replies =
        frame.stage != Stage::BattleBack || (unit(frame.target) && !frame.attacker_gone && !frame.target_gone);
    const bool clashes = frame.clash.size() == 2
                             ? sound_strike(frame, frame.clash[0]) && sound_strike(frame, frame.clash[1])
                             : frame.clash.empty() && frame.stage != Stage::Clash;
    return fit_to_fight && parts && guns && placed && replies && clashes && (!reacts || unit(frame.target));
  }

  bool operator()(const StrikeFrame& frame) const {
    const auto* combat = std::get_if<CombatFrame>(&parent_);
    return combat != nullptr && sound_strike(*combat, frame) && (standing(frame.striker) || !combat->clash.empty()) &&
           (standing(frame.target) || frame.stage == StrikeFrame::Stage::Flags);
  }

  bool operator()(const RetreatFrame& frame) const { return on<CombatFrame>() && standing_unit(frame.unit); }
  bool operator()(const LeaderCheckFrame& frame) const { return in_combat() && unit(frame.unit); }

  bool operator()(const FlightFrame& frame) const {
    const bool has_end = frame.end != FlightFrame::End::Halts || (frame.to != kNone) == now_.state.on_map;
    return in_combat() && standing(frame.leader) && now_.setting.is_leader(frame.leader) && has_end &&
           std::ranges::all_of(frame.gauntlet, [&](PieceId enemy) { return standing_unit(enemy); });
  }

  bool operator()(const AdvanceFrame& frame) const {
    if (!on<AttacksFrame>() || !standing_unit(frame.unit) || frame.ground == kNone) return false;
    return !now_.state.on_map || frame.stage == AdvanceFrame::Stage::BonusAttack || next_to(frame.unit, frame.into);
  }

 private:
  [[nodiscard]] bool sound_strike(const CombatFrame& combat, const StrikeFrame& strike) const {
    const bool attack = strike.purpose == Purpose::Attack || strike.purpose == Purpose::Caracole;
    return strike.striker == (attack ? combat.attacker : combat.target) &&
           strike.target == (attack ? combat.target : combat.attacker) && unit(strike.striker) &&
           strike.binding <= strike.flags;
  }

  template <class Parent>
  [[nodiscard]] bool on() const {
    return std::holds_alternative<Parent>(parent_);
  }
  [[nodiscard]] bool in_combat() const { return on<CombatFrame>() || on<StrikeFrame>() || on<BlastFrame>(); }
  [[nodiscard]] bool in_turn(TurnStage stage) const {
    return on<TurnFrame>() && std::get<TurnFrame>(parent_).stage == stage;
  }
  [[nodiscard]] bool is_play(int play) const { return play < now_.state.plays.size(); }
  [[nodiscard]] bool standing(PieceId piece) const { return piece != kNone && now_.piece(piece).in_play(); }
  [[nodiscard]] bool unit(PieceId piece) const { return piece != kNone && !now_.setting.is_leader(piece); }
  [[nodiscard]] bool standing_unit(PieceId piece) const { return unit(piece) && standing(piece); }
  [[nodiscard]] bool next_to(PieceId piece, Hex hex) const {
    return hex != kNone && now_.setting.board.distance(now_.hex(piece), hex) == 1;
  }

  Situation now_;
  const Frame& parent_;
};

}  // namespace

void check_frames(const Situation& now) {
  const auto& frames = now.state.frames;
  invariant(!frames.empty() && std::holds_alternative<TurnFrame>(frames[0]), "everything happens within a turn");
  const TurnStage stage = std::get<TurnFrame>(frames[0]).stage;
  const auto& plays = now.state.plays;
  invariant(plays.empty() == (stage <= TurnStage::Card) && (stage != TurnStage::SecondCard || plays.size() == 1) &&
                std::get<TurnFrame>(frames[0]).next_play <= plays.size(),
            "a turn begins with its cards");
  for (const Play& play : plays) {
    const bool exchange = play.played == kNone && stage >= TurnStage::Discard;
    const bool commander = play.plain || !play.gives_orders() || !now.state.on_map ||
                           !now.has_effect(play, Effect::TakeCommand) || play.leader != kNone;
    invariant((play.played != kNone || exchange) && (play.card != kNone || !play.gives_orders()) && commander,
              "orders come from a card");
  }
  invariant((stage != TurnStage::Orders && stage != TurnStage::Moves) || now.state.on_map,
            "only a map has orders and moves");
  for (int depth = 1; depth < frames.size(); ++depth) {
    if (std::visit(FrameCheck(now, frames[depth - 1]), frames[depth])) continue;
    invariant(false, fmt::format("the {} step belongs where it stands", kFrameNames[frames[depth].index()]));
  }
}

}  // namespace adjutant::command_hex
