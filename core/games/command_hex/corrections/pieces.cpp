// A piece's strength, its place and its states.

#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/corrections/corrections.hpp"
#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/turn.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

/// Whether a unit that comes to this hex joins a lone leader who is under attack, and so is no longer a target.
bool shields_target(const Situation& now, Hex hex) {
  const auto* combat = now.state.find<CombatFrame>();
  return hex != kNone && combat != nullptr && now.occupant(hex) == combat->target &&
         now.setting.is_leader(combat->target);
}

bool is_fighting(const State& state, PieceId piece) {
  const auto* combat = state.find<CombatFrame>();
  const auto* flight = state.find<FlightFrame>();
  const auto* advance = state.find<AdvanceFrame>();
  return (combat != nullptr &&
          (combat->attacker == piece || combat->target == piece || combat->guns.contains(piece))) ||
         (flight != nullptr && flight->leader == piece) || (advance != nullptr && advance->unit == piece);
}

/// A piece has come to a hex or gone from it, so whatever was planned around it no longer holds.
void cancel_steps_around(const Step& step, PieceId piece, Hex hex) {
  State& state = step.state;
  if (is_fighting(state, piece) || shields_target(step.now(), hex)) {
    const auto goes_on = [](const Frame& frame) {
      return std::holds_alternative<AttacksFrame>(frame) || std::holds_alternative<BlastFrame>(frame);
    };
    while (!goes_on(state.frames.back())) step.pop();
    state.facts.clear();
    state.adjusted.roll_dice = 0;
    if (!state.over()) step.emit({.kind = Happening::CombatAbandoned});
  }
  if (auto* attacks = state.find<AttacksFrame>()) *attacks = {.closing = attacks->closing};
  if (auto* flight = state.find<FlightFrame>()) *flight = {.leader = flight->leader};
  if (auto* objectives = state.find<ObjectivesFrame>()) {
    objectives->holders.erase_if([&](const auto& holder) { return holder.unit == piece; });
  }
}

void set_strength(const Step& step, PieceId piece, int blocks) {
  Piece& present = step.piece(piece);
  if (blocks > present.blocks) step.announce(CommonEvent::Kind::Restored, piece, kNone, blocks - present.blocks);
  if (present.in_play() && blocks > 0) {
    present.blocks = static_cast<std::int8_t>(blocks);
    return;
  }
  const Hex hex = blocks > 0 && step.state.on_map ? nearest_room(step.now(), piece) : present.hex;
  cancel_steps_around(step, piece, hex);
  if (blocks == 0) return take_off(step, piece, Status::Lost);
  if (present.status == Status::Awaited) step.announce(CommonEvent::Kind::Arrived, piece, hex);
  bring_on(step, piece, hex, blocks);
}

void lose_outside_combat(const Step& step, PieceId piece, int blocks) {
  step.announce(CommonEvent::Kind::Lost, piece, step.piece(piece).hex, blocks);
  if (blocks == step.piece(piece).blocks) cancel_steps_around(step, piece, kNone);
  lose_blocks(step, piece, blocks);
}

void reposition(const Step& step, PieceId piece, Hex hex) {
  const Situation now = step.now();

  const bool led = now.is_led(piece) && may_stand(now, now.leader_with(piece), hex);
  cancel_steps_around(step, piece, hex);
  if (led) cancel_steps_around(step, now.leader_with(piece), hex);
  displace(step, piece, hex, led);
}

enum Doing : std::uint8_t { NoOrder, Ordered, HasMoved, Spent };

std::vector<int> objectives_open_to(const Situation& now, PieceId unit) {
  const Setting& setting = now.setting;
  std::vector<int> values{kNone};
  for (const std::int8_t id : ids<std::int8_t>(setting.objectives.size())) {
    const Objective& objective = setting.objectives[id];
    const bool there = !now.state.on_map || setting.objective_at(now.hex(unit), objective.side) == id;
    const bool room = objective.has_room_for(std::ranges::count(now.state.pieces, id, &Piece::objective) + 1);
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
  begin_square(step, unit,
               hand.size() > 1 && !step.now().type(unit).mass ? hand.take_at_random(generator) : CardId{kNone});
  reopen_fight(step, unit);
}

void set_activity(const Step& step, PieceId piece, int doing) {
  if (is_fighting(step.state, piece)) cancel_steps_around(step, piece, kNone);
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
  hold_objective(step, unit, objective);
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
    cancel_steps_around(step, leader, kNone);
    take_off(step, leader, status);
  }
  step.piece(leader).status = status;
  if (status != Status::Lost) step.announce(CommonEvent::Kind::Restored, leader, kNone, 1);
}

void add_unit_states(const Step& step, PieceId id, EditableFacts& facts) {
  const Situation now = step.now();
  const Setting& setting = step.setting;
  Piece& piece = step.piece(id);
  const auto add_either = [&](const char* fact, const char* label, bool is, const std::string& no,
                              const std::string& yes, Setter set) {
    facts.add({.id = fact,
               .label = label,
               .values = {0, 1},
               .current = is ? 1 : 0,
               .name = [=](int value) { return value != 0 ? yes : no; },
               .set = std::move(set)});
  };
  if (piece.square || could_form_square(now, id)) {
    add_either("square", "Formation", piece.square, "not " + setting.word("in_square"), setting.word("in_square"),
               [=](int formed) { formed != 0 ? put_in_square(step, id) : end_square(step, id); });
  }
  if (needs_loading(setting, id))
    add_either("unloaded", "Muskets", piece.unloaded, "loaded", "unloaded",
               [&piece](int empty) { piece.unloaded = empty != 0; });
  const bool mounted = now.is(id, Trait::Mounted);
  if (may_mount_or_dismount(now, id) && mounted != setting.rules.is(now.type(id).changed, Trait::Mounted))
    add_either("mounted", "Horses", mounted, "on foot", "mounted",
               [&piece](int /*mounted*/) { piece.changed = !piece.changed; });
  facts.add(
      {.id = "objective",
       .label = "Objective",
       .values = objectives_open_to(now, id),
       .current = piece.objective,
       .name = [&setting](
                   int held) { return "holding " + (held == kNone ? "no objective" : objective_name(setting, held)); },
       .set = [=](int held) { set_objective(step, id, static_cast<std::int8_t>(held)); }});
}

void add_activity(const Step& step, PieceId id, EditableFacts& facts) {
  static constexpr std::array kDoings{"without an order", "ordered", "done moving", "spent"};
  const TurnFrame::Stage stage = step.state.find<TurnFrame>()->stage;
  if (!step.now().is_active(id) || stage < TurnFrame::Stage::Orders || stage > TurnFrame::Stage::Discard) return;
  const Activity& turn = step.piece(id).turn;
  const bool unit = !step.setting.is_leader(id);
  std::vector<int> values{NoOrder, Ordered};
  if (step.state.on_map) values.push_back(HasMoved);
  if (unit) values.push_back(Spent);
  const Doing ordered = turn.move_spent && step.state.on_map ? HasMoved : Ordered;
  facts.add({.id = "activity",
             .label = "This turn",
             .values = values,
             .current = turn.ordered ? (unit && (turn.battled || turn.too_far) ? Spent : ordered) : NoOrder,
             .name = [](int doing) { return kDoings[doing]; },
             .set = [=](int doing) { set_activity(step, id, doing); }});
}

/// A table follows no leaders between combats.
void add_leader_with(const Step& step, PieceId unit, EditableFacts& facts) {
  const State& state = step.state;
  const Fact fact{Fact::Kind::LeaderWith, unit};
  const auto told = state.facts.value_of(fact);
  if (state.on_map || state.find<CombatFrame>() == nullptr || (!told && !is_fighting(state, unit))) return;
  const Battlefield::Values leaders = Battlefield(step.now()).possible_values(fact);
  if (leaders.size() < 2) return;
  facts.add({.id = "leader",
             .label = "Leader",
             .values = {leaders.begin(), leaders.end()},
             .current = told.value_or(EditableFact::kUnset),
             .name =
                 [step](int leader) {
                   return leader == kNone ? "without a leader" : "with " + step.setting.roster[leader].name;
                 },
             .set = [=](int leader) { step.state.facts.set(fact, leader); }});
}

void add_states(const Step& step, PieceId id, EditableFacts& facts) {
  const Situation now = step.now();
  Piece& piece = step.piece(id);
  if (now.is_unit(id)) add_unit_states(step, id, facts);
  add_activity(step, id, facts);
  if (!step.setting.is_leader(id)) return add_leader_with(step, id, facts);
  if (piece.status == Status::Awaited) return;
  static constexpr std::array kFates{"on the field", "killed", "safely off the field"};
  facts.add({.id = "fate",
             .label = "Fate",
             .values = {static_cast<int>(now.piece(id).in_play() ? Status::InPlay : Status::Lost),
                        static_cast<int>(Status::LeftField)},
             .current = static_cast<int>(piece.status),
             .name = [](int fate) { return kFates[fate]; },
             .set = [=](int fate) { set_fate(step, id, static_cast<Status>(fate)); }});
}

}  // namespace

void add_piece_facts(const Step& step, PieceId id, EditableFacts& facts) {
  const Situation now = step.now();
  const Piece& piece = now.piece(id);
  const bool leader = step.setting.is_leader(id);
  facts.name = step.setting.roster[id].name;
  require(piece.in_play() || !step.state.on_map || nearest_room(now, id) != kNone,
          "There is no room on the map for {}.", facts.name);
  require(piece.status != Status::Spare, "There is no such piece.");
  add_strength(facts, piece.blocks, now.full_strength(id), piece.status == Status::Awaited,
               [=](int blocks) { set_strength(step, id, blocks); });
  if (piece.in_play()) {
    const auto phrase = [=](int blocks) {
      return leader ? "he falls" : (blocks > 1 ? "lose them all" : loss_phrase(step.setting, id, 1));
    };
    add_losses(facts, piece.blocks > 1 ? std::vector<int>{1, piece.blocks} : std::vector{1}, phrase,
               [=](int blocks) { lose_outside_combat(step, id, blocks); });
  }
  add_states(step, id, facts);
  add_parked_card(step, id, facts);
  std::vector<int> hexes =
      numbers_from(0, step.state.on_map && piece.in_play() ? step.setting.board.size() - 1 : kNone);
  std::erase_if(hexes, [&](int hex) { return !may_stand(now, id, static_cast<Hex>(hex)); });
  add_position(
      facts, hexes, [step](int hex) { return place_name(step.setting, static_cast<Hex>(hex)); },
      [=](int hex) { reposition(step, id, static_cast<Hex>(hex)); });
}

}  // namespace adjutant::command_hex
