// Why a tap on the map did nothing.

#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/asking.hpp"

namespace adjutant::ancients {
namespace {

std::string why_no_move(const Asking& asking, StandId id) {
  const Setting& setting = asking.setting;
  const MoveBar bar = move_bar(setting, asking.state, id);
  if (bar == MoveBar::None) return fmt::format("{} hemmed in.", stand_does(setting, id, "are", "is"));
  if (bar == MoveBar::Blinded)
    return fmt::format("{} can see no enemy through the {}.", asking.name(id),
                       lower_case(setting.weather(asking.state.weather).name));
  if (setting.options.story) return fmt::format("{} cannot move just now.", asking.name(id));
  if (bar == MoveBar::NoPip) return fmt::format("No pip is left for the group of {}.", asking.name(id));
  if (asking.state.stage == Stage::Move)
    return fmt::format("{} no points left.{}", stand_does(setting, id, "have", "has"),
                       weather_cue(setting, asking.state));
  if (setting.type(id).reaction == 0) return fmt::format("{} cannot react: only horse can.", asking.name(id));
  return format_either(setting.type(id).general, "{} began the bound next to an enemy, or has no reaction points left.",
                       "{} began the bound next to an enemy, or have no reaction points left.", asking.name(id));
}

std::string why_no_attack(const Asking& asking, const Field& field, StandId id) {
  const Stand& stand = asking.state.stands[id];
  if (!stand.may_attack())
    return format_either(asking.setting.options.story, "{} fought already.", "{} already attacked in this bound.",
                         stand_does(asking.setting, id, "have", "has"));
  const auto is_apart = [&](StandId enemy) { return field.attack_bar(id, enemy) == AttackBar::NoSharedEdge; };
  if (std::ranges::all_of(asking.setting.armies[asking.state.passive()].stands, is_apart))
    return fmt::format("{} no edge with an enemy.", stand_does(asking.setting, id, "share", "shares"));
  return fmt::format("{} {}, and infantry attacks only to its front.", stand_does(asking.setting, id, "face", "faces"),
                     facing_name(stand.facing));
}

Refusal why_not_there(const Asking& asking, const Field& field, Square square) {
  const StandId mover = asking.answer.piece;
  if (!field.is_free(square)) return {"Only one stand fits in a square.", {square}};
  if (asking.setting.options.story) return {fmt::format("{} cannot get that far.", asking.name(mover))};
  return {format_either(
      asking.setting.type(mover).mounted, "{} cannot reach it with {}. No stand passes through another.{}",
      "{} cannot reach it with {}: each turn costs 1 too. No stand passes through another.{}", asking.name(mover),
      counted(asking.state.stands[mover].points, "point"), weather_cue(asking.setting, asking.state))};
}

Refusal why_not_that_enemy(const Asking& asking, const Field& field, Square square) {
  const StandId other = field.at(square);
  if (other == kNone) return {"Tap a marked enemy."};
  if (asking.setting.side(other) == asking.state.active) return {why_no_attack(asking, field, other)};
  if (field.attack_bar(asking.answer.piece, other) == AttackBar::FacesAway)
    return {"Infantry attacks only to its front."};
  return {"The two squares must share an edge."};
}

bool is_on_offer(const Asking& asking, Square square, StandId occupant) {
  return std::ranges::any_of(asking.question.options, [&](const Answer& option) {
    const bool picks_a_stand = option.verb == Verb::Move || option.verb == Verb::Turn || option.verb == Verb::Attack ||
                               option.verb == Verb::Lose;
    if (picks_a_stand && option.piece == occupant) return true;
    if (asking.depth == 0) return option.verb == Verb::Place && option.square == square;
    return option.piece == asking.answer.piece &&
           (option.verb == Verb::Attack ? option.target == occupant : option.square == square);
  });
}

}  // namespace

Refusal Ancients::explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth, int cell) {
  if (!view.on_map || cell < 0 || cell >= setting.board.size()) return {};
  const Asking asking{setting, view, question, answer, depth};
  const Field field(setting, view);
  const auto square = static_cast<Square>(cell);
  const StandId stand = field.at(square);
  if (is_on_offer(asking, square, stand) || (depth > 0 && answer.verb == Verb::Advance)) return {};
  const bool own = stand != kNone && setting.side(stand) == question.seat;
  switch (view.stage) {
    case Stage::Return:
      return {"Stands return on a free square of their own baseline."};
    case Stage::Move:
    case Stage::React:
      if (depth > 0) return why_not_there(asking, field, square);
      return {own ? why_no_move(asking, stand) : ""};
    case Stage::Fight:
      if (depth > 0) return why_not_that_enemy(asking, field, square);
      if (stand == kNone) return {};
      return {own ? why_no_attack(asking, field, stand) : "First tap the stand that attacks."};
    case Stage::Losses:
      return {own ? fmt::format("The challenge named {}.", type_name(setting, view.challenge.tries[0].type)) : ""};
    default:
      return {};
  }
}

}  // namespace adjutant::ancients
