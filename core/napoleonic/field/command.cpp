#include "core/napoleonic/field/command.hpp"

namespace adjutant::napoleonic {
namespace {

constexpr unsigned kFirstSlot = 1;
constexpr unsigned kAnySection = 0b111;
constexpr unsigned kAnyPieceSlot = 1U << static_cast<unsigned>(kArms);

unsigned sections_of(const Situation& now, PieceId piece) {
  return now.state.on_map ? now.setting.tiles[now.hex(piece)].sections[now.setting.side(piece)] : kAnySection;
}

bool among_troops(const Situation& now, const Card& card, PieceId piece) {
  if (!card.troops.has(now.setting.type_id(piece)) || (card.no_squares && now.piece(piece).square)) return false;
  if (!now.state.on_map) return true;
  const int section = now.state.play.section;
  if (section != kNone && (sections_of(now, piece) >> static_cast<unsigned>(section) & 1U) == 0) return false;
  return card.contact == Contact::Any || now.touches_enemy_unit(piece) == (card.contact == Contact::Touching);
}

}  // namespace

unsigned slots_for(const Situation& now, PieceId piece) {
  const Play& play = now.state.play;
  if (play.card == kNone || !now.is_active(piece)) return 0;
  const bool leader = now.setting.is_leader(piece);
  if (play.plain) return leader ? 0 : kFirstSlot;
  const Card& card = now.setting.rules.cards[play.card];
  switch (card.effect) {
    case Effect::Sections:
      return sections_of(now, piece);
    case Effect::Troops:
      return among_troops(now, card, piece) ? kFirstSlot : 0;
    case Effect::Leaders:
      return leader || !now.state.on_map || now.leader_with(piece) != kNone ? kFirstSlot : 0;
    case Effect::Dice:
      return kAnyPieceSlot | (leader ? 0 : 1U << static_cast<unsigned>(now.setting.type(piece).arm));
    default:
      return 0;
  }
}

OrderPool::OrderPool(const Situation& now) : room_(now.state.play.slots) {
  for (const PieceId piece : now.state.piece_ids()) {
    if (now.piece(piece).turn.ordered) add(slots_for(now, piece));
  }
}

// Hall's condition: no set of slots has more pieces that can go nowhere else than it has room.
bool OrderPool::fits() const {
  for (unsigned set = 1; set < kSets; ++set) {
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

bool within_orders(const Situation& now, PieceId piece) {
  return now.piece(piece).turn.ordered || OrderPool(now).has_room_for(slots_for(now, piece));
}

CardId card_for(const Situation& now, PieceId piece) {
  const bool under_card = now.state.on_map ? now.piece(piece).turn.ordered : slots_for(now, piece) != 0;
  return under_card && !now.state.play.plain ? now.state.play.card : CardId{kNone};
}

Combat combat_allowed(const Situation& now, PieceId unit) {
  const CardId card = card_for(now, unit);
  return card == kNone ? Combat::Any : now.setting.rules.cards[card].combat;
}

Allowance allowance(const Situation& now, PieceId piece, bool led) {
  const Setting& setting = now.setting;
  if (now.piece(piece).square) return {};
  if (const CardId card = card_for(now, piece); card != kNone) {
    for (const MoveRule& rule : setting.rules.cards[card].moves) {
      if (rule.troops.has(setting.type_id(piece)) && (led || !rule.led)) return {rule.move, rule.move_and_battle};
    }
  }
  if (setting.is_leader(piece)) return {.move = setting.rules.switches.leader_move};
  return {setting.type(piece).move, setting.type(piece).move_and_battle};
}

}  // namespace adjutant::napoleonic
