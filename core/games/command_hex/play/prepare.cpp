// Turning a card in play into a number of orders.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

class Preparation {
 public:
  Preparation(const Step& step, const PrepareFrame& frame)
      : step_(step), now_(step.now()), id_(frame.play), play_(step.state.plays[frame.play]) {}

  void run() const {
    if (play_.cancelled) return step_.pop();
    if (play_.card == kNone || card().is_reaction()) {
      step_.emit({.kind = Happening::NothingToOrder});
      return step_.pop();
    }
    switch (card().effect) {
      case Effect::Copy:
        return ask_copy();
      case Effect::Sections:
        return order_sections();
      case Effect::SharedSections:
        return give(orders_for(card().shared_orders()));
      case Effect::Explode:
        if (batteries_at_risk(now_).empty()) return order_any_one_unit();
        return step_.replace(BlastFrame{.dice = static_cast<std::int8_t>(card().count)});
      case Effect::TakeCommand:
        return ask_commander();
      case Effect::Dice:
        return ask_dice();
      case Effect::Rally:
        if (count_active([&](PieceId unit) { return now_.blocks_lost(unit) > 0; }) == 0) return step_.pop();
        return ask_dice();
      case Effect::Relocate:
        return now_.state.on_map ? step_.replace(RelocateFrame{}) : step_.pop();
      default:
        return prepare_troops();
    }
  }

  void take(const Answer& answer) const {
    switch (answer.verb) {
      case Verb::Card:
        play_.card = answer.card;
        return step_.emit({.kind = Happening::CardCopied, .seat = now_.state.seat, .card = answer.card});
      case Verb::OneUnit:
        return order_any_one_unit();
      case Verb::Order:
        return take_command(answer.piece);
      case Verb::Roll:
        return take_dice(answer);
      case Verb::Section:
        play_.section = static_cast<std::int8_t>(answer.value);
        return order_named_troops();
      default:
        return order_named_troops();
    }
  }

 private:
  [[nodiscard]] const Card& card() const { return now_.setting.card(play_.card); }

  [[nodiscard]] int count_active(auto predicate) const {
    return now_.count_pieces([&](PieceId piece) { return now_.is_active(piece) && predicate(piece); });
  }

  [[nodiscard]] bool is_named(PieceId piece) const {
    return card().effect == Effect::Leaders ? now_.setting.is_leader(piece) : card().troops.has(now_.type_id(piece));
  }
  [[nodiscard]] int count_named() const {
    return count_active([&](PieceId piece) { return is_named(piece); });
  }

  void give(int orders) const {
    play_.slots = {static_cast<std::int16_t>(orders)};
    step_.pop();
  }

  void order_any_one_unit() const {
    play_.plain = true;
    give(1);
  }

  void order_named_troops() const {
    // A table cannot tell which units are led, but there are no more of them than there are leaders.
    const int all = card().effect == Effect::Leaders && !now_.state.on_map ? count_named() : kMaxPieces;
    give(card().count > 0 ? card().count : all);
  }

  [[nodiscard]] int orders_for(int figure) const { return figure == Card::kCommand ? play_.command : figure; }

  void order_sections() const {
    for (int section = 0; section < kSections; ++section)
      play_.slots[section] = static_cast<std::int16_t>(orders_for(card().sections[section]));
    step_.pop();
  }

  void ask_copy() const {
    step_.ask(Topic::Copy, now_.state.seat);
    for (const CardId copy : cards_to_copy(now_)) step_.offer({.verb = Verb::Card, .card = copy});
    if (step_.question.options.empty()) play_.card = kNone;
  }

  void ask_commander() const {
    // At a table: the leader's own unit, and the rest of his group.
    if (!now_.state.on_map) return give(card().count + 1);
    step_.ask(Topic::TakeCommand, now_.state.seat);
    for (const PieceId leader : now_.state.piece_ids()) {
      if (!now_.is_active(leader) || !now_.setting.is_leader(leader) || now_.piece(leader).turn.ordered) continue;
      const auto in_reach = [&](int section) {
        return card().sections[section] != 0 && now_.stands_in(leader, section);
      };
      if (std::ranges::any_of(ids<int>(kSections), in_reach)) step_.offer({.verb = Verb::Order, .piece = leader});
    }
    // A leader with another army's unit must have the first order that he can be given.
    auto& options = step_.question.options;
    const auto may_wait = [&](const Answer& option) { return !now_.is_stranded(option.piece); };
    if (std::ranges::all_of(options, may_wait)) return step_.offer({.verb = Verb::OneUnit});
    std::erase_if(options, may_wait);
  }

  void take_command(PieceId leader) const {
    play_.leader = leader;
    order(step_, leader, id_);
    const PieceId unit = now_.unit_with(leader);
    if (now_.is_attached(leader) && now_.is_active(unit) && !now_.piece(unit).turn.ordered) {
      order(step_, unit, id_);
      step_.piece(unit).turn.with_leader = true;
    }
    give(card().count);
  }

  void ask_section() const {
    step_.ask(Topic::Section, now_.state.seat);
    for (const std::int16_t section : ids<std::int16_t>(kSections)) {
      if (count_active([&](PieceId piece) { return is_named(piece) && now_.stands_in(piece, section); }) == 0) continue;
      step_.offer({.verb = Verb::Section, .value = section});
    }
    if (step_.question.options.empty()) order_named_troops();
  }

  void prepare_troops() const {
    if (card().fallback && count_named() == 0) return order_any_one_unit();
    if (card().or_one_unit) {
      // At a table, moves need no answer, so only the other use can matter.
      if (!now_.state.on_map) return order_any_one_unit();
      step_.ask(Topic::CardUse, now_.state.seat);
      step_.offer({.verb = Verb::Done});
      return step_.offer({.verb = Verb::OneUnit});
    }
    if (card().one_section && now_.state.on_map) return ask_section();
    order_named_troops();
  }

  void ask_dice() const {
    Throw dice{play_.command};
    for (const ArmId arm : ids<ArmId>(now_.setting.rules.arms.size())) dice.counted.push_back(only(arm));
    if (card().effect == Effect::Dice) dice.counted.push_back(only(Symbol::Flag));
    step_.ask_dice(Topic::CardDice, now_.state.seat, dice, step_.key(Purpose::Card, now_.state.seat));
  }

  void take_dice(const Answer& answer) const {
    const bool rally = card().effect == Effect::Rally;
    step_.emit_roll(answer, Purpose::Card);
    step_.emit({.kind = rally ? Happening::RallyRolled : Happening::OrdersRolled,
                .seat = now_.state.seat,
                .tally = answer.tally});
    if (rally) return step_.replace(RallyFrame{.play = id_, .blocks = answer.tally});
    std::ranges::copy(answer.tally, play_.slots.begin());
    step_.pop();
  }

  const Step& step_;
  Situation now_;
  std::int8_t id_;
  Play& play_;
};

}  // namespace

void run(const Step& step, PrepareFrame& frame) { Preparation(step, frame).run(); }

void take(const Step& step, PrepareFrame& frame, const Answer& answer) { Preparation(step, frame).take(answer); }

bool orders_nobody(const Setting& setting, const State& state, CardId card) {
  const Effect effect = setting.card(card).effect;
  if (effect == Effect::Relocate || effect == Effect::Explode) return false;
  const auto trial = std::make_unique<State>(state);
  Question question;
  const Step step{setting, *trial, question, nullptr};
  trial->plays.clear();
  trial->plays.push_back(
      {.played = card, .card = card, .command = static_cast<std::int8_t>(state.command.hands[state.seat].size())});
  step.push(PrepareFrame{});
  while (trial->frames.size() > state.frames.size() && question.options.empty())
    Preparation(step, PrepareFrame{.play = 0}).run();
  const auto is_within_orders = [&](PieceId piece) { return within_orders(step.now(), piece); };
  return question.options.empty() && std::ranges::none_of(state.piece_ids(), is_within_orders);
}

// Rally: blocks come back, and the units that gain them are ordered.
// One arm at a time, so that a choice is only ever between units that compete for the same blocks.
void run(const Step& step, RallyFrame& frame) {
  for (int arm = 0; arm < kMaxArms; ++arm) {
    if (frame.blocks[arm] == 0) continue;
    int missing = 0;
    for (const PieceId unit : step.state.piece_ids()) {
      const int lost = step.now().blocks_lost(unit);
      if (!step.now().is_active(unit) || step.setting.is_leader(unit) || step.now().type(unit).arm != arm || lost == 0)
        continue;
      missing += lost;
      step.offer({.verb = Verb::Rally, .piece = unit});
    }
    if (missing == 0) continue;
    // With a block for every gap there is nothing to choose.
    if (missing <= frame.blocks[arm]) step.question.options.resize(1);
    return step.ask(Topic::Rally, step.state.seat);
  }
  step.pop();
}

void take(const Step& step, RallyFrame& frame, const Answer& answer) {
  Piece& unit = step.piece(answer.piece);
  --frame.blocks[step.now().type(answer.piece).arm];
  ++unit.blocks;
  unit.turn.ordered = true;
  unit.turn.order = frame.play;
  step.emit({.kind = Happening::Rallied, .piece = answer.piece, .total = unit.blocks});
}

}  // namespace adjutant::command_hex
