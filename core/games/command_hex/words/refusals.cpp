// Why a tap on the map was not an answer.

#include <utility>

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/field/sight.hpp"
#include "core/games/command_hex/field/targets.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

std::string obstacle_phrase(const Situation& now, Hex hex) {
  if (hex == kNone) return "the edge of the field";
  return now.occupant(hex) != kNone ? piece_name(now.setting, now.occupant(hex)) : place_name(now.setting, hex);
}

Refusal refuse_attack(const Situation& now, const Blow& blow) {
  const Bar bar = attack_bar(now, blow);
  Refusal refusal{.reason = bar_sentence(now, blow.striker, bar)};
  if (bar == Bar::NoDice && !now.setting.options.story) {
    Battlefield field(now);
    refusal.reason += fmt::format(" {}.", working_phrase(now.setting, {.parts = {count_dice(field, blow)}}));
  }
  if (bar == Bar::TouchingEnemy) {
    for (const Hex hex : now.setting.board.neighbours(now.hex(blow.striker))) {
      if (hex != kNone && now.is_foe(now.state.unit_at[hex], now.setting.side(blow.striker)))
        refusal.cells.push_back(hex);
    }
  }
  if (bar == Bar::NoSight) {
    std::vector<std::string> obstacles;
    for (const Hex hex : sight(now, blow.striker, now.hex(blow.target), Shot::Alone).obstacles) {
      obstacles.push_back(obstacle_phrase(now, hex));
      if (hex != kNone) refusal.cells.push_back(hex);
    }
    refusal.reason += fmt::format(" In the way: {}.", listed(obstacles));
  }
  return refusal;
}

Refusal refuse_move(const Situation& now, PieceId piece, Hex hex) {
  const Setting& setting = now.setting;
  const std::string name = piece_name(setting, piece);
  if (hex == now.hex(piece)) return {};
  if (now.piece(piece).square) return {.reason = fmt::format("A {} cannot move.", setting.word("square"))};
  if (setting.board.on_border(hex)) return {"Nothing enters the border.", {hex}};
  if (setting.ground(hex).bars(now.type_id(piece)))
    return {fmt::format("{} cannot enter {}.", name, place_name(setting, hex)), {hex}};
  const bool led = takes_leader(now, piece);
  if (!may_enter(now, piece, led, hex) || (setting.is_leader(piece) && now.state.leader_at[hex] != kNone)) {
    return {fmt::format("That hex is taken by {}.", obstacle_phrase(now, hex)), {hex}};
  }
  if (now.piece(piece).turn.move_spent) return {.reason = fmt::format("{} can move no further.", name)};
  Allowance allowed = allowance(now, piece, led);
  if (setting.board.distance(now.hex(piece), hex) > allowed.move)
    return {.reason = format_either(now.weather().move < 0, "{} can move only {} in this weather.",
                                    "{} can move only {}.", name, hexes_phrase(allowed.move))};
  if (std::exchange(allowed.keeps_clear, false) &&
      std::ranges::contains(destinations(now, piece, led, allowed), hex, &Destination::hex))
    return {.reason = fmt::format("A march of {} may never come next to an enemy unit.", hexes_phrase(allowed.move))};
  return {.reason = fmt::format("Other pieces, or ground that ends a move, keep {} from there.", name)};
}

std::string why_no_order(const Situation& now, PieceId piece) {
  const std::string name = piece_name(now.setting, piece);
  if (now.piece(piece).turn.ordered) return fmt::format("The order to {} is already given. Undo takes it back.", name);
  return fmt::format("This card cannot order {}: it orders {}.", name,
                     orders_phrase(now, now.state.find<OrdersFrame>()->play));
}

std::string why_no_move(const Situation& now, PieceId piece) {
  const Piece& mover = now.piece(piece);
  const std::string name = piece_name(now.setting, piece);
  if (!mover.turn.ordered) return fmt::format("There is no order for {} this turn.", name);
  if (mover.square)
    return fmt::format("{} cannot {} while enemy {} is next to them.", name, now.setting.word("leave_square"),
                       now.setting.rules.name(Arm::Cavalry));
  if (mover.turn.moved > 0) return fmt::format("{} cannot move twice.", name);
  if (mover.turn.move_spent && mover.turn.changed) return fmt::format("{} ended their move by dismounting.", name);
  if (mover.turn.move_spent) return fmt::format("{} cannot move after being joined.", name);
  return fmt::format("{} cannot move anywhere this turn.", name);
}

/// What keeps a unit from the only kind of attack that its place allows.
Bar bar_where_it_stands(const Situation& now, PieceId unit) {
  const UnitType& type = now.type(unit);
  if (now.touches_enemy_unit(unit)) return type.melees() ? Bar::None : Bar::TouchingEnemy;
  if (!type.pike_and_shot) return Bar::None;
  if (const Bar bar = weapon_bar(now, unit); bar != Bar::None) return bar;
  return now.piece(unit).turn.moved > 0 && !now.setting.rules.switches.move_and_fire ? Bar::MovedBeforeFire : Bar::None;
}

std::string why_no_attack(const Situation& now, PieceId piece) {
  if (now.setting.is_leader(piece)) return "Leaders never attack.";
  const Bar bar = readiness_bar(now, piece);
  if (bar != Bar::None) return bar_sentence(now, piece, bar);
  if (const Bar here = bar_where_it_stands(now, piece); here != Bar::None) return bar_sentence(now, piece, here);
  const bool just_entered =
      now.piece(piece).turn.moved > 0 && now.setting.ground(now.hex(piece)).bars_battle_on_entry(now.type_id(piece));
  return just_entered
             ? bar_sentence(now, piece, Bar::JustEntered)
             : fmt::format("{} have no target that they can reach, see and harm.", piece_name(now.setting, piece));
}

}  // namespace

Refusal CommandHex::explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                            int depth, int cell) {
  const Situation now{setting, view.known};
  if (!now.state.on_map || cell < 0 || cell >= setting.board.size()) return {};
  if (depth > 0 && is_about_a_card(answer)) return {};
  const auto hex = static_cast<Hex>(cell);
  const PieceId there = now.occupant(hex);
  const bool own = there != kNone && now.is_active(there);
  const bool enemy = now.is_foe(there, now.active_side());
  switch (question.topic) {
    case Topic::Orders:
      return {.reason = own ? why_no_order(now, there) : ""};
    case Topic::Moves:
      if (depth > 0) return refuse_move(now, answer.piece, hex);
      return {.reason = own ? why_no_move(now, there) : ""};
    case Topic::Attacks:
      if (depth > 0 && enemy) return refuse_attack(now, {.striker = answer.piece, .target = there});
      return {.reason = own ? why_no_attack(now, there) : ""};
    case Topic::BonusAttack:
      return enemy ? refuse_attack(now, {.striker = question.subject, .target = there, .bonus = true}) : Refusal{};
    case Topic::Advance:
      if (std::ranges::contains(question.options, Verb::Done, &Answer::verb)) return {};
      return {.reason = "Rash horse must go where it can attack again. Tap a marked hex."};
    case Topic::Retreat:
      return {.reason = "A unit falls back towards its own baseline, and as far as it must. Tap a marked hex."};
    default:
      return {};
  }
}

}  // namespace adjutant::command_hex
