// What is true of every state that the rules can reach. The tests check it after each answer, and a save must pass it
// before any rule runs.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/cards.hpp"

namespace adjutant::command_hex {
namespace {

void invariant(bool holds, std::string_view rule) { require(holds, "It breaks this rule: {}.", rule); }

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
  bool operator()(const RaisingFrame& frame) const {
    return in_turn(TurnStage::FirstMove) && now_.setting.scenario.seats[frame.seat].mother_russia;
  }
  bool operator()(const FirstMoveFrame& /*frame*/) const { return in_turn(TurnStage::Begin) && now_.state.turn == 0; }
  bool operator()(const GuerrillaFrame& /*frame*/) const {
    return in_turn(TurnStage::Prepare) && is_play(0) && now_.state.plays[0].played != kNone;
  }
  bool operator()(const RandomCardFrame& frame) const {
    return now_.state.command.hands[frame.seat].size() > 0 &&
           (frame.square == kNone ? in_turn(TurnStage::Card)
                                  : in_turn(TurnStage::Deal) && standing_unit(frame.square) &&
                                        now_.setting.seat(frame.square) == frame.seat);
  }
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

/// The frames stack as the rules would stack them, and each names pieces that can play its parts.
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
                objective.has_room_for(std::ranges::count(now.state.pieces, piece.objective, &Piece::objective)),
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
    invariant(piece.blocks <= now.full_strength(id), "no piece is above its starting strength");
    invariant(piece.in_play() == (piece.blocks > 0), "a piece is in play while it has a block");
    invariant(piece.status != Status::Spare || setting.roster[id].spare, "only what a rule may raise is spare");
    invariant(piece.stations == 0 || (now.is_unit(id) && !now.state.on_map), "only a table is told who is where");
    invariant(piece.status != Status::Awaited || setting.roster[id].arrives > 0, "only reinforcements are awaited");
    const bool may_change = !setting.is_leader(id) && setting.rules.units[setting.roster[id].type].changed != kNone;
    invariant(may_change || (!piece.changed && !piece.turn.changed), "only dragoons mount and dismount");
    invariant(!piece.unloaded || setting.is_pike_and_shot(id), "only foot is unloaded");
    invariant(!piece.square || (piece.in_play() && now.is(id, Trait::FormsSquare)), "only some arms form square");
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
    const int usual = seats[seat].hand + now.state.adjusted.hands[seat] + now.state.counters[seat].hand_change;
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
  const bool real = now.setting.options.counts_cards();
  std::array<int, kMaxCardKinds + 1> seen{};
  const auto count_pile = [&](const Pile& pile) {
    std::ranges::transform(seen, pile.counts, seen.begin(), std::plus{});
  };
  count_pile(state.cards(deck).deck);
  if (!now.setting.options.apart) count_pile(state.cards(deck).discards);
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
    invariant(card.deck == deck || state.cards(deck).discards[id] == 0, "a card is discarded to its own deck");
    invariant(seen[id] == (real || card.deck != deck ? 0 : card.copies), "no card is made or mislaid");
  }
}

/// No card is made or mislaid, and each is in its own deck. The frames must be sound.
void check_cards(const Situation& now) {
  check_hand_sizes(now);
  check_deck(now, Deck::Command);
  check_deck(now, Deck::Tactician);
  for (const Counters& counters : now.state.counters) {
    invariant(counters.pledged != kUnknownCard || (now.setting.options.apart && now.state.find<FirstMoveFrame>()),
              "a card lies face down only until both have chosen");
  }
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
  for (const DugWorks& works : state.dug)
    invariant(state.on_map && works.hex != kNone && !setting.ground(works.hex).fortified.empty(),
              "works are dug in ground that takes them");
  for (const KnownFact& known : state.facts) invariant(makes_sense(now, known), "what the table said is possible");
  invariant(state.winner == now.victor() && state.drawn == (state.nightfall && state.winner == kNone),
            "a battle ends as soon as it is won, and no sooner");
  invariant(state.turn <= setting.dusk_turn() && (!state.nightfall || state.turn == setting.dusk_turn()),
            "night falls on the last turn");
}

}  // namespace adjutant::command_hex
