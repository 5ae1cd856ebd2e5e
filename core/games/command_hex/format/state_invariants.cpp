// What is true of every state that the rules can reach. The tests check it after each answer, and a save must pass it
// before any rule runs.

#include "core/games/command_hex/format/invariant.hpp"

#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

void check_place(const Situation& now, PieceId id) {
  const Piece& piece = now.piece(id);
  invariant((piece.hex != kNone) == now.state.on_map, "pieces have hexes on a map, and only there");
  if (!now.state.on_map || !piece.in_play()) return;
  const auto& grid = now.setting.is_leader(id) ? now.state.leader_at : now.state.unit_at;
  invariant(grid[piece.hex] == id, "a hex holds one unit and one leader at most");
  invariant(!now.is_foe(now.occupant(piece.hex), now.setting.side(id)), "enemies never share a hex");
  invariant(!now.setting.ground(piece.hex).bars(now.type_id(id)), "nobody stands on ground closed to him");
}

void check_objective(const Situation& now, PieceId id) {
  const Piece& piece = now.piece(id);
  if (piece.objective == kNone) return;
  const Objective& objective = now.setting.objectives[piece.objective];
  invariant(piece.in_play() && !now.setting.is_leader(id) && objective.side == now.setting.side(id) &&
                std::ranges::count(now.state.pieces, piece.objective, &Piece::objective) <= objective.points,
            "objectives are held by units of the side that they score for");
  invariant(!now.state.on_map || now.setting.objective_at(piece.hex, objective.side) == piece.objective,
            "an objective's holder stands on it");
}

void check_pieces(const Situation& now) {
  const Setting& setting = now.setting;
  invariant(now.state.pieces.size() == std::ssize(setting.roster), "no piece is made or mislaid");
  invariant(!now.state.on_map || setting.board.size() > 0, "a battle on a map has a map");
  int placed = 0;
  for (const PieceId id : now.state.piece_ids()) {
    const Piece& piece = now.piece(id);
    invariant(piece.blocks <= setting.roster[id].strength, "no piece is above its starting strength");
    invariant(piece.in_play() == (piece.blocks > 0), "a piece is in play while it has a block");
    invariant(piece.status != Status::LeftField || setting.is_leader(id), "only leaders leave the field");
    invariant(piece.status != Status::Awaited || setting.roster[id].arrives > 0, "only reinforcements are awaited");
    const bool may_change = !setting.is_leader(id) && setting.rules.units[setting.roster[id].type].changed != kNone;
    invariant(may_change || (!piece.changed && !piece.turn.changed), "only dragoons mount and dismount");
    invariant(!piece.unloaded || setting.is_pike_and_shot(id), "only foot is unloaded");
    invariant(!piece.square || (piece.in_play() && now.is(id, Arm::Infantry)), "only infantry forms square");
    invariant(piece.square || piece.parked == kNone, "only squares have cards tied to them");
    const Activity& turn = piece.turn;
    invariant(
        turn.order == kNone || (turn.ordered && (turn.order == kExtraOrder || turn.order < now.state.plays.size())),
        "an order comes from a card");
    invariant(turn.tactic != kUnknownCard || turn.tactic_spent, "a card that is at work is known");
    invariant(turn.start == kNone || now.state.on_map, "only a map has hexes to return to");
    invariant(!piece.turn.ordered || setting.seat(id) == now.state.seat, "a card orders only its player's pieces");
    check_place(now, id);
    check_objective(now, id);
    if (now.state.on_map && piece.in_play()) ++placed;
  }
  const auto filled = [&](const auto& grid) {
    return std::count_if(grid.begin(), grid.begin() + setting.board.size(), [](PieceId id) { return id != kNone; });
  };
  invariant(filled(now.state.unit_at) + filled(now.state.leader_at) == placed, "no piece is in two hexes");
}

bool makes_sense(const Situation& now, const KnownFact& known) {
  const Fact& fact = known.fact;
  if (fact.piece == kNone) return false;
  switch (fact.kind) {
    case Fact::Kind::Range:
      return known.value >= 1 && known.value <= HexBoard::kMaxSight;
    case Fact::Kind::Ground:
      return known.value >= 0 && known.value < std::ssize(now.setting.rules.grounds);
    case Fact::Kind::LeaderWith:
      return known.value == kNone ||
             (known.value < now.state.pieces.size() && now.setting.is_leader(PieceId(known.value)) &&
              now.piece(PieceId(known.value)).in_play());
    case Fact::Kind::RetreatRoom:
      return known.value >= 0 && known.value <= fact.hexes;
    case Fact::Kind::OrderedBy:
      return known.value >= 0 && known.value < now.state.plays.size();
    default:
      return known.value == 0 || known.value == 1;
  }
}

}  // namespace

void CommandHex::check(const Setting& setting, const State& state) {
  const Situation now{setting, state};
  check_pieces(now);
  check_frames(now);
  check_cards(now);
  for (const Engagement& melee : state.engagements) invariant(!melee.has(kNone), "a melee is between two units");
  for (const KnownFact& known : state.facts) invariant(makes_sense(now, known), "what the table said is possible");
  invariant(state.winner == now.victor() && state.drawn == (state.nightfall && state.winner == kNone),
            "a battle ends as soon as it is won, and no sooner");
  invariant(state.turn <= setting.dusk_turn() && (!state.nightfall || state.turn == setting.dusk_turn()),
            "night falls on the last turn");
}

}  // namespace adjutant::command_hex
