#include "core/games/command_hex/field/command.hpp"

#include <optional>

namespace adjutant::command_hex {
namespace {

constexpr unsigned kFirstSlot = 1;

unsigned sections_named(const Card& card) {
  unsigned named = 0;
  for (unsigned section = 0; section < kSections; ++section) named |= card.sections[section] != 0 ? 1U << section : 0;
  return named;
}

std::optional<Allowance> move_by_card(const Situation& now, CardId card, PieceId piece, bool led) {
  if (card == kNone) return std::nullopt;
  for (const MoveRule& rule : now.setting.card(card).moves) {
    if (rule.troops.has(now.type_id(piece)) && (led || !rule.led)) return Allowance{rule.move, rule.move_and_battle};
  }
  return std::nullopt;
}

bool among_troops(const Situation& now, const Play& play, PieceId piece) {
  const Card& card = now.setting.card(play.card);
  if (!card.troops.has(now.type_id(piece)) || (card.no_squares && now.piece(piece).square)) return false;
  if (!now.state.on_map) return true;
  if (play.section != kNone && !now.stands_in(piece, play.section)) return false;
  // On the border, the only order is to march on.
  if (now.on_border(piece) && move_by_card(now, play.card, piece, false).value_or(Allowance{1}).move == 0) return false;
  return card.contact == Contact::Any || now.touches_enemy_unit(piece) == (card.contact == Contact::Touching);
}

/// Take Command: the leader's own hex costs no order, and each other unit must touch the group so far.
bool joins_group(const Situation& now, int play, PieceId unit) {
  if (now.setting.is_leader(unit)) return false;
  if (!now.state.on_map) return true;
  if (now.hex(unit) == now.hex(now.state.plays[play].leader)) return false;
  return std::ranges::any_of(now.setting.board.neighbours(now.hex(unit)), [&](Hex hex) {
    if (hex == kNone || now.occupant(hex) == kNone) return false;
    return now.piece(now.occupant(hex)).turn.order == play || hex == now.hex(now.state.plays[play].leader);
  });
}

Allowance usual_allowance(const Situation& now, PieceId piece) {
  const Setting& setting = now.setting;
  if (setting.is_leader(piece)) return {.move = setting.rules.switches.leader_move};
  const UnitType& type = now.type(piece);
  if (!now.piece(piece).turn.changed)
    return {.move = type.move, .move_and_battle = type.move_and_battle, .keeps_clear = type.keeps_clear};
  const int move = setting.rules.units[type.changed].move_after_change;
  return {move, move};
}

/// Dragoons keep the order that they were given, whether they then mount or dismount.
ArmId arm_when_ordered(const Situation& now, PieceId unit) {
  const UnitType& type = now.type(unit);
  return now.piece(unit).turn.changed ? now.setting.rules.units[type.changed].arm : type.arm;
}

/// At a table, a unit that has only left square has an order, but nobody has said whose.
bool order_is_certain(const Situation& now, PieceId piece) {
  const Activity& activity = now.piece(piece).turn;
  if (now.state.on_map || activity.battled || activity.order == kExtraOrder) return true;
  return activity.order != kNone && now.has_effect(now.state.plays[activity.order], Effect::Rally);
}

}  // namespace

unsigned slots_for(const Situation& now, int play_id, PieceId piece) {
  const Play& play = now.state.plays[play_id];
  if (!now.is_active(piece) || !play.gives_orders()) return 0;
  const bool leader = now.setting.is_leader(piece);
  if (play.plain) return leader && !now.has_effect(play, Effect::Explode) ? 0 : kFirstSlot;
  switch (now.setting.card(play.card).effect) {
    case Effect::Sections:
      return now.sections(piece);
    case Effect::SharedSections:
      return (now.sections(piece) & sections_named(now.setting.card(play.card))) != 0 ? kFirstSlot : 0;
    case Effect::TakeCommand:
      return joins_group(now, play_id, piece) ? kFirstSlot : 0;
    case Effect::Troops:
      return among_troops(now, play, piece) ? kFirstSlot : 0;
    case Effect::Leaders:
      return leader || !now.state.on_map || now.is_led(piece) ? kFirstSlot : 0;
    case Effect::Dice:
      return 1U << now.setting.rules.arms.size() | (leader ? 0U : only(arm_when_ordered(now, piece)));
    default:
      return 0;
  }
}

OrderPool::OrderPool(const Situation& now, int play) : room_(now.state.plays[play].slots) {
  for (const PieceId piece : now.state.piece_ids()) {
    if (now.piece(piece).turn.order == play) add(slots_for(now, play, piece));
  }
}

// Hall's condition: no set of slots has more pieces that can go nowhere else than it has room.
bool OrderPool::fits() const {
  for (unsigned set = wanted_; set != 0; set = (set - 1) & wanted_) {
    int spare = 0;
    for (unsigned kind = 0; kind < room_.size(); ++kind) spare += (set >> kind & 1U) != 0 ? room_[kind] : 0;
    for (unsigned subset = set; subset != 0; subset = (subset - 1) & set) spare -= taken_[subset];
    if (spare < 0) return false;
  }
  return true;
}

bool OrderPool::has_room_for(unsigned slots) const {
  OrderPool more = *this;
  more.add(slots);
  return slots != 0 && more.fits();
}

FixedVector<std::int8_t, kMaxPlays> plays_in_doubt(const Situation& now, PieceId unit) {
  const auto& plays = now.state.plays;
  if (plays.size() < 2 || order_is_certain(now, unit)) return {};
  const bool first_is_special =
      !plays[0].plain && plays[0].gives_orders() && !now.setting.card(plays[0].card).is_section_card();
  if (!first_is_special || slots_for(now, 0, unit) == 0 || slots_for(now, 1, unit) == 0) return {};
  return {0, 1};
}

std::int8_t order_of(const Situation& now, PieceId piece) {
  const Activity& activity = now.piece(piece).turn;
  if (order_is_certain(now, piece)) return activity.order;
  if (const auto told = now.state.facts.value_of({Fact::Kind::OrderedBy, piece}))
    return static_cast<std::int8_t>(*told);
  if (activity.ordered) return activity.order;
  std::int8_t likeliest = kNone;
  for (const std::int8_t play : now.state.play_ids()) {
    const unsigned slots = slots_for(now, play, piece);
    if (slots == 0) continue;
    if (now.state.plays.size() == 1 || OrderPool(now, play).has_room_for(slots)) return play;
    likeliest = play;
  }
  return likeliest;
}

bool within_orders(const Situation& now, PieceId piece) {
  return now.piece(piece).turn.ordered || std::ranges::any_of(now.state.play_ids(), [&](int play) {
           return OrderPool(now, play).has_room_for(slots_for(now, play, piece));
         });
}

FixedVector<CardId, kMaxSeats * kMaxPlays> cards_to_copy(const Situation& now) {
  FixedVector<CardId, kMaxSeats * kMaxPlays> cards;
  for (int seat = 0; seat < now.setting.seats(); ++seat) {
    if (now.setting.seat_sides[seat] == now.active_side()) continue;
    for (const CardId last : now.state.last_cards[seat]) {
      const CardId copy = now.setting.card(last).mirrored;
      if (!std::ranges::contains(cards, copy)) cards.push_back(copy);
    }
  }
  return cards;
}

CardId card_for(const Situation& now, PieceId piece) {
  const std::int8_t order = order_of(now, piece);
  if (order == kNone || order == kExtraOrder || now.state.plays[order].plain) return kNone;
  return now.state.plays[order].card;
}

Combat combat_allowed(const Situation& now, PieceId unit) {
  if (now.has_tactic(unit, Effect::Skirmish)) return Combat::Fire;
  const CardId card = card_for(now, unit);
  return card == kNone ? Combat::Any : now.setting.card(card).combat;
}

Allowance allowance(const Situation& now, PieceId piece, bool led) {
  return allowance_under(now, card_for(now, piece), piece, led);
}

Allowance allowance_under(const Situation& now, CardId card, PieceId piece, bool led) {
  if (now.piece(piece).square || now.is_garrison(piece)) return {};
  const CardId tactic = now.tactic(piece);
  Allowance allowed = move_by_card(now, card, piece, led).value_or(usual_allowance(now, piece));
  allowed = move_by_card(now, tactic, piece, led).value_or(allowed);
  allowed.skirmish = now.has_tactic(piece, Effect::Skirmish);
  // A card that needs a leader does nothing for a unit that leaves him behind.
  if (now.has_tactic(piece, Effect::Forward) && (led || now.setting.card(tactic).leader != Leading::With)) {
    const int gain = now.setting.card(tactic).count;
    allowed.move = std::min(allowed.move + gain, kMaxMove);
    if (allowed.move_and_battle > 0) allowed.move_and_battle += gain;
  }
  allowed.move = now.weather().slowed(allowed.move);
  allowed.move_and_battle = now.weather().slowed(allowed.move_and_battle);
  const int bonus = now.setting.roads.empty() || allowed.move == 0 ? 0 : now.setting.rules.switches.road_bonus;
  if (bonus > 0) allowed.by_road = std::min(allowed.move + bonus, kMaxMove);
  allowed.relieves = now.setting.has_garrisons && !now.setting.is_leader(piece) && !allowed.skirmish;
  return allowed;
}

}  // namespace adjutant::command_hex
