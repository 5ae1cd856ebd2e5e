// A piece's states.

#include "core/napoleonic/corrections/corrections.hpp"
#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/play/combat.hpp"
#include "core/napoleonic/play/pieces.hpp"
#include "core/napoleonic/play/reload.hpp"

namespace adjutant::napoleonic {
namespace {

using Values = Battlefield::Values;

const KnownFact* leader_told(const State& state, PieceId unit) {
  const KnownFact* told = std::ranges::find(state.facts, Fact{Fact::Kind::LeaderWith, unit}, &KnownFact::fact);
  return told == state.facts.end() ? nullptr : told;
}

Values activities(const Situation& now, PieceId piece) {
  const TurnFrame::Stage stage = now.state.find<TurnFrame>()->stage;
  if (!now.is_active(piece) || stage < TurnFrame::Stage::Orders || stage > TurnFrame::Stage::Discard) return {};
  Values values{NoOrder, Ordered};
  if (now.state.on_map) values.push_back(HasMoved);
  if (!now.setting.is_leader(piece)) values.push_back(Spent);
  return values;
}

Values objectives_open_to(const Situation& now, PieceId unit) {
  const Setting& setting = now.setting;
  Values values{kNone};
  for (const std::int8_t id : ids<std::int8_t>(setting.objectives.size())) {
    const Objective& objective = setting.objectives[id];
    const bool there = !now.state.on_map || setting.tiles[now.hex(unit)].objective[objective.side] == id;
    const bool room = std::ranges::count(now.state.pieces, id, &Piece::objective) < objective.banners;
    if (objective.side == setting.side(unit) && (now.piece(unit).objective == id || (there && room)))
      values.push_back(id);
  }
  return values;
}

bool may_mount_or_dismount(const Situation& now, PieceId unit) {
  const TypeId other = now.type(unit).changed;
  return other != kNone && !now.piece(unit).square &&
         (!now.state.on_map || !now.setting.ground(now.hex(unit)).bars(other));
}

/// A square that was forgotten until the cavalry's dice were counted still rolls first.
void reopen_fight(const Step& step, PieceId square) {
  auto* combat = step.state.find<CombatFrame>();
  const auto* strike = std::get_if<StrikeFrame>(&step.state.frames.back());
  if (strike == nullptr || *strike != StrikeFrame{.striker = combat->attacker, .target = square}) return;
  if (combat->reaction != CombatFrame::Reaction::None) return;
  combat->stage = CombatFrame::Stage::DefenderFirst;
  step.pop();
}

void put_in_square(const Step& step, PieceId unit) {
  const SeatId seat = step.setting.seat(unit);
  Pile hand = step.state.command.hands[seat];
  Generator generator = correction_generator(step, seat, Deck::Command);
  // A player must keep a card to play.
  begin_square(step, unit, hand.size() > 1 ? hand.take_at_random(generator) : CardId{kNone});
  reopen_fight(step, unit);
}

void set_activity(const Step& step, PieceId piece, int doing) {
  if (is_fighting(step.state, piece)) mend_frames(step, piece, kNone);
  Activity& turn = step.piece(piece).turn;
  if (doing == NoOrder) {
    turn = {.tactic = turn.tactic, .tactic_spent = turn.tactic_spent};
    return;
  }
  if (!turn.ordered) {
    const auto plays = step.state.play_ids();
    const auto play = std::ranges::find_if(plays, [&](int id) { return slots_for(step.now(), id, piece) != 0; });
    turn.order = play == plays.end() ? kExtraOrder : *play;
    turn.ordered = true;
  }
  if (doing == Ordered) turn.moved = 0;
  if (doing == HasMoved && turn.moved == 0) turn.moved = 1;
  turn.move_spent = doing != Ordered;
  turn.battled = doing == Spent;
  turn.halted = turn.halted && doing != Ordered;
  turn.too_far = turn.resupplying = false;
}

void set_objective(const Step& step, PieceId unit, std::int8_t objective) {
  vacate_objective(step, unit);
  step.piece(unit).objective = objective;
  auto* form = step.state.find<ObjectivesFrame>();
  if (form == nullptr) return;
  form->holders.clear();
  for (const PieceId id : step.state.piece_ids()) {
    if (step.setting.side(id) == step.now().active_side() && step.piece(id).objective != kNone)
      form->holders.push_back({id, step.piece(id).objective});
  }
}

void set_fate(const Step& step, PieceId leader, Status status) {
  if (step.piece(leader).in_play()) {
    mend_frames(step, leader, kNone);
    take_off(step, leader, status);
  }
  step.piece(leader).status = status;
}

}  // namespace

int trait_value(const Situation& now, PieceId piece, Trait trait) {
  const Piece& present = now.piece(piece);
  switch (trait) {
    case Trait::Square:
      return present.square ? 1 : 0;
    case Trait::Unloaded:
      return present.unloaded ? 1 : 0;
    case Trait::Mounted:
      return now.is(piece, Arm::Cavalry) ? 1 : 0;
    case Trait::Activity:
      if (!present.turn.ordered) return NoOrder;
      if (!now.setting.is_leader(piece) && (present.turn.battled || present.turn.too_far)) return Spent;
      return present.turn.move_spent && now.state.on_map ? HasMoved : Ordered;
    case Trait::Objective:
      return present.objective;
    case Trait::Leader:
      // Until the table has been asked, it is the unit's own number: no value that is on offer.
      return leader_told(now.state, piece) == nullptr ? piece : leader_told(now.state, piece)->value;
    default:
      return static_cast<int>(present.status);
  }
}

Values trait_values(const Situation& now, PieceId piece, Trait trait) {
  const Piece& present = now.piece(piece);
  const auto either_if = [](bool possible) { return possible ? Values{0, 1} : Values{}; };
  if (trait == Trait::Activity) return activities(now, piece);
  if (now.setting.is_leader(piece)) {
    if (trait != Trait::Fate || present.status == Status::Awaited) return {};
    return {static_cast<std::int16_t>(present.in_play() ? Status::InPlay : Status::Lost),
            static_cast<std::int16_t>(Status::LeftField)};
  }
  if (trait == Trait::Leader) {
    // A table follows no leaders between combats.
    const bool matters = is_fighting(now.state, piece) || leader_told(now.state, piece) != nullptr;
    const bool askable = !now.state.on_map && now.state.find<CombatFrame>() != nullptr;
    return matters && askable ? Battlefield(now).possible_values({Fact::Kind::LeaderWith, piece}) : Values{};
  }
  if (!present.in_play()) return {};
  switch (trait) {
    case Trait::Square:
      return either_if(present.square || could_form_square(now, piece));
    case Trait::Unloaded:
      return either_if(needs_loading(now.setting, piece));
    case Trait::Mounted:
      return either_if(may_mount_or_dismount(now, piece) &&
                       now.is(piece, Arm::Cavalry) !=
                           (now.setting.rules.units[now.type(piece).changed].arm == Arm::Cavalry));
    case Trait::Objective:
      return objectives_open_to(now, piece);
    default:
      return {};
  }
}

void set_trait(const Step& step, PieceId piece, Trait trait, int value) {
  Piece& present = step.piece(piece);
  step.emit({.kind = Happening::TraitCorrected, .piece = piece, .from = present.hex, .amount = value, .trait = trait});
  switch (trait) {
    case Trait::Square:
      return value != 0 ? put_in_square(step, piece) : end_square(step, piece);
    case Trait::Unloaded:
      present.unloaded = value != 0;
      return;
    case Trait::Mounted:
      present.changed = !present.changed;
      return;
    case Trait::Activity:
      return set_activity(step, piece, value);
    case Trait::Objective:
      return set_objective(step, piece, static_cast<std::int8_t>(value));
    case Trait::Leader:
      return remember(step.state, {{Fact::Kind::LeaderWith, piece}, static_cast<std::int16_t>(value)});
    default:
      return set_fate(step, piece, static_cast<Status>(value));
  }
}

}  // namespace adjutant::napoleonic
