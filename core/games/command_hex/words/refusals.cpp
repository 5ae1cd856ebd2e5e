// Why a tap on the map was not an answer.

#include "core/games/command_hex/field/command.hpp"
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
  if (bar == Bar::NoDice && !now.setting.options.story)
    refusal.reason += fmt::format(" {}.", working_phrase(now.setting, {.parts = {count_dice(now, blow)}}));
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
  static const Wording<MoveBar> kReasons{
      {MoveBar::Square, "A {square} cannot move."},
      {MoveBar::Spent, "{name} can move no further."},
      {MoveBar::Border, "Nothing enters the border."},
      {MoveBar::Ground, "{name} cannot enter {place}."},
      {MoveBar::Taken, "That hex is taken by {other}."},
      {MoveBar::TooFar, "{name} can move only {hexes}{weather}."},
      {MoveBar::NearEnemy, "A march of {hexes} may never come next to an enemy unit."},
      {MoveBar::NoWay, "Other pieces, or ground that ends a move, keep {name} from there."},
  };
  if (hex == now.hex(piece)) return {};
  const bool led = takes_leader(now, piece);
  const Allowance allowed = allowance(now, piece, led);
  MoveBar bar = mover_bar(now, piece);
  if (bar == MoveBar::None) bar = route_bar(now, piece, led, allowed, hex);
  // What is left is the rule that takes a leader away from an ally's units.
  if (bar == MoveBar::None) bar = MoveBar::Taken;
  Refusal refusal{fill(kReasons, bar, "name"_a = piece_name(now.setting, piece),
                       "square"_a = now.setting.word("square"), "place"_a = place_name(now.setting, hex),
                       "other"_a = obstacle_phrase(now, hex), "hexes"_a = hexes_phrase(allowed.move),
                       "weather"_a = now.weather().move < 0 ? " in this weather" : "")};
  if (bar >= MoveBar::Border && bar <= MoveBar::Taken) refusal.cells = {hex};
  return refusal;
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
  const MoveBar bar = mover_bar(now, piece);
  if (bar == MoveBar::NotOrdered) return fmt::format("There is no order for {} this turn.", name);
  if (bar == MoveBar::Square && mover.square)
    return fmt::format("{} cannot {} while enemy {} is next to them.", name, now.setting.word("leave_square"),
                       arms_that(now.setting.rules, Trait::Mounted));
  if (bar != MoveBar::Spent) return fmt::format("{} cannot move anywhere this turn.", name);
  if (mover.turn.moved > 0) return fmt::format("{} cannot move twice.", name);
  return format_either(mover.turn.changed, "{} ended their move by dismounting.", "{} cannot move after being joined.",
                       name);
}

std::string why_no_attack(const Situation& now, PieceId piece) {
  if (now.setting.is_leader(piece)) return "Leaders never attack.";
  if (const Bar bar = unit_bar(now, piece); bar != Bar::None) return bar_sentence(now, piece, bar);
  return fmt::format("{} have no target that they can reach, see and harm.", piece_name(now.setting, piece));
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
      if (now.state.find<AdvanceFrame>()->impetuous)
        return {.reason = "Impetuous cavalry must ride on towards the enemy's baseline. Tap a marked hex."};
      return {.reason = "Rash horse must go where it can attack again. Tap a marked hex."};
    case Topic::Retreat:
      return {.reason = "A unit falls back towards its own baseline, and as far as it must. Tap a marked hex."};
    default:
      return {};
  }
}

}  // namespace adjutant::command_hex
