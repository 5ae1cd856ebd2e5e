// What is true of every state that the rules can reach. The tests check it after each answer, and a save must pass it
// before any rule runs.

#include "core/games/command_hex/format/invariant.hpp"

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/cards.hpp"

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

void check_hand_sizes(const Situation& now) {
  const auto& seats = now.setting.scenario.seats;
  std::array<int, kSides> surplus{};
  for (int seat = 0; seat < now.setting.seats(); ++seat) {
    invariant(count_squares(now, seat) <= now.setting.rules.switches.square_slots, "a player has only so many squares");
    const int cards = command_cards_of(now, seat);
    const int usual = seats[seat].hand + now.state.adjusted.hands[seat];
    const auto confers = [&](const Scenario::Seat& ally) { return ally.side == seats[seat].side && ally.conference; };
    const bool right = now.state.turn == 0 ? cards <= usual : cards == usual;
    invariant((right || std::ranges::any_of(seats, confers)) && cards <= kMaxHand,
              "each card that leaves a hand is made good");
    surplus[now.setting.seat_sides[seat]] += cards - usual;
  }
  invariant(now.state.turn == 0 || surplus == std::array<int, kSides>{},
            "a conference only moves cards between allies");
}

void check_deck(const Situation& now, Deck deck) {
  const State& state = now.state;
  const bool real = now.setting.options.real_cards;
  std::array<int, kMaxCardKinds + 1> seen{};
  const auto count_pile = [&](const Pile& pile) {
    std::ranges::transform(seen, pile.counts, seen.begin(), std::plus{});
  };
  count_pile(state.cards(deck).deck);
  count_pile(state.cards(deck).discards);
  std::ranges::for_each(state.cards(deck).hands, count_pile);
  if (const auto* draw = state.find<DrawFrame>(); draw != nullptr && draw->deck == deck) {
    for (const CardId card : draw->seen) ++seen[card];
  }
  if (deck == Deck::Command) {
    std::ranges::for_each(state.exchanged, count_pile);
    for (const Piece& piece : state.pieces) {
      if (piece.parked != kNone) ++seen[piece.parked];
    }
    for (const Play& play : state.plays) {
      if (!real && play.played != kNone && state.find<TurnFrame>()->stage <= TurnFrame::Stage::Discard)
        ++seen[play.played];
    }
  }
  invariant(seen[kUnknownCard] <= (real ? now.setting.rules.deck_size(deck) : 0), "the app knows its own cards");
  for (const CardId id : now.setting.card_ids()) {
    const Card& card = now.setting.card(id);
    invariant(seen[id] == (real || card.deck != deck ? 0 : card.copies), "no card is made or mislaid");
  }
}

/// No card is made or mislaid, and each is in its own deck. The frames must be sound.
void check_cards(const Situation& now) {
  check_hand_sizes(now);
  check_deck(now, Deck::Command);
  check_deck(now, Deck::Tactician);
  for (const auto& cards : now.state.last_cards) {
    const auto copyable = [&](CardId card) { return card != kNone && now.setting.card(card).effect != Effect::Copy; };
    invariant(std::ranges::all_of(cards, copyable), "Counter-Attack copies a card that did something");
  }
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
