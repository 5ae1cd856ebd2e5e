// The words on each thing that can be tapped.

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/field/targets.hpp"
#include "core/napoleonic/game.hpp"
#include "core/napoleonic/play/combat.hpp"
#include "core/napoleonic/play/moves.hpp"
#include "core/napoleonic/words/asking.hpp"

namespace adjutant::napoleonic {
namespace {

Choice way_on(std::string label, std::string detail = {}) {
  return {.label = std::move(label), .detail = std::move(detail), .key = "Enter", .primary = true};
}

Choice done_choice(const Asking& asking) {
  switch (asking.question.topic) {
    case Topic::Objectives:
      return way_on(std::ranges::any_of(
                        asking.frame<ObjectivesFrame>().holders,
                        [&](const auto& holder) { return asking.now.piece(holder.unit).objective != holder.objective; })
                        ? "That is all"
                        : "Carry on");
    case Topic::CardUse:
      return {.label = capitalised(cat("move ", orders_phrase(asking.now, asking.play()))), .detail = "Nobody fights"};
    case Topic::Setup:
      return way_on("Begin the battle");
    case Topic::SecondCard:
      return way_on("Just the one");
    case Topic::Conference:
      return way_on("End the conference");
    case Topic::Orders:
      return way_on("No more orders");
    case Topic::Moves:
      return way_on("Finish moving");
    case Topic::Attacks:
      return way_on("End the turn");
    case Topic::Advance:
      return {.label = "Stay", .key = "n"};
    default:
      return {.label = "No more attacks", .key = "n"};
  }
}

bool is_recent(const State& state, PieceId piece) {
  constexpr int kRecentCombats = 4;
  return state.pieces[piece].last_fought > std::max(0, state.combats - kRecentCombats);
}

Choice piece_choice(const Asking& asking, PieceId piece) {
  Choice choice{.label = asking.name(piece), .key = cat(piece + 1), .piece = piece, .cell = asking.now.hex(piece)};
  const Verb verb = asking.answer.verb;
  choice.recent = is_recent(asking.now.state, piece);
  const bool attacks = piece == asking.answer.piece && (verb == Verb::Attack || verb == Verb::JoinGuns);
  if (attacks && !asking.on_map() && !within_orders(asking.now, piece)) {
    const bool right_kind = order_of(asking.now, piece) != kNone;
    choice.warning = right_kind ? "The orders are used up" : "No card orders it";
  }
  if (asking.question.topic == Topic::Orders && asking.now.is_attached(piece)) {
    choice.detail = "To leave his unit";
  }
  if (verb == Verb::JoinGuns && asking.on_map()) {
    Battlefield field(asking.now);
    choice.detail = "+" + dice_phrase(count_dice(field, {.striker = piece, .target = asking.question.object}).dice);
  }
  return choice;
}

Choice target_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  Choice choice = piece_choice(asking, answer.target);
  choice.hostile = true;
  if (asking.on_map()) {
    Battlefield field(asking.now);
    const Blow blow{
        .striker = answer.piece, .target = answer.target, .bonus = asking.question.topic == Topic::BonusAttack};
    const DiceCount count = count_dice(field, blow);
    choice.detail = attack_bar(asking.now, blow) == Bar::None ? "With guns" : "With a card";
    if (count.bar == Bar::None) choice.detail = dice_phrase(count.dice);
  } else if (asking.setting().is_leader(answer.target)) {
    choice.detail = "If alone";
  }
  return choice;
}

std::string gauntlet_detail(const Asking& asking) {
  if (!asking.on_map()) return {};
  const auto routes = flight_routes(asking.now, asking.answer.piece);
  const int dice = std::ranges::find(routes, asking.answer.hex, &FlightRoute::to)->dice;
  return dice > 0 ? cat("Risks ", dice_phrase(dice)) : "";
}

bool move_ends_fighting(const Asking& asking) {
  const PieceId piece = asking.answer.piece;
  if (asking.setting().is_leader(piece) || combat_allowed(asking.now, piece) == Combat::None) return false;
  return march_to(asking.now, piece, asking.answer.hex).too_far ||
         asking.setting().ground(asking.answer.hex).bars_battle_on_entry(asking.setting().type_id(piece));
}

Choice cell_choice(const Asking& asking) {
  const Hex hex = asking.answer.hex;
  Choice choice{.label = capitalised(place_name(asking.setting(), hex)), .cell = hex};
  if (asking.question.topic == Topic::Moves && move_ends_fighting(asking)) choice.detail = "Cannot fight this turn";
  if (asking.question.topic == Topic::Attacks && !asking.now.piece(asking.answer.piece).turn.battled)
    choice.detail = "Goes back without firing";
  if (asking.question.topic == Topic::Flight) choice.detail = gauntlet_detail(asking);
  choice.lesser = !choice.detail.empty();
  return choice;
}

Choice flags_choice(const Asking& asking) {
  const auto& strike = asking.frame<StrikeFrame>();
  const int ignored = asking.answer.value;
  const int hexes = (strike.flags - ignored) * asking.setting().type(strike.target).retreat;
  const std::string detail = ignored == 0 ? "" : cat("Ignore ", counted(ignored, "flag"));
  if (hexes == 0) return way_on("Stand firm", detail);
  if (asking.now.piece(strike.target).square)
    return way_on(cat("Lose ", counted(hexes, "block")), "A square cannot fall back");
  return {.label = cat("Fall back ", hexes_phrase(hexes)),
          .detail = detail,
          .key = cat(hexes),
          .primary = asking.answer == asking.question.options[0]};
}

Choice roll_choice(const Asking& asking) {
  if (asking.question.topic != Topic::Declare) return way_on("Roll");
  Battlefield field(asking.now);
  const Volley volley = weigh_declaration(field, asking.frame<CombatFrame>());
  return way_on(cat(volley.parts[0].range == 1 ? "Attack with " : "Fire with ", dice_phrase(volley.dice())));
}

Choice button_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Setting& setting = asking.setting();
  if (is_about_a_card(answer)) return card_button(asking);
  switch (answer.verb) {
    case Verb::Announce:
      return {.label = "Defender plays a card", .detail = "Before the dice", .key = "d", .aside = true};
    case Verb::Reshuffle:
      return {.label = "Reshuffle", .detail = "If all the players agree", .aside = true};
    case Verb::Adjust:
      return {.label = "Adjust positions", .detail = "Before the first card", .aside = true};
    case Verb::OrderAll:
      return {.label = "Order them all", .key = "a"};
    case Verb::Roll:
      return {.label = cat(answer.tally[asking.depth]), .key = cat(answer.tally[asking.depth]), .number = true};
    case Verb::Fight:
      return roll_choice(asking);
    case Verb::Hold:
      return {.label = cat("We hold ", objective_name(setting, answer.value))};
    case Verb::Vacate: {
      const auto* form = asking.now.state.find<ObjectivesFrame>();
      const int objective =
          form == nullptr ? asking.now.piece(answer.piece).objective
                          : std::ranges::find(form->holders, answer.piece, &ObjectivesFrame::Holder::unit)->objective;
      return {.label = cat(asking.name(answer.piece), " have left ", objective_name(setting, objective))};
    }
    case Verb::Section:
      return {.label = capitalised(section_phrase(answer.value)), .key = cat(answer.value + 1)};
    case Verb::OneUnit:
      return {.label = "Order any one unit", .detail = "It moves and fights as usual"};
    case Verb::Move:
      return asking.question.topic == Topic::Flight ? way_on("He gets clear", "No enemy unit is in his way")
                                                    : Choice{.label = "Advance", .key = "y"};
    case Verb::LeaveSquare:
      if (asking.on_map()) return {.label = "Leave square", .detail = "Its card comes back", .key = "y"};
      return {.label = cat(asking.name(answer.piece), " leave square"),
              .detail = "Takes an order; not next to enemy cavalry"};
    case Verb::JoinGuns:
      return {.label = "Add guns",
              .detail = setting.is(asking.question.subject, Arm::Artillery) ? "Grand battery" : "Combined arms"};
    case Verb::CallOff:
      return {.label = "Call off the attack"};
    case Verb::Stand:
      return way_on("Stand");
    case Verb::Retire:
      return {.label = "Retire and reform",
              .detail = cat(asking.on_map() ? "Fall back " : "Needs room for ",
                            hexes_phrase(setting.rules.switches.retire), "; only cavalry faces hit"),
              .key = "r"};
    case Verb::FormSquare:
      return {.label = "Form square",
              .detail = cat(dice_phrase(setting.rules.switches.square_dice), " each, yours first; ties up a card"),
              .key = "s"};
    case Verb::IgnoreFlags:
      return flags_choice(asking);
    case Verb::LeaveField:
      return {.label = "He leaves the field",
              .detail = joined({"By his own baseline; no banner", gauntlet_detail(asking)}, ". ")};
    case Verb::PassThrough:
      return {.label = "Through an enemy unit", .detail = "It rolls at him"};
    case Verb::Trapped:
      return {.label = "He has nowhere to go", .detail = "He is lost"};
    default:
      return done_choice(asking);
  }
}

}  // namespace

Choice Napoleonic::choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth) {
  const Asking asking{{setting, view.known}, question, answer, depth};
  if (answer.verb == Verb::Tell) return fact_choice(asking);
  const Pick pick = path(view, question, answer)[depth];
  switch (pick.kind) {
    case Choice::Kind::Card:
      return card_choice(asking);
    case Choice::Kind::Piece:
      return pick.value == answer.target ? target_choice(asking) : piece_choice(asking, answer.piece);
    case Choice::Kind::Cell:
      return cell_choice(asking);
    case Choice::Kind::Button:
      break;
  }
  return button_choice(asking);
}

}  // namespace adjutant::napoleonic
