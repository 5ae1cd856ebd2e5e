// The turn: objectives, the cards, orders, moves, combat, and the draw.

#include "core/games/command_hex/play/turn.hpp"

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::command_hex {
namespace {

void enter(TurnFrame& frame, TurnFrame::Stage stage) {
  frame.stage = stage;
  frame.next_play = 0;
}

int turns_ended(const TurnFrame& frame) { return std::max<int>(frame.missed, 1); }

void deal(const Step& step, TurnFrame& frame) {
  for (const SeatId seat : step.setting.seat_ids()) {
    const Scenario::Seat& army = step.setting.scenario.seats[seat];
    if (step.state.command.hands[seat].size() + count_parked(step.now(), seat) < army.hand)
      return step.push(DrawFrame{.seat = seat});
    if (step.state.tactician.hands[seat].size() < army.tactics)
      return step.push(DrawFrame{.seat = seat, .deck = Deck::Tactician});
  }
  for (const PieceId unit : step.state.piece_ids()) {
    if (!step.setting.roster[unit].in_square || step.piece(unit).square) continue;
    if (step.now().type(unit).mass) return begin_square(step, unit, kNone);
    return step.push(RandomCardFrame{step.setting.seat(unit), unit});
  }
  enter(frame, TurnFrame::Stage::Raising);
}

void prepare_armies(const Step& step, TurnFrame& frame) {
  const bool raising = frame.stage == TurnFrame::Stage::Raising;
  enter(frame, raising ? TurnFrame::Stage::FirstMove : TurnFrame::Stage::Begin);
  if (const SeatId seat = next_to_raise(step.setting, 0); raising && seat != kNone)
    step.push(RaisingFrame{.seat = seat});
  if (!raising && step.setting.scenario.first_move != Scenario::FirstMove::AsListed) step.push(FirstMoveFrame{});
}

ComingTurn coming_turn(const Step& step, const TurnFrame& frame) {
  return {step.state.turn + turns_ended(frame), step.now().active_side()};
}

void bring_reinforcement(const Step& step, PieceId piece) {
  if (step.piece(piece).status != Status::Awaited) return;

  const Hex entry(entry_cell(step.setting, step.state, piece));
  if (step.state.on_map) step.piece(piece).hex = entry;
  const Hex hex = step.state.on_map ? nearest_room(step.now(), piece) : Hex{kNone};
  if (step.state.on_map && hex == kNone) return;
  bring_on(step, piece, hex, step.setting.roster[piece].fielded);
  step.announce(CommonEvent::Kind::Arrived, piece, step.state.on_map ? hex : entry);
}

void begin(const Step& step, TurnFrame& frame) {
  State& state = step.state;
  const int previous = state.turn;
  state.turn += turns_ended(frame);
  step.emit({.kind = Happening::TurnBegan, .seat = state.seat, .amount = state.turn});
  if (frame.weather_changed) announce_weather(step);
  start_turn(step, previous, [&](int unit) { bring_reinforcement(step, PieceId(unit)); });
  frame = {.stage = TurnFrame::Stage::Card};
  move_markers(step, step.now().active_side());
  if (!std::ranges::contains(step.setting.objectives, step.now().active_side(), &Objective::side) &&
      !std::ranges::contains(step.setting.awards, ObjectiveKind::Hold, &Award::kind))
    return;
  ObjectivesFrame objectives;
  for (const PieceId unit : state.piece_ids()) {
    const Piece& piece = state.pieces[unit];
    const int side = step.setting.side(unit);
    if (side != step.now().active_side() || !step.now().is_unit(unit)) continue;
    const Hex hex = state.on_map ? piece.hex : step.setting.start(unit);
    const std::int8_t objective = step.now().knows_positions() ? step.setting.objective_at(hex, side) : piece.objective;
    if (objective != kNone) objectives.holders.push_back({unit, objective});
  }
  step.push(objectives);
}

void prepare(const Step& step, TurnFrame& frame) {
  const Situation now = step.now();
  auto& plays = step.state.plays;
  if (const SeatId seat = guerrilla_seat(now); seat != kNone && frame.next_play == 0 && !frame.harassed) {
    frame.harassed = true;
    return step.push(GuerrillaFrame{.seat = seat});
  }
  if (frame.next_play < plays.size()) return step.push(PrepareFrame{.play = frame.next_play++});
  // Two section cards are one pool of orders.
  if (plays.size() == 2 && now.has_effect(plays[0], Effect::Sections) && now.has_effect(plays[1], Effect::Sections)) {
    std::ranges::transform(plays[0].slots, plays[1].slots, plays[1].slots.begin(), std::plus<std::int16_t>{});
    plays[0].slots = {};
  }
  const auto is_void = [&](const Play& play) {
    return play.card == kNone || play.cancelled || step.setting.card(play.card).is_reaction() ||
           (now.has_effect(play, Effect::Explode) && !play.plain);
  };
  const bool nothing_to_do =
      std::ranges::all_of(plays, is_void) && step.state.tactician.hands[step.state.seat].size() == 0;
  if (nothing_to_do) return enter(frame, TurnFrame::Stage::Discard);
  enter(frame, step.state.on_map ? TurnFrame::Stage::Orders : TurnFrame::Stage::Attacks);
}

void give_orders(const Step& step, TurnFrame& frame) {
  if (frame.next_play == step.state.plays.size()) return enter(frame, TurnFrame::Stage::Moves);
  const std::int8_t play = frame.next_play++;
  if (step.state.plays[play].gives_orders()) step.push(OrdersFrame{.play = play});
}

void finish_card(const Step& step, const Card& card) {
  State& state = step.state;
  const bool two_decks = step.setting.rules.deck_size(Deck::Tactician) > 0;
  if (card.reshuffle) reshuffle(step, Deck::Command);
  if (card.reshuffle && two_decks) reshuffle(step, Deck::Tactician);
  for (int seat = 0; seat < step.setting.seats() && two_decks; ++seat) {
    const bool own = card.tactician_draw == TacticianDraw::Own && seat == state.seat;
    if (own || card.tactician_draw == TacticianDraw::All) ++state.tactician.owed[seat];
  }
}

void finish_cards(const Step& step) {
  State& state = step.state;
  state.last_cards[state.seat].clear();
  for (const Play& play : state.plays) {
    if (play.played != kNone) discard(step, play.played);
    if (play.played != kNone && !play.cancelled)
      move_markers(step, step.now().active_side(), step.setting.card(play.played).id);
    if (play.card != kNone) state.last_cards[state.seat].push_back(play.card);
  }
  for (const CardId card : state.last_cards[state.seat]) finish_card(step, step.setting.card(card));
  grow_hand(step);
}

/// The active seat first, so that it has the last of a deck that runs out.
bool draws_what_is_owed(const Step& step, Deck deck) {
  for (int later = 0; later < step.setting.seats(); ++later) {
    const auto seat = static_cast<SeatId>((step.state.seat + later) % step.setting.seats());
    auto& owed = step.state.cards(deck).owed[seat];
    if (owed == 0) continue;
    --owed;
    step.push(DrawFrame{.seat = seat, .deck = deck});
    return true;
  }
  return false;
}

void refill(const Step& step, TurnFrame& frame) {
  const State& state = step.state;
  if (draws_what_is_owed(step, Deck::Command)) return;
  if (frame.next_play == state.plays.size()) return enter(frame, TurnFrame::Stage::Tactics);
  const Play& play = state.plays[frame.next_play++];
  const Scenario::Seat& army = step.setting.scenario.seats[state.seat];
  const int count = play.card == kNone || play.cancelled ? 1 : step.setting.card(play.card).draw;
  step.push(DrawFrame{.seat = state.seat,
                      .count = static_cast<std::int8_t>(count),
                      .may_trade = count > 1 && frame.missed == 0 && (army.guerrillas != kNone || army.time_pressure)});
}

void draw_tactics(const Step& step, TurnFrame& frame) {
  if (draws_what_is_owed(step, Deck::Tactician)) return;
  enter(frame, TurnFrame::Stage::Finish);
  if (step.setting.scenario.seats[step.state.seat].conference && frame.missed == 0) step.push(ConferenceFrame{});
}

}  // namespace

void pass_turn(const Step& step, TurnFrame& frame) {
  State& state = step.state;
  for (Piece& piece : state.pieces) piece.turn = {};
  state.engagements.erase_if([&](const Engagement& melee) { return melee.last_turn || frame.missed > 1; });
  for (Engagement& melee : state.engagements) melee.last_turn = true;
  state.plays.clear();
  state.fresh = {};
  state.adjusted.attack_dice = 0;
  state.seat = static_cast<SeatId>((state.seat + turns_ended(frame)) % step.setting.seats());
  frame = {.stage = has_draws(step, coming_turn(step, frame)) ? TurnFrame::Stage::Weather : TurnFrame::Stage::Begin,
           .missed = frame.missed};
}

void run(const Step& step, TurnFrame& frame) {
  switch (frame.stage) {
    case TurnFrame::Stage::Deal:
      return deal(step, frame);
    case TurnFrame::Stage::Raising:
    case TurnFrame::Stage::FirstMove:
      return prepare_armies(step, frame);
    case TurnFrame::Stage::Weather:
      return ask_draws(step, step.state.seat, step.key(Purpose::Weather, kNone), coming_turn(step, frame),
                       &Answer::value);
    case TurnFrame::Stage::Begin:
      return begin(step, frame);
    case TurnFrame::Stage::Card:
      if (deserters_leave(step) || shrinks_hand(step)) return;
      return ask_card(step, frame);
    case TurnFrame::Stage::SecondCard:
      return ask_second_card(step);
    case TurnFrame::Stage::Prepare:
      return prepare(step, frame);
    case TurnFrame::Stage::Orders:
      return give_orders(step, frame);
    case TurnFrame::Stage::Moves:
      enter(frame, TurnFrame::Stage::Attacks);
      return step.push(MovesFrame{});
    case TurnFrame::Stage::Attacks:
      if (step.state.on_map && begin_reloading(step, frame)) return;
      enter(frame, TurnFrame::Stage::Discard);
      return step.push(AttacksFrame{});
    case TurnFrame::Stage::Discard:
      if (night_falls(step)) return check_victory(step);
      if (begin_reloading(step, frame)) return;
      enter(frame, TurnFrame::Stage::Refill);
      return finish_cards(step);
    case TurnFrame::Stage::Refill:
      return refill(step, frame);
    case TurnFrame::Stage::Tactics:
      return draw_tactics(step, frame);
    case TurnFrame::Stage::Finish:
      return pass_turn(step, frame);
  }
}

void take(const Step& step, TurnFrame& frame, const Answer& answer) {
  if (answer.verb != Verb::Weather) return take_opening(step, frame, answer);
  if (takes_arrival(step, answer.weather, answer.value, coming_turn(step, frame))) return;
  frame = {.stage = TurnFrame::Stage::Begin,
           .weather_changed = answer.weather != step.state.weather,
           .missed = frame.missed};
  step.state.weather = answer.weather;
}

}  // namespace adjutant::command_hex
